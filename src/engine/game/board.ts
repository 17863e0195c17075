import { required } from '../invariant.ts';
import { seededRandom } from '../random.ts';
import type { Cell, Grid } from './cell.ts';
import { cardCount, cellsOf, indexOf } from './cell.ts';
import type { CardId, Face } from './themes.ts';

export interface Layout extends Grid {
  /** How many equal cards make a match, and so how many flips make a turn. */
  readonly groupSize: number;
}

export const MARKS = ['unseen', 'seen', 'matched'] as const;
export type Mark = (typeof MARKS)[number];

export interface Board extends Layout {
  /** The secret, row by row. It leaves the engine only through `game-view.ts`. */
  readonly cards: readonly CardId[];
  readonly marks: readonly Mark[];
  readonly faceUp: readonly Cell[];
  /** Hidden again, but left on a display until the next flip. */
  readonly lastMiss: readonly Cell[];
}

export function layBoard(layout: Layout, cards: readonly CardId[]): Board {
  if (cards.length !== cardCount(layout)) throw new Error('The deal does not fill the board');
  return { ...layout, cards, marks: cards.map(() => 'unseen'), faceUp: [], lastMiss: [] };
}

export const groupCount = (layout: Layout): number => cardCount(layout) / layout.groupSize;
export const cardAt = (board: Board, cell: Cell): CardId => required(board.cards[indexOf(board, cell)], cell);
export const markAt = (board: Board, cell: Cell): Mark => required(board.marks[indexOf(board, cell)], cell);

export function cellsHolding(board: Board, card: CardId): Cell[] {
  return cellsOf(board).filter((_, index) => board.cards[index] === card);
}

/** The other cells of a card's group. */
export function fellowsOf(board: Board, cell: Cell): Cell[] {
  return cellsHolding(board, cardAt(board, cell)).filter((one) => one !== cell);
}

/**
 * Which of two partners lies in a cell. Were the first always the earlier, one would tell where to look for the other,
 * so a coin is tossed for each pair. The hidden deal seeds it, which leaves nothing more to store.
 * Where cards are drawn to the cells that a player turns, `met` gives the deal's own order back.
 */
export function faceAt(board: Board, cell: Cell, met: readonly Cell[] = []): Face {
  const card = cardAt(board, cell);
  const asDealt = [...new Set([...met, ...cellsOf(board)])];
  const toss = seededRandom(asDealt.reduce((seed, one) => Math.imul(seed, 37) + cardAt(board, one), card))(2);
  return asDealt.filter((one) => cardAt(board, one) === card).indexOf(cell) === toss ? 0 : 1;
}

export function cellsMarked(board: Board, ...marks: Mark[]): Cell[] {
  return cellsOf(board).filter((_, index) => marks.includes(board.marks[index] as Mark));
}

export function groupsFound(board: Board): number {
  return board.marks.filter((mark) => mark === 'matched').length / board.groupSize;
}

export const isCleared = (board: Board): boolean => board.marks.every((mark) => mark === 'matched');
export const isAnyShown = (board: Board): boolean => board.marks.some((mark) => mark !== 'unseen');

export function turnUp(board: Board, cell: Cell): Board {
  return { ...board, marks: marked(board, [cell], 'seen'), faceUp: [...board.faceUp, cell], lastMiss: [] };
}

export function takeFaceUp(board: Board): Board {
  return { ...board, marks: marked(board, board.faceUp, 'matched'), faceUp: [] };
}

export function hideFaceUp(board: Board): Board {
  return { ...board, faceUp: [], lastMiss: board.faceUp };
}

/**
 * For the same luck wherever one turns: the unseen cells, row by row, hold the cards to come in their order.
 * This brings the next of them to `cell`, if that is unseen, and keeps the order of the rest.
 */
export function drawTo(board: Board, cell: Cell): Board {
  const unseen = cellsMarked(board, 'unseen');
  return unseen.includes(cell) ? moved(board, unseen, [cell, ...unseen.filter((one) => one !== cell)]) : board;
}

function moved(board: Board, from: readonly Cell[], to: readonly Cell[]): Board {
  return { ...board, cards: cellsOf(board).map((cell) => cardAt(board, from[to.indexOf(cell)] ?? cell)) };
}

function marked(board: Board, cells: readonly Cell[], mark: Mark): Mark[] {
  const changed = cells.map((cell) => indexOf(board, cell));
  return board.marks.map((old, index) => (changed.includes(index) ? mark : old));
}
