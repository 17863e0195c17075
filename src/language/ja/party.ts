import type { PartySentences } from '../sentences/party.ts';
import { asking, cell, say } from '../speech.ts';
import { list, san, YES_OR_NO } from './grammar.ts';

export const PARTY_SENTENCES: PartySentences = {
  party: {
    changed: {
      join: (seat) => `${san(seat)}、ようこそ！`,
      leave: (seat) => `${san(seat)}、またね！`,
      skip: (seat) => `${san(seat)}は1回お休みです。`,
      start: (seat) => `${san(seat)}から始めます。`,
      help: (seat) => `${san(seat)}には、前に出たペアの場所を教えますね。`,
      stopHelping: (seat) => `${san(seat)}のお手伝いは、おしまいにします。`,
    },
    seats: (seats) => say`遊んでいるのは、${list(seats.map(san))}です。`,
    commands: (seat) => `「${san(seat)}を飛ばして」、「${san(seat)}にハンデ」、「もう1人入る」なども使えます。`,
    twinAt: (twin) => say`もう1枚は${cell(twin)}にありますよ。`,
    lastPlayersCard: (seat, card) => asking(say`${san(seat)}がさっきめくった、${cell(card)}のことですか？`, YES_OR_NO),
    confirm: {
      join: (seat) => asking(`${san(seat)}も、このゲームに入りますか？`, YES_OR_NO),
      leave: (seat) => asking(`${san(seat)}は、ゲームを抜けますか？`, YES_OR_NO),
      skip: (seat) => asking(`${san(seat)}を1回お休みにしますか？`, YES_OR_NO),
      start: (seat) => asking(`${san(seat)}から始めますか？`, YES_OR_NO),
      help: (seat) => asking(`${san(seat)}のペア探しを手伝いましょうか？`, YES_OR_NO),
      stopHelping: (seat) => asking(`${san(seat)}のお手伝いをやめますか？`, YES_OR_NO),
    },
  },
};
