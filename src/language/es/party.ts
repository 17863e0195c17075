import type { PartySentences } from '../sentences/party.ts';
import { asking, capitalized, cell, say } from '../speech.ts';
import { list, of, to, YES_OR_NO } from './grammar.ts';

export const PARTY_SENTENCES: PartySentences = {
  party: {
    changed: {
      join: (seat) => `¡Se une ${seat}!`,
      leave: (seat) => `${capitalized(seat)} deja la partida.`,
      skip: (seat) => `${capitalized(seat)} descansa un turno.`,
      start: (seat) => `Empieza ${seat}.`,
      help: (seat) => `Voy a ayudar ${to(seat)}: le diré dónde está la otra carta, si ya salió.`,
      stopHelping: (seat) => `${capitalized(seat)} sigue sin ayuda.`,
    },
    commands: (seat) => `Puedes decir «ayuda ${to(seat)}», «salta ${to(seat)}» o «Ana también quiere jugar».`,
    seats: (seats) => say`Juegan ${list(seats)}.`,
    twinAt: (twin) => say`La otra está en ${cell(twin)}.`,
    lastPlayersCard: (seat, card) => asking(say`¿Te refieres a ${cell(card)}, la última carta ${of(seat)}?`, YES_OR_NO),
    confirm: {
      join: (seat) => asking(`¿Se une ${seat} a la partida?`, YES_OR_NO),
      leave: (seat) => asking(`¿Deja ${seat} la partida?`, YES_OR_NO),
      skip: (seat) => asking(`¿Descansa ${seat} un turno?`, YES_OR_NO),
      start: (seat) => asking(`¿Empieza ${seat}?`, YES_OR_NO),
      help: (seat) => asking(`¿Ayudo ${to(seat)} a buscar?`, YES_OR_NO),
      stopHelping: (seat) => asking(`¿Dejo de ayudar ${to(seat)}?`, YES_OR_NO),
    },
  },
};
