/**
 * Cutting a language that writes no spaces. Its examples and lists are written with them, and what was said is cut into
 * as few of those words as will do, so that it meets the examples in the same pieces whatever stands around them.
 */

import type { Ear } from './ear.ts';
import { expand } from './patterns.ts';
import { prebuilt, prepared } from './tables.ts';
import type { Unspaced, Writing } from './text.ts';
import { folded } from './text.ts';

const LONGEST_WORD = 16;
const MOST_WORDS_RUN_TOGETHER = 3;
/** A known word costs 1. So one known letter is not picked out of an unknown word, but a longer word is. */
const UNKNOWN_COST = { word: 2, letter: 0.75 };

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : [];

function ownPhrases({ examples, wordForms, vocabulary, lexicon, names, writing }: Ear): string[] {
  const { phrasings, builtIn, moves } = examples;
  const themes = Object.values(names.themes).map(({ name, aliases, cards, partners }) => [
    name,
    aliases,
    cards,
    partners,
  ]);
  const achievements = Object.values(names.achievements).map(({ name }) => name);
  return textsIn([
    phrasings,
    builtIn,
    moves,
    wordForms,
    vocabulary,
    lexicon,
    themes,
    achievements,
    writing.unspaced?.words,
  ])
    .flatMap((text) => text.split(/[,;>]/))
    .flatMap(expand);
}

/** What is written apart anywhere is no word, or an example that has it in pieces could never be met. */
const knownWords = prebuilt('words', (ear): string[] => {
  const { writing } = ear;
  if (!writing.unspaced) return [];
  const [words, apart] = [new Set<string>(), new Set<string>()];
  for (const phrase of ownPhrases(ear)) {
    const written = phrase.split(' ');
    written.forEach((word, at) => {
      words.add(word);
      for (let end = at + 2; end <= Math.min(written.length, at + MOST_WORDS_RUN_TOGETHER); end += 1)
        apart.add(written.slice(at, end).join(''));
    });
  }
  const spellings = [...words].flatMap((word) => (word.startsWith('{') ? [] : [word, folded(word, writing)]));
  return [...new Set(spellings)].filter((word) => !apart.has(word));
});

/** Of two cuts that cost the same, it takes the one whose later words are longer. */
function fewestWords(stretch: string, known: ReadonlySet<string>, { runs, unbroken }: Unspaced): string[] {
  const best = [{ cost: 0, start: 0 }];
  const reach = (start: number, end: number, more: number): void => {
    const cost = (best[start]?.cost ?? Infinity) + more;
    if (cost < (best[end]?.cost ?? Infinity)) best[end] = { cost, start };
  };
  for (const { 0: run, index } of stretch.matchAll(runs)) {
    const [runEnd, isUnbroken] = [index + run.length, unbroken.test(run)];
    for (let start = index; start < runEnd; start += 1) {
      for (let end = start + 1; end <= Math.min(stretch.length, start + LONGEST_WORD); end += 1)
        if (known.has(stretch.slice(start, end))) reach(start, end, 1);
      if (isUnbroken && start > index) continue;
      for (let end = isUnbroken ? runEnd : start + 1; end <= runEnd; end += 1)
        reach(start, end, UNKNOWN_COST.word + UNKNOWN_COST.letter * (end - start));
    }
  }
  const pieces: string[] = [];
  for (let end = stretch.length; end > 0; end = best[end]?.start ?? 0)
    pieces.unshift(stretch.slice(best[end]?.start, end));
  return pieces;
}

/** A language's writing, with the cut that its own words give it if it has no spaces. */
export const writingOf = prepared((ear): Writing => {
  const { unspaced } = ear.writing;
  if (!unspaced) return ear.writing;
  const known = new Set(knownWords(ear));
  return { ...ear.writing, cut: (stretch) => fewestWords(stretch, known, unspaced) };
});
