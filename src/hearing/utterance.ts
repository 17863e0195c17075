/** Text as the reader sees it: plain words, each of which remembers how it was written. */

import type { Ear, Phrases } from './ear.ts';
import { spelledOut } from './patterns.ts';
import { prebuilt, prepared } from './tables.ts';
import { APOSTROPHES, folded, LONGEST_PHRASE, phrasesIn } from './text.ts';

export interface Utterance {
  readonly words: readonly string[];
  /** The text between spaces, and for each word the one that it came from. */
  readonly chunks: readonly string[];
  readonly chunkOf: readonly number[];
}

/** Phrases, as their plain words with a space between, and what each stands for. */
export type Glossary<Value> = ReadonlyMap<string, Value>;

/** Something found in an utterance, and the position after it. */
export interface Found<Value> {
  readonly value: Value;
  readonly end: number;
}

const SHORTEST_STEM = 3;
const MOST_WORDS_IN_A_PHRASE = 6;

/** The two sides of each "ies>y". */
export const swapsIn = (list: Phrases): [string, string][] =>
  phrasesIn(folded(list.trim())).map((swap) => {
    const sides = swap.split('>');
    return [sides[0] ?? '', sides[1] ?? ''];
  });

/** The word with the first of these endings that it has swapped. */
export function swapEnding(word: string, endings: readonly (readonly [string, string])[]): string {
  const swap = endings.find(
    (ending) =>
      word.endsWith(ending[0]) && word.length - ending[0].length + Math.min(ending[1].length, 1) >= SHORTEST_STEM,
  );
  return swap ? word.slice(0, word.length - swap[0].length) + swap[1] : word;
}

const splitter = prepared(({ wordForms, vocabulary }) => {
  const letters = swapsIn(wordForms.letters);
  const plain = (text: string): string => letters.reduce((all, [from, to]) => all.replaceAll(from, to), text);
  const respellings = new Map(swapsIn(wordForms.respellings).map(([from, to]) => [plain(from), plain(to)]));
  const compounds = swapsIn(wordForms.compoundEnds).map(([end]) => [plain(end), ` ${plain(end)}`] as const);
  const and = ` ${phrasesIn(vocabulary.and)[0]} `;
  return (chunk: string): string[] => {
    const bare = plain(folded(chunk.toLowerCase().replace(APOSTROPHES, '').replace('&', and).replace('×', 'x')));
    // An ordinal such as "1st" is one word, and "8x8" is three.
    return (bare.match(/\d+[a-z]{2}\b|\d+|\p{L}+/gu) ?? []).flatMap((word) =>
      (respellings.get(word) ?? swapEnding(word, compounds)).split(' '),
    );
  };
});

export function utteranceOf(text: string, ear: Ear): Utterance {
  const chunks = text.length > LONGEST_PHRASE ? [] : text.normalize('NFKC').split(/\s+/).filter(Boolean);
  const split = chunks.map(splitter(ear));
  return { words: split.flat(), chunks, chunkOf: split.flatMap((words, chunk) => words.map(() => chunk)) };
}

/** The same words for the language's own text, which repeats itself and so is remembered. */
export const ownWords = prepared((ear, chunk: string): readonly string[] => splitter(ear)(chunk));

export const keyOf = (phrase: string, ear: Ear): string =>
  phrase
    .split(' ')
    .flatMap((chunk) => ownWords(ear, chunk))
    .join(' ');

export const partOf = ({ words, chunks, chunkOf }: Utterance, start: number, end = words.length): Utterance => ({
  words: words.slice(start, end),
  chunks,
  chunkOf: chunkOf.slice(start, end),
});

/** As it was written, markup and all. */
export const textOf = ({ chunks, chunkOf }: Utterance): string =>
  chunks.slice(chunkOf[0] ?? 0, (chunkOf.at(-1) ?? -1) + 1).join(' ');

// Every glossary is asked about the same few phrases, so they are joined once.
const phrasesOf = new WeakMap<readonly string[], string[][]>();

/** The phrases of one word, of two and so on that begin at a position. */
export function phrasesAt(words: readonly string[], at: number): readonly string[] {
  const known = phrasesOf.get(words) ?? [];
  phrasesOf.set(words, known);
  known[at] ??= words.slice(at, at + MOST_WORDS_IN_A_PHRASE).map((_, last) => words.slice(at, at + last + 1).join(' '));
  return known[at];
}

/** The phrases that begin at a position, the longest first. */
export function findAt<Value>(glossary: Glossary<Value>, words: readonly string[], at: number): Found<Value>[] {
  const phrases = phrasesAt(words, at);
  const found: Found<Value>[] = [];
  for (let length = phrases.length; length > 0; length -= 1) {
    const value = glossary.get(phrases[length - 1] ?? '');
    if (value !== undefined) found.push({ value, end: at + length });
  }
  return found;
}

const listsOf = ({ wordForms, vocabulary: { by, last, only, meaningless, units } }: Ear) => {
  const { courtesies, particles = '', softeners, stopWords, negators } = wordForms;
  const { conjunctions, clauseOpeners, binders, askers, wishes } = wordForms;
  const clauses = { conjunctions, clauseOpeners, binders, askers, wishes };
  return { courtesies, particles, softeners, stopWords, negators, ...clauses, by, last, only, meaningless, ...units };
};

export type WordList = keyof ReturnType<typeof listsOf>;

const plainLists = prebuilt('lists', (ear) =>
  Object.fromEntries(
    Object.entries(listsOf(ear)).map(([name, list]) => [name, spelledOut(list).map((phrase) => keyOf(phrase, ear))]),
  ),
);

const glossaryOfList = prepared(
  (ear, list: WordList): Glossary<true> => new Map(plainLists(ear)[list]?.map((phrase) => [phrase, true])),
);

export const isOneOf = (list: WordList, phrase: string, ear: Ear): boolean => glossaryOfList(ear, list).has(phrase);

/** The position after the longest phrase of a list that begins at `at`. */
export const afterOneOf = (list: WordList, words: readonly string[], at: number, ear: Ear): number | undefined =>
  findAt(glossaryOfList(ear, list), words, at)[0]?.end;
