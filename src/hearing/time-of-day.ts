/** A time of day as people say it. Its numbers and its words may come in any order that a language has. */

import type { HeardTime } from './details.ts';
import type { Ear } from './ear.ts';
import type { Found } from './glossary.ts';
import { findAt } from './glossary.ts';
import { numberAt } from './numbers.ts';
import { expandAll } from './patterns.ts';
import { prebuiltMap } from './tables.ts';
import type { Phrases } from './text.ts';
import type { DayPart, Link } from './time-words.ts';
import { keyOf, utteranceOf } from './utterance.ts';

type Piece =
  | { readonly digits: string }
  | { readonly dayPart: DayPart }
  | { readonly offset: number }
  | { readonly link: Link }
  | { readonly idle: 'anywhere' | 'inAnswer' };

const MOST_PIECES = 8;

const pieces = prebuiltMap<Piece>('times', (ear) => {
  const { dayParts, hours, offsets, links, idle, leads } = ear.vocabulary.times;
  const listed = (lists: Readonly<Record<string, Phrases>>, pieceOf: (key: string) => Piece): [string, Piece][] =>
    Object.entries(lists).flatMap(([key, list]) =>
      expandAll(list).map((phrase): [string, Piece] => [keyOf(phrase, ear), pieceOf(key)]),
    );
  return [
    ...listed({ leads }, () => ({ idle: 'inAnswer' })),
    ...listed({ idle }, () => ({ idle: 'anywhere' })),
    ...listed(dayParts, (key) => ({ dayPart: key as DayPart })),
    ...listed(hours, (digits) => ({ digits })),
    ...listed(offsets, (key) => ({ offset: Number(key) })),
    ...listed(links, (key) => ({ link: key as Link })),
  ];
});

function pieceAt(words: readonly string[], at: number, ear: Ear): Found<Piece> | undefined {
  const [word, number] = [findAt(pieces(ear), words, at)[0], numberAt(words, at, ear)];
  return number && number.end > (word?.end ?? 0) ? { value: { digits: number.value }, end: number.end } : word;
}

/** The longest time that begins at a position. */
export function timeAt(words: readonly string[], at: number, ear: Ear, isAnswer = false): Found<HeardTime> | undefined {
  const said: Piece[] = [];
  let longest: Found<HeardTime> | undefined;
  for (let next = pieceAt(words, at, ear); next && said.length < MOST_PIECES; next = pieceAt(words, next.end, ear)) {
    const piece = next.value;
    if ('idle' in piece && piece.idle === 'inAnswer' && !isAnswer) break;
    said.push(piece);
    // The "to" of "at eight to play" is no link.
    const time = 'link' in piece ? null : timeOf(said);
    if (time) longest = { value: time, end: next.end };
  }
  return longest;
}

/** The time that some text is, or none of one. */
export const timeIn = (text: string | undefined, ear: Ear): HeardTime =>
  timeAt(utteranceOf(text ?? '', ear).words, 0, ear)?.value ?? {};

/** Null for what is no time, such as 25 o'clock. */
function timeOf(said: readonly Piece[]): HeardTime | null {
  const numbers = said.flatMap((piece) => ('digits' in piece ? hourAndMinutes(piece.digits) : []));
  const dayPart = said.findLast((piece) => 'dayPart' in piece)?.dayPart;
  const offset = said.find((piece) => 'offset' in piece)?.offset;
  const link = said.find((piece) => 'link' in piece)?.link;
  if (numbers.length === 0) return dayPart && !offset && !link ? { dayPart } : null;
  if (numbers.length > 2 || (link && numbers.length < 2)) return null;

  const [hourSaid = '', minutesSaid = '0'] = link === 'past' || link === 'to' ? numbers.toReversed() : numbers;
  const [hour, minutes] = [Number(hourSaid), Number(minutesSaid)];
  if (hour > 24 || minutes > 59) return null;
  const total = 60 * hour + (offset ?? 0) + (link === 'to' || link === 'less' ? -minutes : minutes);
  const [onClock, minute] = [Math.floor((total + 1440) / 60) % 24, (total + 1440) % 60];
  // "Quarter to one" is on the dial, and "08:30" on a clock of 24 hours.
  if (hour === 1 && onClock === 0) return { hour: 12, minute, ...(dayPart && { dayPart }) };
  const part = dayPart ?? (hourSaid.startsWith('0') ? 'morning' : undefined);
  return { hour: onClock, minute, ...(part && { dayPart: part }) };
}

/** A recogniser may run them together: 830. */
const hourAndMinutes = (digits: string): string[] =>
  digits.length > 2 ? [digits.slice(0, -2), digits.slice(-2)] : [digits];
