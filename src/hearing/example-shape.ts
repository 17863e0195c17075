/** The shape of a language's examples. The model and the reader are both made from them. */

import type { CustomIntent, IntentName, Standard, WordIntent } from './intent-names.ts';
import { isBuiltIn, isMoveIntent } from './intent-names.ts';

/** Patterns, such as "(give me|) a (hint|clue)" and "always use {theme}", for each of some intents. */
export type ExamplesOf<Intent extends CustomIntent> = Readonly<Record<Intent, readonly string[]>>;

/** `standard` stands in for what Alexa knows without being told, and stays out of the model. `extra` is added to it. */
interface BuiltIn {
  readonly standard: readonly string[];
  readonly extra: readonly string[];
}

/** What players say in one language. */
export interface Examples {
  readonly invocationName: string;
  readonly custom: ExamplesOf<CustomIntent>;
  /** Amazon has `MoreIntent` in English only. */
  readonly builtIn: Readonly<Record<`AMAZON.${Standard}Intent`, BuiltIn>> & { readonly 'AMAZON.MoreIntent'?: BuiltIn };
}

export const wordIntentsIn = ({ builtIn, custom }: Examples): WordIntent[] =>
  Object.keys({ ...builtIn, ...custom }).filter((name): name is WordIntent => !isMoveIntent(name));

export function examplesOf(intent: IntentName, { builtIn, custom }: Examples): readonly string[] {
  if (!isBuiltIn(intent)) return custom[intent];
  const { standard = [], extra = [] } = builtIn[intent] ?? {};
  return [...standard, ...extra];
}
