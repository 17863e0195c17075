/** Cards that are read out: a whole board before play, and a reminder of those heard so far. */

import type { Step } from '../events.ts';
import { refuse, step } from '../events.ts';
import { cellsMarked } from './board.ts';
import type { Grid } from './cell.ts';
import { cardCount, cellsOf } from './cell.ts';
import type { Game, Mode } from './game.ts';
import { hasFlips, sightingAt, turnInHand } from './game.ts';
import { hintsLeft } from './hints.ts';
import { MODE_TRAITS } from './modes.ts';

export const MOST_CARDS_READ = 16;
const MOST_CARDS_REMINDED = 6;

export const mayBeRead = (mode: Mode, grid: Grid): boolean =>
  MODE_TRAITS[mode].teaches && cardCount(grid) <= MOST_CARDS_READ;

export function hearFirst(game: Game): Step<Game> {
  return mayBeRead(game.mode, game.board) && !hasFlips(game) ? readCards(game) : refuse(game, { reason: 'cannotRead' });
}

/** Every card counts as shown from here on. */
export function readCards(game: Game): Step<Game> {
  const { board } = game;
  return step<Game>(
    { ...game, board: { ...board, marks: board.marks.map(() => 'seen') }, isHeardFirst: true },
    { type: 'cardsRead', cards: cellsOf(board).map((cell) => sightingAt(game, cell)) },
  );
}

/** The latest cards to be shown that are still in play. It costs a hint, unless there are none to tell of. */
export function remindOfCards(game: Game): Step<Game> {
  if (!('hints' in game)) return refuse(game, { reason: 'noHintsInMode' });
  const { board, hints } = game;
  const cells = cellsMarked(board, 'seen')
    .sort((one, other) => hints.shown.indexOf(one) - hints.shown.indexOf(other))
    .slice(-MOST_CARDS_REMINDED);
  if (cells.length === 0) return refuse(game, { reason: 'nothingHeard' });
  if (hintsLeft(hints) === 0) return refuse(game, { reason: 'noHintsLeft' });
  return step<Game>(
    { ...game, hints: { ...hints, used: hints.used + 1 }, turn: turnInHand(game) },
    { type: 'cardsReminded', cards: cells.map((cell) => sightingAt(game, cell)) },
  );
}
