/**
 *     cell   = column row | row column | fused word
 *     column = [label] letter [speller word]
 *     row    = [label] number | nth label
 */
import type { Cell, Column, Row } from '../../engine/game/cell.ts';
import { COLUMNS, formatCell, ROWS } from '../../engine/game/cell.ts';
import { isNumeral } from '../text.ts';
import type { Match, Phrase } from './dictionary.ts';
import { after, afterAny, isAt, lookUp } from './dictionary.ts';
import { DISTANCE } from './lexicon.ts';

const LONGEST_COLUMN_WORD = 10;
const MOST_WORDS_BEFORE_EVERYDAY = 2;

export function columnsAt(phrase: Phrase, at: number): Match<Column>[] {
  return [at, ...after('columnLabels', phrase, at)]
    .flatMap((start) => lookUp(phrase.dictionary.columns, phrase.words, start))
    .flatMap((letter) => [letter, ...spelledOut(phrase, letter)]);
}

export function rowsAt(phrase: Phrase, at: number): Match<Row>[] {
  const numbers = [at, ...after('rowLabels', phrase, at)]
    .flatMap((start) => [start, ...after('numberLabels', phrase, start)])
    .flatMap((start) => lookUp(phrase.dictionary.rows, phrase.words, start));
  return [...numbers, ...among(ROWS, nthAt('rowLabels', phrase, at))];
}

/** "The second column" and "column 2". In a cell they are only offered, since they are easily swapped with the row. */
export function countedColumnsAt(phrase: Phrase, at: number): Match<Column>[] {
  const numbers = after('columnLabels', phrase, at)
    .flatMap((start) => afterAny('numberLabels', phrase, start))
    .flatMap((start) => lookUp(phrase.dictionary.rows, phrase.words, start))
    .filter(({ distance }) => distance === DISTANCE.exact);
  return among(COLUMNS, [...numbers, ...nthAt('columnLabels', phrase, at)]);
}

/** "Second row", "2nd column" and "fifth card". */
export function nthAt(label: 'rowLabels' | 'columnLabels' | 'cardLabels', phrase: Phrase, at: number): Match<number>[] {
  return lookUp(phrase.dictionary.nth, phrase.words, at).flatMap((nth) =>
    after(label, phrase, nth.end).map((end) => ({ ...nth, end })),
  );
}

function among<T>(lines: readonly T[], counts: readonly Match<number>[]): Match<T>[] {
  return counts.flatMap((count) => lines.slice(count.value - 1, count.value).map((value) => ({ ...count, value })));
}

export function cellsAt(phrase: Phrase, at: number): Match<Cell>[] {
  const namedOrCountedAt = (start: number): Match<Column>[] => [
    ...columnsAt(phrase, start),
    ...countedColumnsAt(phrase, start).map((column) => ({ ...column, distance: DISTANCE.doubtful })),
  ];
  const columnFirst = namedOrCountedAt(at).flatMap((column) =>
    rowsAt(phrase, column.end).map((row) => join(column, row, columnFirstDistance(phrase, column, row))),
  );
  const rowFirst = rowsAt(phrase, at).flatMap((row) =>
    namedOrCountedAt(row.end).map((column) => join(column, row, rowFirstDistance(phrase, column, row))),
  );
  return [
    ...columnFirst,
    ...rowFirst,
    ...lookUp(phrase.dictionary.fused, phrase.words, at),
    ...runTogether(phrase, at),
  ].map((cell) => (isEveryday(phrase, at, cell.end) || isEverydayAlone(phrase, at) ? atBestDoubtful(cell) : cell));
}

/** The cells that are spelled out beyond mistaking, whatever is said around them. */
export function cellsMentioned(phrase: Phrase): Match<Cell>[] {
  const { words } = phrase;
  const cells = words.flatMap((_, at) =>
    lookUp(phrase.dictionary.columns, words, at)
      .flatMap((column) => rowsAt(phrase, column.end).map((row) => join(column, row, column.distance + row.distance)))
      .filter(({ distance, end }) => distance === DISTANCE.exact && !isNumeral(words[end] ?? ''))
      .map((cell) => ({ ...cell, at })),
  );
  // Alone and anywhere but last, a letter that is also a word is likelier that word: "a 4 by 4".
  return cells.some(({ at, end }) => end === words.length || !isAt('alsoWords', phrase, at)) ? cells : [];
}

export function isEveryday(phrase: Phrase, start: number, end: number): boolean {
  for (let at = Math.max(0, start - MOST_WORDS_BEFORE_EVERYDAY); at <= start; at += 1) {
    if (after('everyday', phrase, at).includes(end)) return true;
  }
  return false;
}

const isEverydayAlone = (phrase: Phrase, at: number): boolean =>
  after('everydayAlone', phrase, at).includes(phrase.words.length) && afterAny('chatter', phrase, 0).includes(at);

export const atBestDoubtful = <T>(match: Match<T>): Match<T> => ({
  ...match,
  distance: Math.max(match.distance, DISTANCE.doubtful),
});

/** "bfour" and "echosex". One half has to be exact and longer than a letter, or half the language would be cells. */
function runTogether({ words, dictionary }: Phrase, at: number): Match<Cell>[] {
  const word = words[at] ?? '';
  return [...word.slice(0, LONGEST_COLUMN_WORD)].flatMap((_, index) => {
    const halves = [word.slice(0, index + 1), word.slice(index + 1)];
    const isFirm = (half: Match<unknown>): boolean =>
      half.distance === DISTANCE.exact && halves[half.end - 1]?.length !== 1;
    return lookUp(dictionary.columns, halves, 0).flatMap((column) =>
      lookUp(dictionary.rows, halves, column.end)
        .filter((row) => (isFirm(column) || isFirm(row)) && column.distance + row.distance <= DISTANCE.alike)
        .map((row) => ({ value: formatCell(column.value, row.value), distance: DISTANCE.alike, end: at + 1 })),
    );
  });
}

export function join(column: Match<Column>, row: Match<Row>, distance: number): Match<Cell> {
  return { value: formatCell(column.value, row.value), distance, end: Math.max(column.end, row.end) };
}

/** A faint number after a letter that is also a word is ordinary speech: "a vibe". */
function columnFirstDistance(phrase: Phrase, column: Match<Column>, row: Match<Row>): number {
  const isOrdinary = row.distance >= DISTANCE.faint && isAt('alsoWords', phrase, column.end - 1);
  return column.distance + row.distance + Number(isOrdinary);
}

/** Sound-alikes in the rarer order are mostly ordinary speech ("to be", "one of"), so they count for less. */
function rowFirstDistance(phrase: Phrase, column: Match<Column>, row: Match<Row>): number {
  const inexact = [column, row].filter((half) => half.distance > DISTANCE.exact);
  if (inexact.length === 0) return DISTANCE.exact;
  const isCommonWord = inexact.some((half) => isAt('neverRowFirst', phrase, half.end - 1));
  return column.distance + row.distance + (isCommonWord ? DISTANCE.doubtful : 1);
}

/** "b as in boy" is certain even where the letter was not: "p as in bravo". */
function spelledOut(phrase: Phrase, letter: Match<Column>): Match<Column>[] {
  // "bravo for bravo two" is two cells: nobody spells out a spelling word.
  if (isAt('spellingWords', phrase, letter.end - 1)) return [];
  return after('spellers', phrase, letter.end).flatMap((at) => {
    const example = phrase.words[at] ?? '';
    const fits = example.length > 2 && example.startsWith(letter.value.toLowerCase());
    return fits ? [{ value: letter.value, distance: DISTANCE.exact, end: at + 1 }] : [];
  });
}
