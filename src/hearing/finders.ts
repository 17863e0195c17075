/** Finding what belongs in a blank among the words of an utterance. */

import type { Grid } from '../engine/game/cell.ts';
import type { DisplayName } from '../engine/player/account.ts';
import { NAME_WORDS_IN_A_LIST } from '../engine/player/account.ts';
import type { Blank, TermType } from './blanks.ts';
import { BLANKS } from './blanks.ts';
import type { Ear } from './ear.ts';
import type { Found, Glossary } from './glossary.ts';
import { findAt } from './glossary.ts';
import { digitsAt, numberAt } from './numbers.ts';
import { prebuilt, prebuiltMap, prepared } from './tables.ts';
import { range, TERMS } from './terms.ts';
import { timeAt } from './time-of-day.ts';
import { keyOf, utteranceOf } from './utterance.ts';
import { afterOneOf } from './word-lists.ts';

/** The types that are found by their lists. */
const LISTED = [
  'COLUMN',
  'ROW',
  'START_VERB',
  'DIFFICULTY',
  'THEME',
  'PACE',
  'MODE',
  'RESIZE',
  'COUNT',
  'TERM',
  'ACHIEVEMENT',
  'CARD',
  'NAME',
  'SEAT',
  'LANGUAGE',
] as const;

const plainTerms = prebuilt('terms', (ear) => {
  const entriesOf = (type: TermType): [string, string][] =>
    TERMS[type](ear).flatMap(({ id, phrases, unlisted = [] }) =>
      [...phrases, ...unlisted].map((phrase): [string, string] => [keyOf(phrase, ear), id]),
    );
  return Object.fromEntries(LISTED.map((type) => [type, entriesOf(type)]));
});

const glossaryOfType = prepared((ear, type: TermType): Glossary<string> => new Map(plainTerms(ear)[type]));

/** The ids of a type's terms that begin at a position, the longest first. */
export const termsAt = (type: TermType, words: readonly string[], at: number, ear: Ear): Found<string>[] =>
  findAt(glossaryOfType(ear, type), words, at);

/** The id of the term that some text is, whole. */
export const termIn = (type: TermType, text: string, ear: Ear): string | undefined =>
  glossaryOfType(ear, type).get(utteranceOf(text, ear).words.join(' '));

/** A number or an ordinal. */
export function countAt(words: readonly string[], at: number, ear: Ear): Found<string> | undefined {
  const [number, ordinal] = [numberAt(words, at, ear), termsAt('COUNT', words, at, ear)[0]];
  return number && number.end >= (ordinal?.end ?? 0) ? number : ordinal;
}

export function gridAt(words: readonly string[], at: number, ear: Ear): Found<Grid> | undefined {
  const columns = numberAt(words, at, ear);
  const afterBy = columns && afterOneOf('by', words, columns.end, ear);
  const rows = afterBy && numberAt(words, afterBy, ear);
  return columns && rows
    ? { value: { columns: Number(columns.value), rows: Number(rows.value) }, end: rows.end }
    : undefined;
}

const LONGEST_DISPLAY_NAME = 3;

/** A display name is found by its creature first, since a language may bend the adjective to it. */
const creatureWords = prebuiltMap('creatures', (ear) =>
  range(0, NAME_WORDS_IN_A_LIST - 1).flatMap((creature) => {
    const [one = [], other = []] = [0, 1].map((adjective) =>
      keyOf(ear.names.player({ adjective, creature }), ear).split(' '),
    );
    return one.filter((word) => other.includes(word)).map((word) => [word, creature] as const);
  }),
);

export function memberAt(words: readonly string[], at: number, ear: Ear): Found<DisplayName> | undefined {
  const creature = words
    .slice(at, at + LONGEST_DISPLAY_NAME)
    .map((word) => creatureWords(ear).get(word))
    .find((one) => one !== undefined);
  if (creature === undefined) return undefined;
  const names = range(0, NAME_WORDS_IN_A_LIST - 1).map((adjective) => ({ adjective, creature }));
  return findAt(new Map(names.map((name) => [keyOf(ear.names.player(name), ear), name])), words, at)[0];
}

const cellAt = (words: readonly string[], at: number, ear: Ear): Found<string> | undefined =>
  termsAt('COLUMN', words, at, ear).flatMap(({ end }) => termsAt('ROW', words, end, ear))[0];

/** The types that are more than their lists. */
const FINDERS: Partial<
  Record<TermType, (words: readonly string[], at: number, ear: Ear) => Found<unknown> | undefined>
> = {
  CELL: cellAt,
  BOARD_SIZE: gridAt,
  PLAYER_COUNT: numberAt,
  COUNT: countAt,
  MEMBER: memberAt,
  DIGITS: digitsAt,
  TIME: timeAt,
};

/** The positions after whatever begins at `at` and belongs in a blank. */
export function blankEnds(blank: Blank, words: readonly string[], at: number, ear: Ear): number[] {
  const finder = FINDERS[BLANKS[blank]];
  const found = finder ? [finder(words, at, ear)] : termsAt(BLANKS[blank], words, at, ear);
  return found.flatMap((one) => one?.end ?? []);
}
