/** Finding one's way about the board without eyes. Nothing here names a hidden card, beyond repeating the last turn. */
import { type Cell, type Column, columnOf, columnsOf, type Row, rowOf, rowsOf } from '../engine/cell.ts';
import type { GameView } from '../engine/view.ts';
import { cellList, counted, gridRange, list } from './english.ts';
import { cardsAt, cardsUp } from './prompts.ts';
import { cell, column, portionsOf, type Speech, say, sentences } from './speech.ts';

const MOST_CELLS_LISTED = 4;
const ROW_GROUPS_IN_A_PORTION = 3;

export function whatsLeft(game: GameView): Speech[] {
  return portions(`${counted(game.hidden.length, 'card')} face down`, game.hidden, game);
}

export function whatsUntried(game: GameView): Speech[] {
  if (game.untried.length === 0) return [say`Every card has been turned up at least once.`];
  return portions(`${counted(game.untried.length, 'card')} not tried yet`, game.untried, game);
}

export const whatRemains = (game: GameView): Speech => say`Still in play: ${cellList(game.hidden)}.`;

export function whatsLeftInRow(game: GameView, row: Row | null): Speech {
  if (!row || row > game.rows) return noSuchLine(game);
  const cells = game.hidden.filter((one) => rowOf(one) === row);
  if (cells.length === 0) return say`Nothing is face down in row ${row}.`;
  if (cells.length === game.columns) return say`All of row ${row} is face down.`;
  return say`Left in row ${row}: ${columnRuns(cells.map(columnOf), game)}.`;
}

export function whatsLeftInColumn(game: GameView, letter: Column | null): Speech {
  if (!letter || !columnsOf(game).includes(letter)) return noSuchLine(game);
  const rows = game.hidden.filter((one) => columnOf(one) === letter).map(rowOf);
  if (rows.length === 0) return say`Nothing is face down in column ${column(letter)}.`;
  if (rows.length === game.rows) return say`All of column ${column(letter)} is face down.`;
  return say`Left in column ${column(letter)}: ${rowRuns(rows, game)}.`;
}

export function whatIsAt(game: GameView, asked: Cell): Speech {
  const [matched, up, missed] = [game.matched, game.faceUp, game.lastMiss].map((cards) =>
    cards.find((one) => one.cell === asked),
  );
  if (matched) return say`${cell(asked)} was ${matched.card.name}, and it's matched.`;
  if (up) return cardsUp([up]);
  if (missed) return say`${cell(asked)} was ${missed.card.name}.`;
  return game.hidden.includes(asked) ? say`${cell(asked)} is face down. Flip it to find out.` : noSuchLine(game);
}

export function lastFlipped({ faceUp, lastTurn, lastMiss, opponent }: GameView): Speech {
  if (faceUp.length > 0) return cardsUp(faceUp);
  if (lastTurn.length === 0) return say`Nothing has been flipped yet.`;
  return sentences(
    say`${opponent ? 'You had' : 'The last turn was'} ${cardsAt(lastTurn)}.`,
    opponent && lastMiss.length > 0 && say`Then I missed with ${cardsAt(lastMiss)}.`,
  );
}

const noSuchLine = (game: GameView): Speech => say`This board has columns ${gridRange(game)}.`;

/** Rows that are alike are told together, a few at a time. */
function portions(heading: string, cells: readonly Cell[], game: GameView): Speech[] {
  if (cells.length <= MOST_CELLS_LISTED) return [say`${heading}: ${cellList(cells)}.`];
  if (cells.length === game.columns * game.rows) return [say`${heading}: all of them, columns ${gridRange(game)}.`];

  const alike = new Map<string, { rows: Row[]; letters: Column[] }>();
  for (const row of rowsOf(game)) {
    const letters = cells.filter((one) => rowOf(one) === row).map(columnOf);
    if (letters.length > 0)
      alike.set(letters.join(), { letters, rows: [...(alike.get(letters.join())?.rows ?? []), row] });
  }
  const groups = [...alike.values()].map(
    ({ rows, letters }) =>
      say`${rows.length > 1 ? 'Rows' : 'Row'} ${runs(rows, rowsOf(game), (row) => say`${row}`)}: ${columnRuns(letters, game)}.`,
  );
  const [first, ...rest] = portionsOf(groups, ROW_GROUPS_IN_A_PORTION);
  return [sentences(`${heading}.`, first), ...rest];
}

const columnRuns = (letters: readonly Column[], game: GameView): Speech => someOf(letters, columnsOf(game), column);
const rowRuns = (rows: readonly Row[], game: GameView): Speech => someOf(rows, rowsOf(game), (row) => say`${row}`);

function someOf<T>(some: readonly T[], all: readonly T[], name: (item: T) => Speech): Speech {
  const others = all.filter((item) => !some.includes(item));
  if (others.length === 0) return say`all`;
  return others.length <= 2 && others.length < some.length - 1
    ? say`all but ${list(others.map(name))}`
    : runs(some, all, name);
}

/** "A to D and G": three or more neighbours become a range. */
function runs<T>(some: readonly T[], all: readonly T[], name: (item: T) => Speech): Speech {
  const stretches: Speech[][] = [];
  for (const item of some) {
    const follows = some.some((other) => all.indexOf(other) === all.indexOf(item) - 1);
    if (follows) stretches.at(-1)?.push(name(item));
    else stretches.push([name(item)]);
  }
  return list(
    stretches.flatMap((names) => (names.length < 3 ? names : [say`${names[0] ?? ''} to ${names.at(-1) ?? ''}`])),
  );
}
