/** From what a move points at to cells of this board, or to what has to be asked first. */

import * as z from 'zod/mini';
import type { Cell, Grid } from '../../engine/game/cell.ts';
import {
  ALL_CELLS,
  COLUMNS,
  cellsOf,
  columnOf,
  columnsOf,
  formatCell,
  isOnGrid,
  ROWS,
  rowOf,
  rowsOf,
} from '../../engine/game/cell.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import { MOST_NUMBERED_CARDS } from '../../engine/game/game-view.ts';
import type { Cells, Corner, Direction, Place, Target, TargetOf } from './target.ts';
import { isCorner } from './target.ts';

const cellList = z.readonly(z.array(z.enum(ALL_CELLS)));

/** What has to be asked before anything is flipped. It has a schema because it waits outside for its answer. */
export const doubt = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('which'), options: z.readonly(z.array(cellList)) }),
    z.object({ kind: z.literal('whichRow'), before: cellList, column: z.enum(COLUMNS) }),
    z.object({ kind: z.literal('whichColumn'), before: cellList, row: z.literal(ROWS) }),
    z.object({ kind: z.literal('garble') }),
  ]),
);

export type Doubt = z.infer<typeof doubt>;

type Settled =
  | { readonly kind: 'cells'; readonly cells: Cells }
  | Doubt
  /** A card's number that is off the board, or a board too big to have numbers. */
  | { readonly kind: 'noSuchNumber' }
  /** No card is in play where a direction points. */
  | { readonly kind: 'noSuchNeighbour' }
  /** It did not look like a cell. */
  | { readonly kind: 'nothing' };

/** What a listener knows of the board. Where it `isNumbered`, a bare "five" is the fifth card. */
type VisibleBoard = Pick<GameView, keyof Grid | 'hidden' | 'isNumbered' | 'faceUp' | 'lastFlips'>;

const GARBLE: Doubt = { kind: 'garble' };
const MOST_OPTIONS = 3;

/** Weighs what was heard against the question just asked, if any, and the board. */
export function settle(target: Target, asked: Doubt | null, board: VisibleBoard | null): Settled {
  const answers = board && asked ? readAsAnswer(target, asked, board) : [];
  if (answers.length > 0) return choose(answers, true, board);
  if (target.numbers && board?.isNumbered) return locate(target.numbers, board);
  switch (target.kind) {
    case 'cells':
      return choose(readingsOf(target, board), target.strength === 'sure', board);
    case 'places':
      return board ? locate(target.places, board) : { kind: 'cells', cells: [] };
    case 'relative':
      return board ? relate(target, board) : { kind: 'cells', cells: [] };
    case 'half':
      return board ? askForOtherHalf(target, board) : GARBLE;
    case 'garble':
      return GARBLE;
    case 'ordinal':
    case 'nothing':
      return { kind: 'nothing' };
  }
}

/** Where cards go by number, the cards that the same words count to are one more reading. */
function readingsOf(
  { options, rivalNumbers }: Target & { kind: 'cells' },
  board: VisibleBoard | null,
): readonly Cells[] {
  const counted = rivalNumbers && board?.isNumbered ? locate(rivalNumbers, board) : null;
  if (counted?.kind !== 'cells') return options;
  return [counted.cells, ...options.filter((cells) => cells.join() !== counted.cells.join())];
}

function choose(rivals: readonly Cells[], isSure: boolean, board: VisibleBoard | null): Settled {
  const onBoard = rivals.filter((cells) => board && cells.every((cell) => isOnGrid(board, cell)));
  // With nothing on the board, the first reading goes on to be refused with the board's range.
  const [cells] = onBoard.length > 0 ? onBoard : rivals;
  if (cells && isSure && onBoard.length <= 1) return { kind: 'cells', cells };

  // A matched rival is not offered, but neither is it ruled out: players forget what is matched.
  const open = onBoard.filter((option) => option.some((cell) => board?.hidden.includes(cell)));
  const options = open.length > 0 ? open : onBoard;
  if (options.length > MOST_OPTIONS) return askForUnclearHalf(options);
  return options.length > 0 ? { kind: 'which', options } : GARBLE;
}

/** Too many rivals to list may still agree on a column or a row. */
function askForUnclearHalf(options: readonly Cells[]): Doubt {
  const [cell, ...others] = options.flat();
  if (!cell || options.some((option) => option.length > 1)) return GARBLE;
  const [column, row] = [columnOf(cell), rowOf(cell)];
  if (others.every((other) => columnOf(other) === column)) return { kind: 'whichRow', before: [], column };
  return others.every((other) => rowOf(other) === row) ? { kind: 'whichColumn', before: [], row } : GARBLE;
}

const LIES: Readonly<Record<Direction, (across: number, down: number) => boolean>> = {
  above: (across, down) => across === 0 && down === -1,
  below: (across, down) => across === 0 && down === 1,
  leftOf: (across, down) => across === -1 && down === 0,
  rightOf: (across, down) => across === 1 && down === 0,
  beside: (across, down) => Math.abs(across) + Math.abs(down) === 1,
  sameRow: (_, down) => down === 0,
  sameColumn: (across) => across === 0,
};

/** "It" is surely the card that is face up. With none up, it is only likely to be the last one flipped. */
function relate({ direction, line }: TargetOf<'relative'>, board: VisibleBoard): Settled {
  const from = (board.faceUp.at(-1) ?? board.lastFlips.at(-1))?.cell;
  if (!from) return { kind: 'nothing' };
  const across = (cell: Cell): number => COLUMNS.indexOf(columnOf(cell)) - COLUMNS.indexOf(columnOf(from));
  const there = cellsOf(board)
    .filter((cell) => cell !== from && LIES[direction](across(cell), rowOf(cell) - rowOf(from)))
    .filter((cell) => !line || line === columnOf(cell) || line === rowOf(cell));
  const inPlay = there.filter((cell) => board.hidden.includes(cell));
  // A lone matched cell goes on to be refused as that.
  const options = (there.length === 1 ? there : inPlay).map((cell) => [cell]);
  if (options.length === 0) return { kind: 'noSuchNeighbour' };
  if (direction === 'beside' && options.length > 1) return { kind: 'which', options };
  return choose(options, options.length === 1 && board.faceUp.length > 0, board);
}

function locate(places: readonly Place[], board: Grid): Settled {
  const cells = places.flatMap((place) => cellOfPlace(place, board) ?? []);
  return cells.length === places.length ? { kind: 'cells', cells } : { kind: 'noSuchNumber' };
}

/** Undefined for a number that no card of this board has. */
export function cellOfPlace(place: Place, board: Grid): Cell | undefined {
  const cells = cellsOf(board);
  if (typeof place === 'number') return cells.length <= MOST_NUMBERED_CARDS ? cells[place - 1] : undefined;
  const corners: Record<Corner, number> = {
    topLeft: 0,
    topRight: board.columns - 1,
    bottomLeft: -board.columns,
    bottomRight: -1,
  };
  return isCorner(place) ? cells.at(corners[place]) : place;
}

function readAsAnswer(target: Target, asked: Doubt, board: VisibleBoard): readonly Cells[] {
  // Where cards go by number, so do the options: "three" picks card three, not the option in row three.
  if (asked.kind === 'which' && board.isNumbered && target.kind === 'half' && target.numbers) return [];
  if (target.kind === 'ordinal')
    return target.isCount || asked.kind === 'which'
      ? optionsOf(asked, board).slice(target.index, target.index + 1)
      : [];
  if (target.kind !== 'half' || target.before.length > 0 || target.isBlurred) return [];
  switch (asked.kind) {
    case 'whichRow':
      return target.rows.map((row) => [...asked.before, formatCell(asked.column, row)]);
    case 'whichColumn':
      return target.columns.map((column) => [...asked.before, formatCell(column, asked.row)]);
    case 'which':
      return asked.options.filter((option) => isSingledOut(option, asked.options, target));
    case 'garble':
      return [];
  }
}

/** What "the second" counts through. */
function optionsOf(asked: Doubt, board: Grid): readonly Cells[] {
  if (asked.kind === 'whichRow') return rowsOf(board).map((row) => [...asked.before, formatCell(asked.column, row)]);
  if (asked.kind === 'whichColumn')
    return columnsOf(board).map((column) => [...asked.before, formatCell(column, asked.row)]);
  return asked.kind === 'which' ? asked.options : [];
}

/** "H" answers "A2 or H2?". Cells that all the options share tell nothing. */
function isSingledOut(option: Cells, options: readonly Cells[], { columns, rows }: TargetOf<'half'>): boolean {
  return option
    .filter((cell) => !options.every((other) => other.includes(cell)))
    .some((cell) => columns.includes(columnOf(cell)) || rows.includes(rowOf(cell)));
}

function askForOtherHalf({ before, columns, rows }: TargetOf<'half'>, board: VisibleBoard): Doubt {
  const row = rows.find((one) => rowsOf(board).includes(one));
  if (row) return { kind: 'whichColumn', before, row };
  const [column, rival] = columns.filter((one) => columnsOf(board).includes(one));
  return column && !rival && rows.length === 0 ? { kind: 'whichRow', before, column } : GARBLE;
}
