/** Readings that are only ever offered, since they leave words out or rest on an outline. */

import type { Cell, Column, Row } from '../../engine/game/cell.ts';
import { COLUMNS, columnOf, formatCell, ROWS, rowOf } from '../../engine/game/cell.ts';
import { isNumeral } from '../text.ts';
import { cellsAt, cellsMentioned, columnsAt, join, rowsAt } from './cell-grammar.ts';
import type { Match, Phrase } from './dictionary.ts';
import { after, afterAny, isAt, lookUp, nearest, valuesOf } from './dictionary.ts';
import type { HalfSounds } from './lexicon.ts';
import { DISTANCE, FARTHEST_OFFER } from './lexicon.ts';
import { endsAt, MOST_CARDS, startsOf } from './runs.ts';
import type { Cells } from './target.ts';

const MOST_WORDS_IN_AN_OUTLINE = 3;
/** What a word that is left over adds to a cell's distance: "at age three". */
const STRAY_WORD = 4;
/** What a spelling word takes from it. Nobody says "foxtrot" by chance, so the rest is read generously. */
const SPELLING_WORD = 2;

/** "Alpha and bravo 4" may be two cards of one row. */
export function sharedRowIn(phrase: Phrase): Cells[] {
  const exact = <T>(matches: Match<T>[]): Match<T>[] => matches.filter(({ distance }) => distance === DISTANCE.exact);
  return exact(startsOf(phrase).flatMap((at) => columnsAt(phrase, at))).flatMap((first) =>
    exact(afterAny('joiners', phrase, first.end).flatMap((at) => cellsAt(phrase, at)))
      .filter(({ value, end }) => endsAt(phrase, end) && columnOf(value) !== first.value)
      .map(({ value }) => [formatCell(first.value, rowOf(value)), value]),
  );
}

/** "The second one in the top row" and "third row, first card". */
export function countedAlongIn(phrase: Phrase): Cells[] {
  const { words, dictionary } = phrase;
  const counts = words.flatMap((_, at) => [
    ...lookUp(dictionary.nth, words, at),
    ...lookUp(dictionary.sides, words, at).flatMap((side) => (side.value === 'top' ? { ...side, value: 1 } : [])),
  ]);
  const isRow = ({ end }: Match<number>): boolean => isAt('rowLabels', phrase, end);
  const column = COLUMNS[(counts.find((count) => !isRow(count))?.value ?? 0) - 1];
  const row = ROWS[(counts.find(isRow)?.value ?? 0) - 1];
  return column && row && counts.length === 2 ? [[formatCell(column, row)]] : [];
}

/** Clear cells amid words that are not understood, which may mean anything. */
export function mentionedIn(phrase: Phrase): Cells[] {
  const cells = valuesOf(cellsMentioned(phrase));
  return cells.length > 0 && cells.length < MOST_CARDS ? [cells] : [];
}

/** The nearest cells that the whole phrase might be, mangled. */
export function resembledIn(phrase: Phrase): Cells[] {
  const starts = startsOf(phrase);
  const cells = [...new Set(starts.flatMap((at) => [at, at + 1]))].flatMap((at) =>
    [...columnsAt(phrase, at), ...outlinedAt(COLUMNS, phrase.lexicon.columns, phrase, at)].flatMap((column) =>
      cellsOfColumn(column, phrase, at, starts.includes(at) ? 0 : 1),
    ),
  );
  return valuesOf(nearest(cells.filter(({ distance }) => distance <= FARTHEST_OFFER))).map((cell) => [cell]);
}

function cellsOfColumn(column: Match<Column>, phrase: Phrase, at: number, straysBefore: number): Match<Cell>[] {
  const isSpelled = after('spellingWords', phrase, at).includes(column.end);
  const isWord = column.end === at + 1 && isAt('alsoWords', phrase, at);
  // Only a column that is itself evidence of a cell vouches for a row's outline, or for a word before the row.
  const vouches = column.distance === DISTANCE.exact && !isWord;
  return (vouches ? [0, 1] : [0]).flatMap((straysBetween) => {
    const start = column.end + straysBetween;
    const rows = [...rowsAt(phrase, start), ...(vouches ? outlinedAt(ROWS, phrase.lexicon.rows, phrase, start) : [])];
    return rows.flatMap((row) => {
      const straysAfter = endsAt(phrase, row.end) ? 0 : phrase.words.length - row.end;
      const strays = straysBefore + straysBetween + straysAfter;
      // A stray digit is part of a number: "b 12" is no B1.
      if (strays > 0 && (isWord || phrase.words.some((word, index) => isNumeral(word) && index !== row.end - 1)))
        return [];
      return [
        join(column, row, column.distance + row.distance + strays * STRAY_WORD - (isSpelled ? SPELLING_WORD : 0)),
      ];
    });
  });
}

function outlinedAt<T extends Column | Row>(
  lines: readonly T[],
  sounds: Readonly<Record<T, HalfSounds>>,
  phrase: Phrase,
  at: number,
): Match<T>[] {
  const { words } = phrase;
  const carriers = after(['openers', 'chatter'], phrase, at);
  return words.slice(at, at + MOST_WORDS_IN_AN_OUTLINE).flatMap((_, index) => {
    const end = at + index + 1;
    if (carriers.includes(end)) return [];
    const text = words.slice(at, end).join(' ');
    return lines
      .filter((line) => sounds[line].outline?.test(text))
      .map((value) => ({ value, distance: DISTANCE.remote, end }));
  });
}

/** Nothing but letters, numbers and their labels, in an order that makes no cell: "b 12", "k 9", "2 2". */
export function looksLikeCell(phrase: Phrase): boolean {
  const { words, dictionary } = phrase;
  const isPiece = (word: string, at: number): boolean =>
    /^[\p{LC}\d]$/u.test(word) ||
    dictionary.higherNumbers.has(word) ||
    after(['columnLabels', 'rowLabels'], phrase, at).length > 0 ||
    [dictionary.columns, dictionary.rows].some((halves) =>
      halves.get(word)?.some(({ distance }) => distance === DISTANCE.exact),
    );
  const start = Math.max(...startsOf(phrase));
  return words.length - start > 1 && words.every((word, at) => at < start || isPiece(word, at));
}
