import type { PartySentences } from '../sentences/party.ts';
import { asking, capitalized, cell, say } from '../speech.ts';
import { list, YES_OR_NO } from './grammar.ts';

export const PARTY_SENTENCES: PartySentences = {
  party: {
    changed: {
      join: (seat) => `Welcome, ${seat}!`,
      leave: (seat) => `Bye, ${seat}!`,
      skip: (seat) => `${capitalized(seat)} sits out a turn.`,
      start: (seat) => `${capitalized(seat)} starts.`,
      help: (seat) => `I'll help ${seat}, by saying where a match is once we've heard it.`,
      stopHelping: (seat) => `No more help for ${seat}.`,
    },
    commands: (seat) => `You can say help ${seat}, skip ${seat}, or that someone wants to play too.`,
    seats: (seats) => say`The players are ${list(seats)}.`,
    twinAt: (twin) => say`Its match is at ${cell(twin)}.`,
    lastPlayersCard: (seat, card) => asking(say`Do you mean ${seat}'s last card, ${cell(card)}?`, YES_OR_NO),
    confirm: {
      join: (seat) => asking(`Shall I add ${seat} to this game?`, YES_OR_NO),
      leave: (seat) => asking(`Is ${seat} leaving the game?`, YES_OR_NO),
      skip: (seat) => asking(`Shall I skip ${seat} for one turn?`, YES_OR_NO),
      start: (seat) => asking(`Should ${seat} start?`, YES_OR_NO),
      help: (seat) => asking(`Shall I help ${seat} find pairs?`, YES_OR_NO),
      stopHelping: (seat) => asking(`Shall I stop helping ${seat}?`, YES_OR_NO),
    },
  },
};
