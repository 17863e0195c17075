/** The boards that each mode is played on. The journey's are in `levels.ts`. */

import type { Layout } from './board.ts';
import type { Grid } from './cell.ts';
import { ALL_CELLS, cardCount } from './cell.ts';
import type { Difficulty } from './difficulty.ts';
import { byDifficulty, DIFFICULTIES, DIFFICULTY_RULES } from './difficulty.ts';
import type { Mode } from './game.ts';
import { MODE_TRAITS } from './modes.ts';

const SQUARES = byDifficulty((difficulty): Layout => {
  const { size } = DIFFICULTY_RULES[difficulty];
  return pairsOn(size, size);
});

const TRIPLES = { EASY: triplesOn(4, 3), MEDIUM: triplesOn(6, 4), HARD: triplesOn(6, 6) };

export const SMALLEST_LAYOUT: Layout = pairsOn(3, 2);
/** The step below an easy game, and the practice board for whoever names none. */
export const BELOW_EASY: Layout = pairsOn(4, 3);

/** From the smallest up. No two hold as many pairs, so a count of pairs names one. */
export const PRACTICE_GRIDS: readonly Layout[] = [
  SMALLEST_LAYOUT,
  pairsOn(4, 2),
  BELOW_EASY,
  pairsOn(4, 4),
  pairsOn(5, 4),
  pairsOn(6, 4),
  pairsOn(6, 5),
  pairsOn(6, 6),
  pairsOn(7, 6),
  pairsOn(8, 6),
  pairsOn(8, 7),
  pairsOn(8, 8),
];

export function pairsOn(columns: number, rows: number): Layout {
  return { columns, rows, groupSize: 2 };
}

export function triplesOn(columns: number, rows: number): Layout {
  return { columns, rows, groupSize: 3 };
}

export function layoutOf(mode: Mode, difficulty: Difficulty): Layout {
  return (MODE_TRAITS[mode].boards === 'triples' ? TRIPLES : SQUARES)[difficulty];
}

/** From the smallest up. */
export function layoutsOf(mode: Mode): readonly Layout[] {
  return MODE_TRAITS[mode].boards === 'any'
    ? PRACTICE_GRIDS
    : DIFFICULTIES.map((difficulty) => layoutOf(mode, difficulty));
}

/** The lowest difficulty whose board is at least as big. */
export function difficultyOf(mode: Mode, grid: Grid): Difficulty {
  return DIFFICULTIES.find((one) => cardCount(layoutOf(mode, one)) >= cardCount(grid)) ?? 'HARD';
}

/** Either way round: nobody is sure whether columns or rows come first. */
export function isSameGrid(one: Grid, other: Grid): boolean {
  return cardCount(one) === cardCount(other) && [other.columns, other.rows].includes(one.columns);
}

/** Of two that are as near, the smaller. */
export function nearestLayout(mode: Mode, cards: number): Layout {
  const distance = (layout: Layout): number => Math.abs(cardCount(layout) - Math.min(cards, ALL_CELLS.length));
  return layoutsOf(mode).reduce((best, one) => (distance(one) < distance(best) ? one : best));
}
