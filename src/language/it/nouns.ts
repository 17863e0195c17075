/** The nouns of the game, with the gender that articles and adjectives agree with. */

import type { Noun } from '../nouns.ts';

export const masculine = (one: string, many = one.replace(/i?o$|e$/, 'i')): Noun => ({ one, many, isFeminine: false });
export const feminine = (one: string, many = one.replace(/a$/, 'e')): Noun => ({ one, many, isFeminine: true });

export const POINT: Noun = masculine('punto');
export const TURN: Noun = masculine('turno');
export const DAY: Noun = masculine('giorno');
export const HINT: Noun = masculine('indizio');
export const BONUS_HINT: Noun = masculine('indizio extra', 'indizi extra');
export const MISS: Noun = masculine('errore');
export const TRIPLE: Noun = masculine('tris');
export const PAIR: Noun = feminine('coppia');
export const CARD: Noun = feminine('carta');
export const STAR: Noun = feminine('stella');
export const SLIP: Noun = feminine('svista');
export const GAME: Noun = feminine('partita');
export const WIN: Noun = feminine('vittoria');
