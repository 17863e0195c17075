import type { PartySentences } from '../sentences/party.ts';
import { asking, capitalized, cell, say } from '../speech.ts';
import { list, of, YES_OR_NO } from './grammar.ts';

export const PARTY_SENTENCES: PartySentences = {
  party: {
    changed: {
      join: (seat) => `Gioca anche ${seat}!`,
      leave: (seat) => `Alla prossima, ${seat}!`,
      skip: (seat) => `${capitalized(seat)} salta un turno.`,
      start: (seat) => `Comincia ${seat}.`,
      help: (seat) => `Aiuterò ${seat}: dirò dov'è la gemella, se l'abbiamo già sentita.`,
      stopHelping: (seat) => `Niente più aiuti per ${seat}.`,
    },
    commands: (seat) => `Potete dire «aiuta ${seat}», «salta ${seat}», o che vuole giocare anche qualcun altro.`,
    seats: (seats) => say`Giocano ${list(seats)}.`,
    twinAt: (twin) => say`La gemella è in ${cell(twin)}.`,
    lastPlayersCard: (seat, card) => asking(say`Intendi l'ultima carta ${of(seat)}, ${cell(card)}?`, YES_OR_NO),
    confirm: {
      join: (seat) => asking(`Aggiungo ${seat} a questa partita?`, YES_OR_NO),
      leave: (seat) => asking(`${capitalized(seat)} lascia la partita?`, YES_OR_NO),
      skip: (seat) => asking(`${capitalized(seat)} salta un turno?`, YES_OR_NO),
      start: (seat) => asking(`Comincia ${seat}?`, YES_OR_NO),
      help: (seat) => asking(`Aiuto ${seat} a trovare le coppie?`, YES_OR_NO),
      stopHelping: (seat) => asking(`Smetto di aiutare ${seat}?`, YES_OR_NO),
    },
  },
};
