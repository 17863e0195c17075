/** What the scorer learns from the examples: their ideas, what each idea weighs, and which examples have it. */

import type { Ear } from '../ear.ts';
import type { Example } from '../exact-forms.ts';
import { intentOfExample, parsedExamples } from '../exact-forms.ts';
import type { WordIntent } from '../intent-names.ts';
import type { Pattern, PatternPart } from '../patterns.ts';
import { formatPattern, readPattern, slotKey } from '../patterns.ts';
import type { SlotName } from '../slot-types.ts';
import { SLOT_TYPES } from '../slot-types.ts';
import { indexBy, prebuilt, prebuiltMap, prepared } from '../tables.ts';
import { ideasSaid, isSlight } from './ideas.ts';

export const SLOT_WEIGHT = 0.8;
const SLIGHT_WEIGHT = 0.1;
/** An idea that n intents use weighs n to the minus this. */
const RARITY = 0.25;
/** How many of the likeliest examples are gone through word by word. */
const SHORT_LIST = 20;

function asIdeas(pattern: Pattern, ear: Ear): Pattern {
  const parts: PatternPart[] = [];
  let run: string[] = [];
  for (const part of [...pattern, null]) {
    if (typeof part === 'string') {
      run.push(part);
      continue;
    }
    parts.push(...ideasSaid(run, ear).map(({ value }) => value));
    run = [];
    if (part) parts.push('slot' in part ? part : { choices: part.choices.map((choice) => asIdeas(choice, ear)) });
  }
  return parts;
}

const inIdeas = prepared((ear) =>
  parsedExamples(ear).map(({ intent, pattern }) => ({ intent, pattern: asIdeas(pattern, ear) })),
);

const keysIn = (pattern: Pattern): string[] =>
  pattern.flatMap((part) =>
    typeof part === 'string'
      ? isSlight(part)
        ? []
        : part
      : 'slot' in part
        ? slotKey(part.slot)
        : part.choices.flatMap(keysIn),
  );

/** Each idea that is not slight, and each slot: how many intents use it, and then the examples that do. */
export const knownIdeas = prebuiltMap('ideas', (ear) =>
  [...indexBy(inIdeas(ear), ({ pattern }) => keysIn(pattern))].map(
    ([idea, examples]) => [idea, [new Set(examples.map((at) => inIdeas(ear)[at]?.intent)).size, ...examples]] as const,
  ),
);

export const weightOf = (idea: string, ear: Ear): number =>
  isSlight(idea) ? SLIGHT_WEIGHT : (knownIdeas(ear).get(idea)?.[0] ?? 1) ** -RARITY;

const examplesWith = (key: string, ear: Ear): readonly number[] => knownIdeas(ear).get(key)?.slice(1) ?? [];

/** The weight of the lightest way through a pattern. */
function leastWeight(pattern: Pattern, ear: Ear): number {
  const ofPart = (part: PatternPart): number =>
    typeof part === 'string'
      ? weightOf(part, ear)
      : 'slot' in part
        ? SLOT_WEIGHT
        : Math.min(...part.choices.map((choice) => leastWeight(choice, ear)));
  return pattern.reduce((sum, part) => sum + ofPart(part), 0);
}

/** In the order of `intentOfExample`. They stay text until they are on a short list. */
const scored = prebuilt('scored', (ear) => ({
  texts: inIdeas(ear).map(({ pattern }) => formatPattern(pattern)),
  leastTenths: inIdeas(ear).map(({ pattern }) => Math.round(10 * leastWeight(pattern, ear))),
}));

const patternAt = prepared((ear, at: number) => readPattern(scored(ear).texts[at]));

export const scoredSlots = prepared((ear) =>
  (Object.keys(SLOT_TYPES) as SlotName[]).filter((slot) => knownIdeas(ear).has(slotKey(slot))),
);

const usersOf = prepared((ear, idea: string) => new Set(examplesWith(idea, ear).map((at) => intentOfExample(at, ear))));

/** For an idea that is known. */
export const isUsedBy = (intent: WordIntent, idea: string, ear: Ear): boolean => usersOf(ear, idea).has(intent);

/** Whether the examples have every one of these words, or one like it. */
export const areFamiliar = (words: readonly string[], ear: Ear): boolean =>
  ideasSaid(words, ear).every(({ value }) => isSlight(value) || knownIdeas(ear).has(value));

/** The examples that have the most of some ideas and slots, less what they must have beyond those. */
export function likeliestExamples(ideas: readonly string[], slots: readonly SlotName[], ear: Ear): Example[] {
  const { leastTenths } = scored(ear);
  const shares = new Map<number, number>();
  const keys = [
    ...ideas.map((idea) => [idea, weightOf(idea, ear)] as const),
    ...slots.map((slot) => [slotKey(slot), SLOT_WEIGHT] as const),
  ];
  for (const [key, weight] of keys)
    for (const at of examplesWith(key, ear)) shares.set(at, (shares.get(at) ?? 0) + weight);
  return (
    Array.from(shares, (entry) => ({
      at: entry[0],
      promise: entry[1] - Math.max(0, (leastTenths[entry[0]] ?? 0) / 10 - entry[1]),
    }))
      .sort((one, other) => other.promise - one.promise)
      .slice(0, SHORT_LIST)
      // Of two that score alike, the earlier example wins.
      .sort((one, other) => one.at - other.at)
      .map(({ at }) => ({ intent: intentOfExample(at, ear), pattern: patternAt(ear, at) }))
  );
}
