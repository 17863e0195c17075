import type { Cell, Column, Row } from '../../engine/game/cell.ts';
import { ALL_CELLS, COLUMNS, ROWS } from '../../engine/game/cell.ts';
import type { Ear } from '../ear.ts';
import { expandAll } from '../patterns.ts';
import { prebuilt, prepared } from '../tables.ts';
import { digitsApart, folded, phrasesIn, tokensOf } from '../text.ts';
import { writingOf } from '../unspaced.ts';
import type { Lexicon, Lists, Side, Sounds } from './lexicon.ts';
import { DISTANCE } from './lexicon.ts';

interface Near<T> {
  readonly value: T;
  readonly distance: number;
}

/** A value found in a list of words, and the position after it. */
export interface Match<T> extends Near<T> {
  readonly end: number;
}

/** The first words of a longer phrase are there too, with no value, so that a look-up knows when to stop. */
type SoundIndex<T> = ReadonlyMap<string, readonly Near<T>[]>;

type ListName = keyof Lists | 'spellingWords';

/** A lexicon turned inside out, to be looked up by phrase. */
interface Dictionary {
  readonly columns: SoundIndex<Column>;
  readonly rows: SoundIndex<Row>;
  readonly fused: SoundIndex<Cell>;
  readonly higherNumbers: SoundIndex<number>;
  readonly nth: SoundIndex<number>;
  readonly ordinals: SoundIndex<number>;
  readonly sides: SoundIndex<Side>;
  readonly lists: SoundIndex<ListName>;
}

/** A list of words, and what to read it with. */
export interface Phrase {
  readonly words: readonly string[];
  readonly lexicon: Lexicon;
  readonly dictionary: Dictionary;
}

/** The form in which a token is looked up. */
const formOf = (token: string, ear: Ear): string =>
  phrasesIn(ear.lexicon.keptAccents).includes(token) ? token : folded(token, writingOf(ear));

const entries = prebuilt('dictionary', (ear) => {
  const { lexicon } = ear;
  const { columns, rows, nato, spelling, letterNames } = lexicon;
  const spelled = (column: Column): string => [nato[column], spelling[column], columns[column].spelled].join();
  const indexOf = <T>(values: readonly T[], soundsOf: (value: T) => Sounds[]): [string, Near<T>[]][] => [
    ...soundIndexOf(values, soundsOf, ear),
  ];
  const counted = (lists: readonly string[], first: number): [string, Near<number>[]][] =>
    indexOf(
      lists.map((_, index) => first + index),
      (value) => [{ exact: lists[value - first] }],
    );
  const keyed = <Key extends string>(lists: Readonly<Record<Key, string>>): [string, Near<Key>[]][] =>
    indexOf(Object.keys(lists) as Key[], (key) => [{ exact: lists[key] }]);
  return {
    columns: indexOf(COLUMNS, (column) => [
      { exact: `${column}, ${spelled(column)}` },
      { exact: letterNames?.[column] },
      columns[column],
    ]),
    rows: indexOf(ROWS, (row) => [{ exact: `${row}, ${lexicon.numbers[row]}` }, rows[row]]),
    fused: indexOf(ALL_CELLS, (cell) => [lexicon.fused[cell] ?? {}]),
    higherNumbers: counted(phrasesIn(lexicon.higherNumbers), ROWS.length + 1),
    nth: counted(lexicon.nth, 1),
    ordinals: counted(lexicon.ordinals, 0),
    sides: keyed(lexicon.sides),
    lists: keyed({ everydayAlone: '', ...lexicon.lists, spellingWords: COLUMNS.map(spelled).join() }),
  };
});

const dictionaryOf = prepared((ear): Dictionary => {
  const { columns, rows, fused, higherNumbers, nth, ordinals, sides, lists } = entries(ear);
  return {
    columns: new Map(columns),
    rows: new Map(rows),
    fused: new Map(fused),
    higherNumbers: new Map(higherNumbers),
    nth: new Map(nth),
    ordinals: new Map(ordinals),
    sides: new Map(sides),
    lists: new Map(lists),
  };
});

export function phraseOf(text: string, ear: Ear): Phrase {
  const [{ lexicon }, writing] = [ear, writingOf(ear)];
  const fillers = phrasesIn(lexicon.fillers);
  const words = tokensOf(text, writing).flatMap((token) => (fillers.includes(token) ? [] : formOf(token, ear)));
  return { words, lexicon, dictionary: dictionaryOf(ear) };
}

export const withDigitsApart = (phrase: Phrase): Phrase => ({ ...phrase, words: phrase.words.flatMap(digitsApart) });

function soundIndexOf<T>(values: readonly T[], soundsOf: (value: T) => Sounds[], ear: Ear): Map<string, Near<T>[]> {
  const sounded = new Map<string, Near<T>[]>();
  const keyOf = (phrase: string): string =>
    tokensOf(phrase, writingOf(ear))
      .map((token) => formOf(token, ear))
      .join(' ');
  for (const value of values) {
    const sounds = soundsOf(value);
    for (const kind of ['exact', 'alike', 'faint', 'doubtful'] as const) {
      const list = sounds.flatMap((one) => one[kind] ?? []).join();
      if (!list) continue;
      const near = { value, distance: DISTANCE[kind] };
      for (const phrase of new Set(expandAll(list).map(keyOf))) {
        sounded.set(phrase, [...(sounded.get(phrase) ?? []), near]);
        for (let gap = phrase.indexOf(' '); gap > 0; gap = phrase.indexOf(' ', gap + 1)) {
          sounded.set(phrase.slice(0, gap), sounded.get(phrase.slice(0, gap)) ?? []);
        }
      }
    }
  }
  return sounded;
}

/** Every value of the phrases that begin at a position. */
export function lookUp<T>(sounded: SoundIndex<T>, words: readonly string[], at: number): Match<T>[] {
  const matches: Match<T>[] = [];
  for (let end = at + 1; end <= words.length; end += 1) {
    const values = sounded.get(words.slice(at, end).join(' '));
    if (!values) break;
    for (const { value, distance } of values) matches.push({ value, distance, end });
  }
  return matches;
}

/** The positions after each phrase of these lists that begins at `at`. */
export function after(lists: ListName | readonly ListName[], { words, dictionary }: Phrase, at: number): number[] {
  const wanted = typeof lists === 'string' ? [lists] : lists;
  return lookUp(dictionary.lists, words, at).flatMap(({ value, end }) => (wanted.includes(value) ? [end] : []));
}

/** The positions after any run of these lists' phrases, the empty run included. */
export function afterAny(lists: ListName | readonly ListName[], phrase: Phrase, at: number): number[] {
  const reached = new Set([at]);
  for (const position of reached) for (const end of after(lists, phrase, position)) reached.add(end);
  return [...reached];
}

export const isAt = (list: ListName, phrase: Phrase, at: number): boolean => after(list, phrase, at).length > 0;

export const sliceOf = (phrase: Phrase, start: number, end?: number): Phrase => ({
  ...phrase,
  words: phrase.words.slice(start, end),
});

/** The matches that no other is nearer than. */
export function nearest<T extends Near<unknown>>(matches: readonly T[]): T[] {
  const least = Math.min(...matches.map(({ distance }) => distance));
  return matches.filter(({ distance }) => distance === least);
}

export const valuesOf = <T>(matches: readonly Near<T>[]): T[] => [...new Set(matches.map(({ value }) => value))];
