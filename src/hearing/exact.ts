/** Finding the examples that some words are, word for word. */

import type { Blank, Filled } from './blanks.ts';
import { OPEN_BLANKS } from './blanks.ts';
import type { Ear } from './ear.ts';
import type { Phrasing } from './examples.ts';
import { examplesOf, PHRASINGS } from './examples.ts';
import { blankEnds } from './finders.ts';
import type { Pattern, PatternPart } from './patterns.ts';
import { formatPattern, openingsOf, parsePattern, readPattern, waysThrough } from './patterns.ts';
import { indexBy, prebuilt, prebuiltMap, prepared } from './tables.ts';
import type { Utterance } from './utterance.ts';
import { ownWords, partOf, textOf } from './utterance.ts';
import { afterOneOf, isNegator, isOneOf } from './word-lists.ts';

/** An example that fits some words, and what they put in its blanks. */
export interface Fit {
  readonly phrasing: Phrasing;
  readonly filled: Filled;
}

/** How far a pattern has got through the words. */
interface Progress {
  readonly end: number;
  readonly filled: Filled;
  /** The words that were the pattern's own count in full, those in a blank's list half, and the rest not at all. */
  readonly known: number;
}

export interface Example {
  readonly phrasing: Phrasing;
  readonly pattern: Pattern;
}

/** Only the tables need them all at once. */
export const parsedExamples = prepared((ear): Example[] =>
  [...PHRASINGS.keys()].flatMap((phrasing) =>
    examplesOf(phrasing, ear.examples)
      .flatMap((text) => waysThrough(parsePattern(text, (chunk) => ownWords(ear, chunk))))
      .map((pattern) => ({ phrasing, pattern })),
  ),
);

const written = prebuilt('examples', (ear) => ({
  phrasings: parsedExamples(ear).map(({ phrasing }) => phrasing),
  texts: parsedExamples(ear).map(({ pattern }) => formatPattern(pattern)),
}));

export const phrasingOfExample = (at: number, ear: Ear): Phrasing => written(ear).phrasings[at] ?? 'unknown';

const patternAt = prepared((ear, at: number) => readPattern(written(ear).texts[at]));

/** The examples that begin with a blank, under one key. */
const ANY_WORD = '{';

const byOpening = prebuiltMap('openings', (ear) =>
  indexBy(parsedExamples(ear), ({ pattern }) =>
    openingsOf(pattern).map((word) => (word.startsWith(ANY_WORD) ? ANY_WORD : word)),
  ),
);

/** Every example that the utterance begins with, the longest and then the best known first. `isOpen` lets blanks hold any words. */
export function openingFits(utterance: Utterance, ear: Ear, isOpen = false, isWhole = false): (Fit & Progress)[] {
  const { words } = utterance;

  // Most examples can be passed over unparsed: one with no blank has to have every word that it would account for.
  const couldFit = (text: string): boolean =>
    !isWhole || text.includes(ANY_WORD) || words.every((word) => text.includes(word));
  // And no example fits without each of the words that it cannot leave out.
  const couldBeSaid = (part: PatternPart): boolean =>
    typeof part === 'string'
      ? words.includes(part)
      : 'blank' in part || part.choices.some((choice) => choice.every(couldBeSaid));

  // Hundreds of examples ask for the same blank at the same word.
  const ends = new Map<string, number[]>();

  function fill(blank: Blank, { end: at, filled, known }: Progress): Progress[] {
    const listed = ends.get(blank + at) ?? blankEnds(blank, words, at, ear);
    ends.set(blank + at, listed);
    if (listed.length === 0 && !isOpen) return [];
    const room = words.slice(at, at + (isOpen ? (OPEN_BLANKS[blank] ?? 0) : 0));
    const open = room.some((word) => isNegator(word, ear)) ? [] : room.map((_, length) => at + length + 1);
    return [...new Set([...listed, ...open])].map((end) => ({
      end,
      filled: { ...filled, [blank]: textOf(partOf(utterance, at, end)) },
      known: known + (listed.includes(end) ? (end - at) / 2 : 0),
    }));
  }

  function follow(pattern: Pattern, index: number, progress: Progress, done: (progress: Progress) => void): void {
    const part = pattern[index];
    if (part === undefined) done(progress);
    else if (typeof part === 'string') {
      if (part === words[progress.end])
        follow(pattern, index + 1, { end: progress.end + 1, filled: progress.filled, known: progress.known + 1 }, done);
    } else {
      const goOn = (further: Progress): void => follow(pattern, index + 1, further, done);
      if ('blank' in part) fill(part.blank, progress).forEach(goOn);
      else for (const choice of part.choices) follow(choice, 0, progress, goOn);
    }
  }

  const found: (Fit & Progress)[] = [];
  for (const at of [words[0] ?? '', ANY_WORD].flatMap((opening) => byOpening(ear).get(opening) ?? [])) {
    const phrasing = phrasingOfExample(at, ear);
    if (couldFit(written(ear).texts[at] ?? '') && patternAt(ear, at).every(couldBeSaid))
      follow(patternAt(ear, at), 0, { end: 0, filled: {}, known: 0 }, (progress) =>
        found.push({ phrasing, ...progress }),
      );
  }
  return found.filter(({ known }) => known > 0).sort((one, other) => other.end - one.end || other.known - one.known);
}

export const fitsOf = (utterance: Utterance, ear: Ear, isOpen = false): Fit[] =>
  openingFits(utterance, ear, isOpen, true).filter(({ end }) => end === utterance.words.length);

interface Bare {
  readonly bare: Utterance;
  readonly isSoftened: boolean;
}

/** The utterance trimmed in every way, and then the same without its particles, which may have been meant. */
export function* barerForms(utterance: Utterance, ear: Ear): Generator<Bare> {
  yield* trimmedForms(utterance, ear);
  const { words, chunks, chunkOf } = utterance;
  // "Again, again".
  if (words.length > 1 && new Set(words).size === 1) yield { bare: partOf(utterance, 0, 1), isSoftened: false };
  const isKept = (_: unknown, at: number): boolean => !isOneOf('particles', words[at] ?? '', ear);
  if (!words.every(isKept))
    yield* trimmedForms({ words: words.filter(isKept), chunks, chunkOf: chunkOf.filter(isKept) }, ear);
}

/** The utterance, and then the same without more and more of the courtesies and softeners around it. */
function* trimmedForms(utterance: Utterance, ear: Ear): Generator<Bare> {
  const { words } = utterance;
  // Each place at which it may end, and whether a softener comes after that.
  const ends = new Map([[words.length, false]]);
  for (let at = words.length - 1; at > 0; at -= 1) {
    const afterCourtesy = ends.get(afterOneOf('courtesies', words, at, ear) ?? 0);
    if (ear.wordForms.isVerbFinal && ends.has(afterOneOf('softeners', words, at, ear) ?? 0)) ends.set(at, true);
    else if (afterCourtesy !== undefined) ends.set(at, afterCourtesy);
  }
  let isSoftened = false;
  for (let start: number | undefined = 0; start !== undefined; ) {
    for (const [end, endsSoftly] of ends)
      if (end > start) yield { bare: partOf(utterance, start, end), isSoftened: isSoftened || endsSoftly };
    const afterSoftener = afterOneOf('softeners', words, start, ear);
    isSoftened ||= afterSoftener !== undefined;
    start = afterSoftener ?? afterOneOf('courtesies', words, start, ear);
  }
}
