import type { PartySentences } from '../sentences/party.ts';
import { asking, capitalized, cell, say } from '../speech.ts';
import { list, of, YES_OR_NO } from './grammar.ts';

export const PARTY_SENTENCES: PartySentences = {
  party: {
    changed: {
      join: (seat) => `Bienvenue, ${seat}!`,
      leave: (seat) => `Au revoir, ${seat}!`,
      skip: (seat) => `${capitalized(seat)} passe son tour.`,
      start: (seat) => `${capitalized(seat)} commence.`,
      help: (seat) => `J'aiderai ${seat}, en disant où est la carte jumelle quand on l'a déjà entendue.`,
      stopHelping: (seat) => `Je n'aide plus ${seat}.`,
    },
    commands: (seat) =>
      `Tu peux dire « aide ${seat} » ou « ${seat} passe son tour », ou annoncer que quelqu'un veut jouer aussi.`,
    seats: (seats) => say`Autour de la table : ${list(seats)}.`,
    twinAt: (twin) => say`Sa jumelle est en ${cell(twin)}.`,
    lastPlayersCard: (seat, card) => asking(say`Tu parles de la dernière carte ${of(seat)}, ${cell(card)}?`, YES_OR_NO),
    confirm: {
      join: (seat) => asking(`J'ajoute ${seat} à la partie?`, YES_OR_NO),
      leave: (seat) => asking(`${capitalized(seat)} quitte la partie?`, YES_OR_NO),
      skip: (seat) => asking(`Je passe le tour ${of(seat)}?`, YES_OR_NO),
      start: (seat) => asking(`C'est ${seat} qui commence?`, YES_OR_NO),
      help: (seat) => asking(`J'aide ${seat} à trouver des paires?`, YES_OR_NO),
      stopHelping: (seat) => asking(`J'arrête d'aider ${seat}?`, YES_OR_NO),
    },
  },
};
