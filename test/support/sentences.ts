/**
 * Lets a test name the sentence that it expects, so that it holds however the sentence is worded. In a pattern,
 * `{hints.left}` is that English sentence in any of its forms, `{hints.left: 3}` the same with a 3 among what it was
 * given, `{offers.first.again}` a question as it is asked again, and "…" any words. All else stands for itself.
 */
import { ENGLISH } from '../../src/language/en/index.ts';
import { toText } from '../../src/language/speech.ts';

export interface Worded {
  readonly name: string;
  readonly text: string;
  readonly given: readonly unknown[];
}

const fixed: Worded[] = [];
const names = new Set<string>();
const calls: { name: string; words: unknown; given: unknown[] }[] = [];

const isSpeech = (words) =>
  words.some((part) => (typeof part === 'string' ? /^\s|[^.!?]$/.test(part) : !Array.isArray(part)));

/** A sentence is words, a list of forms, or a prompt, whose cue goes by the sentence's own name. */
function formsOf(name: string, words, given = []): Worded[] {
  if (words === null || words === undefined) return [];
  if (typeof words !== 'object' || (Array.isArray(words) && isSpeech(words)))
    return [{ name, text: toText(words), given }];
  if (Array.isArray(words)) return words.flatMap((form) => formsOf(name, form, given));
  return Object.entries(words).flatMap(([key, part]) => formsOf(key === 'cue' ? name : `${name}.${key}`, part, given));
}

/** Notes each call of a sentence, and changes nothing that it says. */
function watch(group, prefix = '') {
  for (const [key, entry] of Object.entries(group)) {
    const name = prefix + key;
    names.add(name);
    if (typeof entry === 'function')
      group[key] = (...given) => {
        calls.push({ name, words: entry(...given), given });
        return calls.at(-1).words;
      };
    else if (typeof entry === 'object' && !Array.isArray(entry) && !('cue' in entry)) watch(entry, `${name}.`);
    else fixed.push(...formsOf(name, entry));
  }
}

const { script: _, ...groups } = ENGLISH.says;
watch(groups);

export const forgetSentences = () => void calls.splice(0);

/** All that could have been heard in this test. */
export const wordedSoFar = (): Worded[] =>
  [...fixed, ...calls.flatMap(({ name, words, given }) => formsOf(name, words, given))].filter(({ text }) => text);

/** In order. A flag that is set goes by its name, and so does a fixed sentence. */
export function valuesIn(given): string[] {
  if (typeof given !== 'object' || given === null)
    return [fixed.find(({ text }) => text === given)?.name ?? String(given)];
  return Object.entries(given).flatMap(([key, value]) =>
    value === true && !Array.isArray(given) ? key : valuesIn(value),
  );
}

const escaped = (text: string) => text.replace(/[.*+?^$(){}|[\]\\]/g, '\\$&');
/** A sentence may or may not open with a capital. */
const inEitherCase = ([first, ...rest]: string) =>
  `(?:${escaped(first.toUpperCase())}|${escaped(first.toLowerCase())})${escaped(rest.join(''))}`;

function sentenceSource(reference: string, worded: readonly Worded[]): string {
  const [name, listed] = reference.split(/: (.*)/);
  if (!names.has(name.replace(/\.(again|reprompt)$/, '')) && !names.has(name))
    throw new Error(`There is no sentence ${name}`);
  const wanted = listed?.split(', ') ?? [];
  const wasGiven = ({ given }) =>
    valuesIn(given).reduce((at, value) => at + Number(value === wanted[at]), 0) === wanted.length;
  const texts = new Set(worded.filter((one) => one.name === name && wasGiven(one)).map(({ text }) => text));
  return texts.size > 0 ? `(?:${[...texts].map(inEitherCase).join('|')})` : '(?!)';
}

/** Whether what was heard is the pattern, from its first word to its last. */
export function isWordedAs(heard: string, pattern: string): boolean {
  const worded = pattern.includes('{') ? wordedSoFar() : [];
  const sourceOf = (piece: string) =>
    piece
      .trim()
      .split(/\{(.+?)\}/)
      .map((part, at) => (at % 2 ? sentenceSource(part, worded) : escaped(part)))
      .join('');
  return new RegExp(`^${pattern.split('…').map(sourceOf).join('.*')}$`).test(heard);
}

function verdict(heard: string, pattern: string) {
  const pass = isWordedAs(heard, pattern);
  return { pass, message: () => `expected ${JSON.stringify(heard)} ${pass ? 'not ' : ''}to be ${pattern}` };
}

/** `toSay` is about a whole reply, and `toTell` about any part of it. */
export const SENTENCE_MATCHERS = {
  toSay: verdict,
  toTell: (heard: string, pattern: string) => verdict(heard, `… ${pattern} …`),
};
