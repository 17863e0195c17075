/** What every listener is given. */

import type { Move } from '../cells/move.ts';
import { hearMove } from '../cells/move.ts';
import { isFaintAtBest } from '../cells/short-cuts.ts';
import { clausesOf } from '../clauses.ts';
import type { Ear } from '../ear.ts';
import type { WordIntent } from '../intent-names.ts';
import type { Expecting, Meaning } from '../meaning.ts';
import { isNegator } from '../scoring/ideas.ts';
import type { Likeness } from '../scoring/scorer.ts';
import { mostAlike } from '../scoring/scorer.ts';
import { UNKNOWN } from '../senses.ts';
import type { Utterance } from '../utterance.ts';
import { textOf } from '../utterance.ts';

/** Below `least` a score is nothing. From `strong` it beats a clause or a doubtful cell, and from `sure` it is no guess. */
export const SCORES = { least: 0.5, strong: 0.72, sure: 0.85 };
export const WORDS_IN_A_CLAUSE = 3;

/** Some words being listened to. What takes time is worked out when a listener first asks for it. */
export interface Hearing {
  readonly utterance: Utterance;
  readonly ear: Ear;
  readonly expecting: Expecting;
  readonly isFaintAtBest: () => boolean;
  readonly move: () => Move | null;
  readonly alike: () => readonly Likeness[];
  readonly clauses: () => readonly Utterance[];
}

export function once<Value>(work: () => Value): () => Value {
  let done: { readonly value: Value } | undefined;
  return () => {
    done ??= { value: work() };
    return done.value;
  };
}

export function hearingOf(utterance: Utterance, ear: Ear, expecting: Expecting): Hearing {
  return {
    utterance,
    ear,
    expecting,
    isFaintAtBest: once(() => isFaintAtBest(textOf(utterance), ear)),
    move: once(() => hearMove(textOf(utterance), ear.lexicon)),
    alike: once(() => mostAlike(utterance, ear)),
    clauses: once(() => clausesOf(utterance, ear)),
  };
}

/** Where no question is open, nothing is likened to an answer. */
export const likenessOf = ({ alike, expecting }: Hearing): Likeness | undefined =>
  alike().find(({ intent }) => expecting !== null || !ANSWERS.includes(intent));

export const scoreOf = (hearing: Hearing): number => likenessOf(hearing)?.score ?? 0;

export type Listener = (hearing: Hearing) => Meaning | null;

export const ANSWERS: readonly WordIntent[] = ['AMAZON.YesIntent', 'AMAZON.NoIntent', 'GoAheadIntent'];

export function listen(hearing: Hearing, listeners: readonly Listener[]): Meaning {
  for (const listener of listeners) {
    const meaning = listener(hearing);
    if (meaning) return meaning;
  }
  return UNKNOWN;
}

export const hasNegator = ({ words }: Utterance, ear: Ear): boolean => words.some((word) => isNegator(word, ear));
