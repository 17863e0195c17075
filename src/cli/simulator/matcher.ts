/** Matches a line against the samples of an interaction model, word for word. It understands nothing. */

import type { LanguageModel, ModelIntent, SlotValue } from '../../alexa/interaction-model.ts';
import type { Examples } from '../../hearing/examples.ts';
import { expand } from '../../hearing/patterns.ts';
import { keyOf, keyOfWords, textOf, wordsIn } from './spoken-words.ts';

export interface Filled {
  readonly name: string;
  readonly type: string;
  readonly text: string;
  /** Null for words that are not in the slot's list. */
  readonly listed: SlotValue | null;
}

export interface Matched {
  readonly intent: ModelIntent;
  readonly slots: readonly Filled[];
}

/** Null unless the line is a sample whose slots all hold listed values. */
type Matcher = (text: string) => Matched | null;

type Token = string | ModelIntent['slots'][number];

/** Alexa takes no slot value of more than 140 characters, and a sample has few words around its slots. */
const LONGEST_SAMPLE = 200;

/** Finds the value of a slot type that a phrase's key stands for. */
export type Listed = (type: string, key: string) => SlotValue | undefined;

export function listedIn(types: LanguageModel['types']): Listed {
  const byType = new Map<string, Map<string, SlotValue>>();
  for (const { name, values } of types) {
    const byKey = new Map<string, SlotValue>();
    for (const value of values)
      for (const phrase of new Set([value.name.value, ...(value.name.synonyms ?? [])])) byKey.set(keyOf(phrase), value);
    byType.set(name, byKey);
  }
  return (type, key) => byType.get(type)?.get(key);
}

/** Of several samples, the one with the fewest slots wins, and then the one with the most words of its own. */
export function createMatcher(
  { intents, types }: LanguageModel,
  builtIn: Examples['builtIn'],
  listed: Listed = listedIn(types),
): Matcher {
  const standard = new Map(Object.entries(builtIn).map(([name, phrases]) => [name, phrases.flatMap(expand)]));
  const samples = intents.flatMap((intent) =>
    [...intent.samples, ...(standard.get(intent.name) ?? [])].map((sample) => ({ intent, sample })),
  );
  const plain = new Map(
    samples.filter(({ sample }) => !sample.includes('{')).map(({ intent, sample }) => [keyOf(sample), intent]),
  );
  const templates = samples
    .filter(({ sample }) => sample.includes('{'))
    .map(({ intent, sample }) => {
      const tokens = wordsIn(sample).map(
        ({ word }): Token => intent.slots.find(({ name }) => word === `{${name.toLowerCase()}}`) ?? word,
      );
      return { intent, tokens, slotCount: tokens.filter((token) => typeof token !== 'string').length };
    })
    .sort((one, other) => one.slotCount - other.slotCount || other.tokens.length - one.tokens.length);

  return (text) => {
    if (text.length > LONGEST_SAMPLE) return null;
    const words = wordsIn(text);

    function fit(tokens: readonly Token[], index: number, at: number): Filled[] | null {
      const token = tokens[index];
      if (token === undefined) return at === words.length ? [] : null;
      if (typeof token === 'string') return token === words[at]?.word ? fit(tokens, index + 1, at + 1) : null;
      for (let end = words.length; end > at; end -= 1) {
        const value = listed(token.type, keyOfWords(words.slice(at, end)));
        const rest = value && fit(tokens, index + 1, end);
        if (value && rest) return [{ ...token, text: textOf(text, words.slice(at, end)), listed: value }, ...rest];
      }
      return null;
    }

    const whole = plain.get(keyOfWords(words));
    if (whole) return { intent: whole, slots: [] };
    for (const { intent, tokens } of templates) {
      const slots = fit(tokens, 0, 0);
      if (slots) return { intent, slots };
    }
    return null;
  };
}
