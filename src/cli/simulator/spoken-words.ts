/** A line as speech has it: no capitals, no punctuation, and no spaces that matter where a script writes none. */

export interface SpokenWord {
  readonly word: string;
  /** Where it stands in the line. */
  readonly from: number;
  readonly to: number;
}

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー';
const BREAKS = '\\s,!?¡¿;"“”„«»。、！？「」।॥';

/** Each character of an unspaced script is a word, so that a phrase splits alike whatever stands around it. */
const WORD = new RegExp(`\\{\\w+\\}|[${UNSPACED}]|[^${BREAKS}${UNSPACED}{}.:]+(?:[.:]\\d+)*|[{}]`, 'gu');

const plain = (text: string): string => text.toLowerCase().replace(/['’]/g, '');

export const wordsIn = (line: string): SpokenWord[] =>
  [...line.matchAll(WORD)].map(({ 0: word, index }) => ({ word: plain(word), from: index, to: index + word.length }));

/** The same for any two phrases that sound the same. */
export const keyOf = (phrase: string): string => plain(phrase.match(WORD)?.join(' ') ?? '');

export const keyOfWords = (words: readonly SpokenWord[]): string => words.map(({ word }) => word).join(' ');

/** As they were typed. */
export const textOf = (line: string, words: readonly SpokenWord[]): string =>
  line.slice(words[0]?.from ?? 0, words.at(-1)?.to ?? 0);
