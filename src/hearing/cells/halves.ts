/** Half a cell, for which the other half is asked. */

import type { Cell, Column, Row } from '../../engine/game/cell.ts';
import type { Ear } from '../ear.ts';
import { isNumeral } from '../text.ts';
import { cellsAt, cellsMentioned, columnsAt, countedColumnsAt, isEveryday, rowsAt } from './cell-grammar.ts';
import type { Match, Phrase } from './dictionary.ts';
import { after, isAt, lookUp, nearest, phraseOf, valuesOf, withDigitsApart } from './dictionary.ts';
import { DISTANCE, FARTHEST_FLIP } from './lexicon.ts';
import type { Finder, Run } from './runs.ts';
import { endsAt, itemsAfter, partialRuns, startsOf } from './runs.ts';
import type { Target, TargetOf } from './target.ts';

/** A mangled row is at most this many words. */
const MOST_WORDS_AFTER_A_SPELLING_WORD = 2;

/** A column or a row that ends the phrase, after any whole cells. */
export function halfIn(phrase: Phrase): TargetOf<'half'> | null {
  // "card one b2" is not B1 and half of another.
  if (cellsMentioned(phrase).some(({ end }) => endsAt(phrase, end))) return null;
  for (const run of partialRuns(cellsAt, phrase).filter(({ distance }) => distance <= FARTHEST_FLIP)) {
    const [columns, rows] = [lastHalves(run, anyColumnsAt, phrase), lastHalves(run, rowsAt, phrase)];
    if (columns.length + rows.length > 0) return { kind: 'half', before: run.value, columns, rows };
  }
  return null;
}

/** One clear half beside something that is no half at all: "delta banana". */
export function blurredHalfIn(phrase: Phrase): Target | null {
  const { words, dictionary } = phrase;
  const isClear = ({ distance, end }: Match<unknown>): boolean =>
    distance === DISTANCE.exact && !isAt('alsoWords', phrase, end - 1);
  for (const at of startsOf(phrase)) {
    const mostWords = isAt('spellingWords', phrase, at) ? MOST_WORDS_AFTER_A_SPELLING_WORD : 1;
    const columns = lookUp(dictionary.columns, words, at).filter(
      (column) => isClear(column) && words.length - column.end <= mostWords && !words.slice(column.end).some(isNumeral),
    );
    const rows = lookUp(dictionary.rows, words, at + 1).filter(
      (row) => isClear(row) && row.end === words.length && !isNumeral(words[at] ?? ''),
    );
    if (columns.length > 0 !== rows.length > 0) {
      return { kind: 'half', before: [], columns: valuesOf(columns), rows: valuesOf(rows), isBlurred: true };
    }
  }
  return null;
}

/** Also "the B column" and "the second column". */
function anyColumnsAt(phrase: Phrase, at: number): Match<Column>[] {
  const columns = columnsAt(phrase, at);
  const labelledAfter = columns.flatMap((column) =>
    after('columnLabels', phrase, column.end).map((end) => ({ ...column, end })),
  );
  return [...columns, ...labelledAfter, ...countedColumnsAt(phrase, at)];
}

/** A sound-alike is half a cell only with nothing but cells before it: "can you play too" is no row 2. */
function lastHalves<T>(run: Run<Cell>, find: Finder<T>, phrase: Phrase): T[] {
  const trustedAt: Finder<T> = (_, at) =>
    find(phrase, at).filter(({ distance, end }) => {
      const isAlone = (at === 0 || run.value.length > 0) && end === phrase.words.length;
      return distance <= (isAlone ? DISTANCE.alike : DISTANCE.exact) && !isEveryday(phrase, at, end);
    });
  return valuesOf(nearest(itemsAfter(run, trustedAt, phrase).filter(({ end }) => endsAt(phrase, end))));
}

/** Reads words that are known to name a row or a column, where a bare "b" or "free" will do. */
export function lineIn(text: string, ear: Ear): Row | Column | null {
  const target = halfIn(withDigitsApart(phraseOf(text, ear)));
  return target && target.before.length === 0 ? (target.rows[0] ?? target.columns[0] ?? null) : null;
}
