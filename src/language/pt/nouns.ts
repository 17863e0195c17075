/** The nouns of the game, with the gender that numbers agree with. */

import type { Noun } from '../nouns.ts';
import { feminine, masculine } from '../nouns.ts';

export const PAIR: Noun = masculine('par', 'pares');
export const TRIPLE: Noun = masculine('trio');
export const POINT: Noun = masculine('ponto');
export const DAY: Noun = masculine('dia');
export const SLIP: Noun = masculine('deslize');
export const TURN: Noun = feminine('jogada');
export const GAME: Noun = feminine('partida');
export const WIN: Noun = feminine('vitória');
export const CARD: Noun = feminine('carta');
export const STAR: Noun = feminine('estrela');
export const BONUS_HINT: Noun = feminine('dica extra', 'dicas extras');
