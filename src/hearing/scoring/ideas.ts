/** Words to ideas, so that "talking more slowly" and "speak slower" have the same ones. */

import type { Ear } from '../ear.ts';
import type { Found, Glossary } from '../glossary.ts';
import { findAt } from '../glossary.ts';
import { expandAll } from '../patterns.ts';
import { prebuiltMap, prepared } from '../tables.ts';
import { keyOf, swapEnding, swapsIn } from '../utterance.ts';
import { isNegator, isStopWord } from '../word-lists.ts';

/** The idea of every negator. */
export const NOT = '!';

const stemmer = prepared((ear) => {
  const rounds = ear.wordForms.endings.map((round) => swapsIn(round, ear));
  return (word: string): string => rounds.reduce(swapEnding, word);
});

const stemsOf = (phrase: string, ear: Ear): string => keyOf(phrase, ear).split(' ').map(stemmer(ear)).join(' ');

const synonyms = prebuiltMap('synonyms', (ear) => {
  const lines = ear.wordForms.synonyms.map((line) => expandAll(line).map((phrase) => stemsOf(phrase, ear)));
  return lines.flatMap((phrases) =>
    phrases.map((phrase) => [phrase, phrases[0]?.replaceAll(' ', '_') ?? phrase] as const),
  );
});

/** A stop word's idea is marked, so that it is no other word's stem. */
export const isSlight = (idea: string): boolean => idea.startsWith('~');

function ideasOf(words: readonly string[], stems: readonly string[], ear: Ear): Found<string>[] {
  const ideas: Found<string>[] = [];
  for (let at = 0; at < words.length; at = ideas.at(-1)?.end ?? words.length) {
    const [word = '', stem = word] = [words[at], stems[at]];
    const [synonym] = findAt(synonyms(ear), stems, at);
    const single = isNegator(word, ear) ? NOT : isStopWord(word, ear) ? `~${word}` : (synonym?.value ?? stem);
    ideas.push(synonym && synonym.end > at + 1 ? synonym : { value: single, end: at + 1 });
  }
  return ideas;
}

const SHORTEST_MISSPELLING = 7;

/** They differ by one letter, or by two that have changed places. */
function isMisspelling(one: string, other: string): boolean {
  if (one[0] !== other[0] || Math.abs(one.length - other.length) > 1) return false;
  const at = [...one].findIndex((letter, index) => letter !== other[index]);
  const [rest, otherRest] = [one.slice(at), other.slice(at)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return at < 0 || [rest, rest.slice(1)].includes(otherRest.slice(1)) || [rest.slice(1), swapped].includes(otherRest);
}

/** The ideas of what was said, each with the position after its words. A long word may be a `known` one misspelled. */
export function ideasSaid(words: readonly string[], ear: Ear, known?: Glossary<unknown>): Found<string>[] {
  const stems = words.map(stemmer(ear)).map((stem) => {
    if (!known || stem.length < SHORTEST_MISSPELLING || known.has(stem) || synonyms(ear).has(stem)) return stem;
    return [...known.keys(), ...synonyms(ear).keys()].find((other) => isMisspelling(stem, other)) ?? stem;
  });
  return ideasOf(words, stems, ear);
}
