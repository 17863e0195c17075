import type { PartySentences } from '../sentences/party.ts';
import { asking, capitalized, cell, say } from '../speech.ts';
import { list, of, theSeat, YES_OR_NO } from './grammar.ts';

export const PARTY_SENTENCES: PartySentences = {
  party: {
    changed: {
      join: (seat) => `Gioca anche ${theSeat(seat)}!`,
      leave: (seat) => `Alla prossima, ${seat}!`,
      skip: (seat) => `${capitalized(theSeat(seat))} salta un turno.`,
      start: (seat) => `Comincia ${theSeat(seat)}.`,
      help: (seat) => `Aiuterò ${theSeat(seat)}: dirò dov'è la gemella, se l'abbiamo già sentita.`,
      stopHelping: (seat) => `Niente più aiuti per ${theSeat(seat)}.`,
    },
    commands: (seat) =>
      `Potete dire «aiuta ${theSeat(seat)}» o «salta ${theSeat(seat)}», o dirmi chi altro vuole giocare.`,
    seats: (seats) => say`Giocano ${list(seats.map(theSeat))}.`,
    twinAt: (twin) => say`La gemella è in ${cell(twin)}.`,
    lastPlayersCard: (seat, card) =>
      asking(say`Intendi l'ultima carta ${of(theSeat(seat))}, ${cell(card)}?`, YES_OR_NO),
    confirm: {
      join: (seat) => asking(`Aggiungo ${theSeat(seat)} a questa partita?`, YES_OR_NO),
      leave: (seat) => asking(`${capitalized(theSeat(seat))} lascia la partita?`, YES_OR_NO),
      skip: (seat) => asking(`${capitalized(theSeat(seat))} salta un turno?`, YES_OR_NO),
      start: (seat) => asking(`Comincia ${theSeat(seat)}?`, YES_OR_NO),
      help: (seat) => asking(`Aiuto ${theSeat(seat)} a trovare le coppie?`, YES_OR_NO),
      stopHelping: (seat) => asking(`Smetto di aiutare ${theSeat(seat)}?`, YES_OR_NO),
    },
  },
};
