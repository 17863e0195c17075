import type { PartySentences } from '../sentences/party.ts';
import { asking, cell, say } from '../speech.ts';
import { list, YES_OR_NO } from './grammar.ts';

export const PARTY_SENTENCES: PartySentences = {
  party: {
    changed: {
      join: (seat) => `स्वागत है, ${seat}!`,
      leave: (seat) => `फिर मिलेंगे, ${seat}!`,
      skip: (seat) => `${seat} की एक बारी छोड़ दी।`,
      start: (seat) => `पहली बारी ${seat} की।`,
      help: (seat) => `मैं ${seat} की मदद करूँगी: जोड़ी का दूसरा कार्ड खुल चुका हो, तो उसकी जगह बता दूँगी।`,
      stopHelping: (seat) => `अब ${seat} की मदद बंद।`,
    },
    seats: (seats) => say`खिलाड़ी हैं: ${list(seats)}।`,
    commands: (seat) => `कहिए, “${seat} की मदद करो”, “${seat} की बारी छोड़ो”, या “एक और खिलाड़ी जोड़ो”।`,
    twinAt: (twin) => say`इसकी जोड़ी ${cell(twin)} पर है।`,
    lastPlayersCard: (seat, card) => asking(say`आपका मतलब ${seat} का पिछला कार्ड, ${cell(card)}?`, YES_OR_NO),
    confirm: {
      join: (seat) => asking(`${seat} को इस गेम में शामिल करूँ?`, YES_OR_NO),
      leave: (seat) => asking(`${seat} को इस गेम से हटा दूँ?`, YES_OR_NO),
      skip: (seat) => asking(`${seat} की एक बारी छोड़ दूँ?`, YES_OR_NO),
      start: (seat) => asking(`पहली बारी ${seat} को दूँ?`, YES_OR_NO),
      help: (seat) => asking(`जोड़ियाँ ढूँढने में ${seat} की मदद करूँ?`, YES_OR_NO),
      stopHelping: (seat) => asking(`${seat} की मदद बंद करूँ?`, YES_OR_NO),
    },
  },
};
