/** The shape of a language's examples. The model and the reader are both made from them. */

import type { KindWith, MEANINGS, Meaning, PlainMeaning } from './meaning.ts';
import { KINDS, traitsOf } from './meaning.ts';
import type { Subject } from './traits.ts';

type PhrasingOf<Kind extends Meaning['kind']> = {
  [One in Kind]: (typeof MEANINGS)[One] extends { phrasings: readonly (infer Name extends string)[] } ? Name : One;
}[Kind];

/** A group of examples that are read alike. Most meanings have one. */
export type Phrasing = PhrasingOf<Meaning['kind']>;

/** Patterns, such as "(give me|) a (hint|clue)" and "always use {theme}", for each phrasing of some subjects. */
export type ExamplesOf<Some extends Subject> = Readonly<
  Record<PhrasingOf<KindWith<{ subject: Some }>>, readonly string[]>
>;

/** Amazon's own intents, which bring no words. She chooses one only for a phrase that is hers word for word. */
export const BUILT_INS = {
  'AMAZON.YesIntent': 'yes',
  'AMAZON.NoIntent': 'no',
  'AMAZON.HelpIntent': 'help',
  'AMAZON.StopIntent': 'stop',
  'AMAZON.CancelIntent': 'stop',
  'AMAZON.PauseIntent': 'stop',
  'AMAZON.NavigateHomeIntent': 'stop',
  'AMAZON.ResumeIntent': 'resume',
  'AMAZON.RepeatIntent': 'repeat',
  'AMAZON.NextIntent': 'next',
  'AMAZON.MoreIntent': 'more',
  'AMAZON.StartOverIntent': 'playAgain',
  'AMAZON.FallbackIntent': 'wordless',
} as const satisfies Record<string, PlainMeaning>;

type BuiltIn = keyof typeof BUILT_INS;

/** What players say in one language. */
export interface Examples {
  readonly invocationName: string;
  /** For the model alone, since `cells/` reads moves. `flip` has the samples of `FlipIntent`, and `other` the rest. */
  readonly moves: Readonly<Record<'flip' | 'other', readonly string[]>>;
  readonly phrasings: ExamplesOf<Subject>;
  /** Stands in for what Alexa knows without being told, and stays out of the model. Only English has `MoreIntent`. */
  readonly builtIn: Readonly<Record<Exclude<BuiltIn, 'AMAZON.MoreIntent'>, readonly string[]>> &
    Readonly<Partial<Record<BuiltIn, readonly string[]>>>;
  /** Phrases that the manual, the help or the store quotes. The model lists each as it stands. */
  readonly quoted: readonly string[];
}

/** Each phrasing, and the meaning whose row names it. */
export const PHRASINGS: ReadonlyMap<Phrasing, Meaning['kind']> = new Map(
  KINDS.flatMap((kind) => (traitsOf(kind).phrasings ?? [kind]).map((name) => [name as Phrasing, kind] as const)),
);

export const kindOf = (phrasing: Phrasing): Meaning['kind'] => PHRASINGS.get(phrasing) ?? 'unknown';

/** All that the reader learns a phrasing from. */
export function examplesOf(phrasing: Phrasing, { builtIn, phrasings }: Examples): readonly string[] {
  const standard = Object.entries(BUILT_INS).flatMap(([name, kind]) =>
    kind === phrasing ? (builtIn[name as BuiltIn] ?? []) : [],
  );
  return [...standard, ...phrasings[phrasing]];
}
