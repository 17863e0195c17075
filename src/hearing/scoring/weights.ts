/** What the scorer learns from the examples: their ideas, what each idea weighs, and which examples have it. */

import type { Blank } from '../blanks.ts';
import { BLANKS } from '../blanks.ts';
import type { Ear } from '../ear.ts';
import type { Example } from '../exact.ts';
import { parsedExamples, phrasingOfExample } from '../exact.ts';
import type { Phrasing } from '../examples.ts';
import type { Pattern, PatternPart } from '../patterns.ts';
import { blankKey, formatPattern, readPattern } from '../patterns.ts';
import { indexBy, prebuilt, prebuiltMap, prepared } from '../tables.ts';
import { ideasSaid, isSlight } from './ideas.ts';

export const BLANK_WEIGHT = 0.8;
const SLIGHT_WEIGHT = 0.15;
/** An idea that n phrasings use weighs n to the minus this. */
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
    if (part) parts.push('blank' in part ? part : { choices: part.choices.map((choice) => asIdeas(choice, ear)) });
  }
  return parts;
}

const inIdeas = prepared((ear) =>
  parsedExamples(ear).map(({ phrasing, pattern }) => ({ phrasing, pattern: asIdeas(pattern, ear) })),
);

const keysIn = (pattern: Pattern): string[] =>
  pattern.flatMap((part) =>
    typeof part === 'string' ? part : 'blank' in part ? blankKey(part.blank) : part.choices.flatMap(keysIn),
  );

/** Each idea that is not slight, and each blank: how many phrasings use it, and then the examples that do. */
export const knownIdeas = prebuiltMap('ideas', (ear) =>
  [...indexBy(inIdeas(ear), ({ pattern }) => keysIn(pattern).filter((key) => !isSlight(key)))].map(
    ([idea, examples]) =>
      [idea, [new Set(examples.map((at) => inIdeas(ear)[at]?.phrasing)).size, ...examples]] as const,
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
      : 'blank' in part
        ? BLANK_WEIGHT
        : Math.min(...part.choices.map((choice) => leastWeight(choice, ear)));
  return pattern.reduce((sum, part) => sum + ofPart(part), 0);
}

/** In the order of `phrasingOfExample`. They stay text until they are on a short list. */
const scored = prebuilt('scored', (ear) => ({
  texts: inIdeas(ear).map(({ pattern }) => formatPattern(pattern)),
  leastTenths: inIdeas(ear).map(({ pattern }) => Math.round(10 * leastWeight(pattern, ear))),
}));

const patternAt = prepared((ear, at: number) => readPattern(scored(ear).texts[at]));

export const scoredBlanks = prepared((ear) =>
  (Object.keys(BLANKS) as Blank[]).filter((blank) => knownIdeas(ear).has(blankKey(blank))),
);

/** The ideas of each phrasing's examples, slight ones too, with spaces around each. */
const ideasByPhrasing = prebuiltMap('usage', (ear) =>
  [...indexBy(inIdeas(ear), ({ phrasing }) => [phrasing])].map(([phrasing, examples]) => {
    const ideas = new Set(examples.flatMap((at) => keysIn(inIdeas(ear)[at]?.pattern ?? [])));
    return [phrasing, ` ${[...ideas].join(' ')} `] as const;
  }),
);

export const isUsedBy = (phrasing: Phrasing, idea: string, ear: Ear): boolean =>
  ideasByPhrasing(ear).get(phrasing)?.includes(` ${idea} `) ?? false;

/** Whether any example has an idea, beyond those of everyday talk. */
export const isOfTheGame = (idea: string, ear: Ear): boolean =>
  examplesWith(idea, ear).some((at) => phrasingOfExample(at, ear) !== 'unknown');

/** Whether the examples have a word, or one like it. */
export const isFamiliar = (word: string, ear: Ear): boolean =>
  ideasSaid([word], ear).every(({ value }) => isSlight(value) || isOfTheGame(value, ear));

/** The examples that have the most of some ideas and blanks, less what they must have beyond those. */
export function likeliestExamples(ideas: readonly string[], blanks: readonly Blank[], ear: Ear): Example[] {
  const { leastTenths } = scored(ear);
  const shares = new Map<number, number>();
  const keys = [
    ...ideas.map((idea) => [idea, weightOf(idea, ear)] as const),
    ...blanks.map((blank) => [blankKey(blank), BLANK_WEIGHT] as const),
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
      .map(({ at }) => ({ phrasing: phrasingOfExample(at, ear), pattern: patternAt(ear, at) }))
  );
}
