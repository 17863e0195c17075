/** Exact forms: words that are one of the examples from first to last. */

import type { Ear } from './ear.ts';
import { examplesOf, wordIntentsIn } from './example-shape.ts';
import type { WordIntent } from './intent-names.ts';
import type { Pattern } from './patterns.ts';
import { formatPattern, openingsOf, parsePattern, readPattern, waysThrough } from './patterns.ts';
import { isNegator } from './scoring/ideas.ts';
import { slotEnds } from './slot-finders.ts';
import type { Said, SlotName } from './slot-types.ts';
import { indexBy, prebuilt, prebuiltMap, prepared } from './tables.ts';
import type { Utterance } from './utterance.ts';
import { afterOneOf, isOneOf, ownWords, partOf, textOf } from './utterance.ts';

export interface Form {
  readonly intent: WordIntent;
  readonly said: Said;
}

/** How far a pattern has got through the words. */
interface Fit {
  readonly end: number;
  readonly said: Said;
  /** The words that were the pattern's own count in full, those in a slot's list half, and the rest not at all. */
  readonly known: number;
}

/** The slots that can hold words which no list has, and how many. */
const OPEN_SLOTS: Partial<Record<SlotName, number>> = {
  first: 3,
  row: 1,
  column: 1,
  difficulty: 1,
  theme: 2,
  name: 4,
  secondName: 2,
  thirdName: 2,
  fourthName: 2,
  fifthName: 2,
};

export interface Example {
  readonly intent: WordIntent;
  readonly pattern: Pattern;
}

/** Only the tables need them all at once. */
export const parsedExamples = prepared((ear): Example[] =>
  wordIntentsIn(ear.examples).flatMap((intent) =>
    examplesOf(intent, ear.examples)
      .flatMap((text) => waysThrough(parsePattern(text, (chunk) => ownWords(ear, chunk))))
      .map((pattern) => ({ intent, pattern })),
  ),
);

const forms = prebuilt('forms', (ear) => {
  const intents = wordIntentsIn(ear.examples);
  const examples = parsedExamples(ear);
  return {
    intents,
    intentOf: examples.map(({ intent }) => intents.indexOf(intent)),
    texts: examples.map(({ pattern }) => formatPattern(pattern)),
  };
});

export function intentOfExample(at: number, ear: Ear): WordIntent {
  const { intents, intentOf } = forms(ear);
  return intents[intentOf[at] ?? -1] ?? 'CatchAllIntent';
}

const patternAt = prepared((ear, at: number) => readPattern(forms(ear).texts[at]));

/** The examples that begin with a slot, under one key. */
const ANY_WORD = '{';

const byOpening = prebuiltMap('openings', (ear) =>
  indexBy(parsedExamples(ear), ({ pattern }) =>
    openingsOf(pattern).map((word) => (word.startsWith(ANY_WORD) ? ANY_WORD : word)),
  ),
);

export interface Search {
  /** All of them, unless given. */
  readonly among?: readonly WordIntent[];
  /** Whether slots may hold unknown words. */
  readonly isOpen?: boolean;
}

/** Every example that the utterance begins with, the longest and then the best known first. */
export function openingForms(
  utterance: Utterance,
  ear: Ear,
  { among, isOpen }: Search = {},
  isWhole = false,
): (Form & Fit)[] {
  const { words } = utterance;

  // Most examples can be passed over unparsed: one with no slot has to have every word that it would account for.
  const couldFit = (text: string): boolean =>
    !isWhole || text.includes(ANY_WORD) || words.every((word) => text.includes(word));

  function fill(slot: SlotName, { end: at, said, known }: Fit): Fit[] {
    const listed = slotEnds(slot, words, at, ear);
    const room = words.slice(at, at + (isOpen ? (OPEN_SLOTS[slot] ?? 0) : 0));
    const open = room.some((word) => isNegator(word, ear)) ? [] : room.map((_, length) => at + length + 1);
    return [...new Set([...listed, ...open])].map((end) => ({
      end,
      said: { ...said, [slot]: textOf(partOf(utterance, at, end)) },
      known: known + (listed.includes(end) ? (end - at) / 2 : 0),
    }));
  }

  function follow(pattern: Pattern, index: number, fit: Fit, done: (fit: Fit) => void): void {
    const part = pattern[index];
    if (part === undefined) done(fit);
    else if (typeof part === 'string') {
      if (part === words[fit.end])
        follow(pattern, index + 1, { end: fit.end + 1, said: fit.said, known: fit.known + 1 }, done);
    } else {
      const goOn = (further: Fit): void => follow(pattern, index + 1, further, done);
      if ('slot' in part) fill(part.slot, fit).forEach(goOn);
      else for (const choice of part.choices) follow(choice, 0, fit, goOn);
    }
  }

  const found: (Form & Fit)[] = [];
  const { intents, intentOf, texts } = forms(ear);
  for (const at of [words[0] ?? '', ANY_WORD].flatMap((opening) => byOpening(ear).get(opening) ?? [])) {
    const intent = intents[intentOf[at] ?? -1];
    if (intent && among?.includes(intent) !== false && couldFit(texts[at] ?? ''))
      follow(patternAt(ear, at), 0, { end: 0, said: {}, known: 0 }, (fit) => found.push({ intent, ...fit }));
  }
  return found.filter(({ known }) => known > 0).sort((one, other) => other.end - one.end || other.known - one.known);
}

export const formsOf = (utterance: Utterance, ear: Ear, search?: Search): Form[] =>
  openingForms(utterance, ear, search, true).filter(({ end }) => end === utterance.words.length);

interface Bare {
  readonly bare: Utterance;
  readonly isSoftened: boolean;
}

/** The utterance trimmed in every way, and then the same without its particles, which may have been meant. */
export function* barerForms(utterance: Utterance, ear: Ear): Generator<Bare> {
  yield* trimmedForms(utterance, ear);
  const { words, chunks, chunkOf } = utterance;
  const isKept = (_: unknown, at: number): boolean => !isOneOf('particles', words[at] ?? '', ear);
  if (!words.every(isKept))
    yield* trimmedForms({ words: words.filter(isKept), chunks, chunkOf: chunkOf.filter(isKept) }, ear);
}

/** The utterance, and then the same without more and more of the courtesies and softeners around it. */
function* trimmedForms(utterance: Utterance, ear: Ear): Generator<Bare> {
  const { words } = utterance;
  const ends = [words.length];
  for (let at = words.length - 1; at > 0; at -= 1)
    if (ends.includes(afterOneOf('courtesies', words, at, ear) ?? 0)) ends.push(at);
  let isSoftened = false;
  for (let start: number | undefined = 0; start !== undefined; ) {
    for (const end of ends) if (end > start) yield { bare: partOf(utterance, start, end), isSoftened };
    const afterSoftener = afterOneOf('softeners', words, start, ear);
    isSoftened ||= afterSoftener !== undefined;
    start = afterSoftener ?? afterOneOf('courtesies', words, start, ear);
  }
}
