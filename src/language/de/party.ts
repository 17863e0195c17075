import type { PartySentences } from '../sentences/party.ts';
import { asking, capitalized, cell, say } from '../speech.ts';
import { list, YES_OR_NO } from './grammar.ts';

export const PARTY_SENTENCES: PartySentences = {
  party: {
    changed: {
      join: (seat) => `Willkommen, ${seat}!`,
      leave: (seat) => `Tschüss, ${seat}!`,
      skip: (seat) => `${capitalized(seat)} setzt einmal aus.`,
      start: (seat) => `${capitalized(seat)} fängt an.`,
      help: (seat) => `Ich helfe ${seat} und verrate, wo die passende Karte liegt, wenn wir sie schon gehört haben.`,
      stopHelping: (seat) => `${capitalized(seat)} spielt jetzt ohne Hilfe.`,
    },
    commands: (seat) => `Du kannst sagen: Hilf ${seat}, überspring ${seat}, oder: Oma will auch mitspielen.`,
    seats: (seats) => say`Es spielen ${list(seats)}.`,
    twinAt: (twin) => say`Die passende Karte liegt auf ${cell(twin)}.`,
    lastPlayersCard: (seat, card) => asking(say`Meinst du ${cell(card)}, die letzte Karte von ${seat}?`, YES_OR_NO),
    confirm: {
      join: (seat) => asking(`Soll ${seat} mitspielen?`, YES_OR_NO),
      leave: (seat) => asking(`Steigt ${seat} aus?`, YES_OR_NO),
      skip: (seat) => asking(`Soll ${seat} einmal aussetzen?`, YES_OR_NO),
      start: (seat) => asking(`Soll ${seat} anfangen?`, YES_OR_NO),
      help: (seat) => asking(`Soll ich ${seat} beim Suchen helfen?`, YES_OR_NO),
      stopHelping: (seat) => asking(`Soll ${seat} ohne Hilfe spielen?`, YES_OR_NO),
    },
  },
};
