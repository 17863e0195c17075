/** Text as the reader sees it: plain words, each of which remembers how it was written. */

import type { Ear } from './ear.ts';
import { prebuiltMap, prepared } from './tables.ts';
import type { Phrases } from './text.ts';
import { chunksOf, folded, phrasesIn, tokensIn } from './text.ts';
import { writingOf } from './unspaced.ts';

export interface Utterance {
  readonly words: readonly string[];
  /** The text in pieces, and for each word the one that it came from. */
  readonly chunks: readonly string[];
  readonly chunkOf: readonly number[];
}

/** The position of a part's first word, and the one after its last. */
export type Span = readonly [number, number];

const SHORTEST_STEM = 3;

/** The two sides of each "ies>y". */
export const swapsIn = (list: Phrases, { writing }: Ear): [string, string][] =>
  phrasesIn(folded(list, writing)).map((swap) => {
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

const inPlainLetters = prepared((ear) => {
  const letters = swapsIn(ear.wordForms.letters, ear);
  return (text: string): string => letters.reduce((all, [from, to]) => all.replaceAll(from, to), text);
});

/** A language that lists the forms of its verbs has thousands. */
const respellingsOf = prebuiltMap('respellings', (ear) => {
  const plain = inPlainLetters(ear);
  return swapsIn(ear.wordForms.respellings, ear).map(([from, to]) => [plain(from), plain(to)] as const);
});

/** The words of a chunk, each in its one form. A symbol is a word only if it is respelled as one. */
const splitter = prepared((ear) => {
  const { wordForms, writing } = ear;
  const [plain, respellings] = [inPlainLetters(ear), respellingsOf(ear)];
  const compounds = swapsIn(wordForms.compoundEnds, ear).map(([end]) => [plain(end), ` ${plain(end)}`] as const);
  return (chunk: string): string[] =>
    tokensIn(chunk)
      .map((token) => plain(folded(token, writing)))
      .flatMap((word) => (respellings.get(word) ?? swapEnding(word, compounds)).split(' '))
      .filter((word) => /[\p{L}\d]/u.test(word));
});

export function utteranceOf(text: string, ear: Ear): Utterance {
  const chunks = chunksOf(text, writingOf(ear));
  const split = chunks.map(splitter(ear));
  return { words: split.flat(), chunks, chunkOf: split.flatMap((words, chunk) => words.map(() => chunk)) };
}

/** The same words for the language's own text, which repeats itself and so is remembered. */
export const ownWords = prepared((ear, text: string): readonly string[] => utteranceOf(text, ear).words);

export const keyOf = (phrase: string, ear: Ear): string =>
  phrase
    .split(' ')
    .flatMap((stretch) => ownWords(ear, stretch))
    .join(' ');

export const partOf = ({ words, chunks, chunkOf }: Utterance, start: number, end = words.length): Utterance => ({
  words: words.slice(start, end),
  chunks,
  chunkOf: chunkOf.slice(start, end),
});

/** As it was written, markup and all. */
export const textOf = ({ chunks, chunkOf }: Utterance): string =>
  chunks
    .slice(chunkOf[0] ?? 0, (chunkOf.at(-1) ?? -1) + 1)
    .join('')
    .trim();
