import type { Cell, Column } from '../engine/game/cell.ts';
import type { CardId } from '../engine/game/themes.ts';
import type { LanguageId } from '../engine/game/words.ts';
import type { Mark, Script } from './script.ts';
import { LATIN_SCRIPT } from './script.ts';

export const SOUNDS = ['match', 'win', 'loss', 'wipe'] as const;
export type Sound = (typeof SOUNDS)[number];

/** Text is always just text. Whatever a voice has to treat specially is a part of its own. */
export type Part =
  | string
  | { readonly mark: Mark }
  | { readonly cell: Cell }
  | { readonly column: Column }
  | { readonly sound: Sound }
  | { readonly pauseMs: number }
  /** A word of another language. */
  | { readonly language: LanguageId; readonly name: string }
  /** A card of the Sounds theme, whose name stands in where its clip cannot be played. */
  | { readonly clip: CardId; readonly name: string };
export type Speech = readonly Part[];

/** How a reply ends while the microphone stays open: a short question, and a fuller one for silence. */
export interface Prompt {
  readonly cue: Speech;
  readonly reprompt: Speech;
  /** The cue when it has to be asked again, if that is shorter. */
  readonly again?: Speech;
}

export type Words = Speech | string | number;
type Optional = Words | false | null | undefined;

/** The forms of a frequent line. */
export type Forms<T = Words> = readonly [T, ...T[]];

export const SILENCE: Speech = [];

export const PAUSE: Speech = [{ pauseMs: 500 }];

export const cell = (name: Cell): Speech => [{ cell: name }];
export const column = (name: Column): Speech => [{ column: name }];
export const sound = (name: Sound): Speech => [{ sound: name }];

const mark = (name: Mark): Speech => [{ mark: name }];

export const toSpeech = (words: Words): Speech => (typeof words === 'object' ? words : [String(words)]);

export function say(text: TemplateStringsArray, ...values: Words[]): Speech {
  return text.flatMap((piece, index) => [piece, ...toSpeech(values[index] ?? '')]).filter((part) => part !== '');
}

export function joined(items: readonly Words[], separator: Words): Speech {
  return items.flatMap((item, index) => [...(index === 0 ? [] : toSpeech(separator)), ...toSpeech(item)]);
}

export const parted = (items: readonly Words[], by: Mark): Speech => joined(items, mark(by));

/** A sentence with no verb, which needs no language: "B3, lion." */
export const statement = (...phrases: Words[]): Speech => say`${parted(phrases, 'comma')}${mark('stop')}`;

/** "Animals: tame and wild." */
export const labelled = (label: Words, words: Words): Speech => statement(parted([label, words], 'colon'));

/** One after another, leaving out those that do not apply. */
export function sentences(...items: Optional[]): Speech {
  const present = items.flatMap((item) => (item ? [toSpeech(item)] : [])).filter((speech) => speech.length > 0);
  return parted(present, 'space');
}

/** Sentences a few at a time. A lone last one joins the portion before it. */
export function portionsOf(items: readonly Words[], size: number): Speech[] {
  if (items.length <= size + 1) return items.length > 0 ? [sentences(...items)] : [];
  return [sentences(...items.slice(0, size)), ...portionsOf(items.slice(size), size)];
}

export const capitalized: Script['opening'] = LATIN_SCRIPT.opening;

/** The same for speech that may open with a card's name. */
export const opening = ([first = '', ...rest]: Speech): Speech => [
  typeof first === 'string' ? capitalized(first) : first,
  ...rest,
];

/** Varies by a count and not by chance, so that a retried request is answered in the same words. */
export const varied = <T>(count: number, forms: Forms<T>): T => forms[count % forms.length] ?? forms[0];

/** A reprompt that gives some help and then asks again. */
export function asking(cue: Words, help?: Words, again: Words = cue): Prompt {
  return { cue: toSpeech(cue), reprompt: sentences(help, again), again: toSpeech(again) };
}

export function toText(words: Words, { marks }: Script = LATIN_SCRIPT): string {
  const texts = toSpeech(words).map((part) => {
    if (typeof part === 'string') return part;
    if ('mark' in part) return marks[part.mark];
    return 'cell' in part ? part.cell : 'column' in part ? part.column : 'name' in part ? part.name : '';
  });
  return texts.join('').replace(/ +/g, ' ').trim();
}

/** A plain card in the Alexa app, for what is hard to take in by ear. */
export interface AppCard {
  readonly title: string;
  readonly text: string;
}

const groupsOf = (digits: string): string[] => digits.match(/.{1,4}/g) ?? [];

export const writtenCode = (digits: string): string => groupsOf(digits).join(' ');

/** Digit by digit, with time after each four to write them down. It ends its sentence. */
export function spokenCode(digits: string): Speech {
  const groups = groupsOf(digits).map(
    (group, at, all) => say`${parted([...group], 'apart')}${mark(at < all.length - 1 ? 'comma' : 'stop')}${PAUSE}`,
  );
  return sentences(...groups);
}
