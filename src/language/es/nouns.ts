/** The nouns of the game, with the gender that numbers and adjectives agree with. */

import type { Noun } from '../nouns.ts';
import { feminine, masculine } from '../nouns.ts';

export const POINT: Noun = masculine('punto');
export const TURN: Noun = masculine('turno');
export const DAY: Noun = masculine('día');
export const ACHIEVEMENT: Noun = masculine('logro');
export const CARD: Noun = feminine('carta');
export const STAR: Noun = feminine('estrella');
export const BONUS_HINT: Noun = feminine('pista extra', 'pistas extra');
export const TRIPLE: Noun = masculine('trío');
