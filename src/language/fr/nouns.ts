/** The nouns of the game, with the gender that numbers agree with. */

import type { Noun } from '../nouns.ts';
import { feminine, masculine } from '../nouns.ts';

export const POINT: Noun = masculine('point');
export const TURN: Noun = masculine('coup');
export const DAY: Noun = masculine('jour');
export const HINT: Noun = masculine('indice');
export const BONUS_HINT: Noun = masculine('indice bonus', 'indices bonus');
export const SLIP: Noun = masculine('oubli');
export const TROPHY: Noun = masculine('trophée');
export const TRIPLE: Noun = masculine('trio');
export const PAIR: Noun = feminine('paire');
export const CARD: Noun = feminine('carte');
export const GAME: Noun = feminine('partie');
export const MISS: Noun = feminine('erreur');
export const STAR: Noun = feminine('étoile');
export const WIN: Noun = feminine('victoire');
