/**
 * Numbers as people say them and recognisers write them. Number words are matched letter by letter, whatever the spaces,
 * so "vierundzwanzig", "vier und zwanzig" and "千百七十" need no rule of their own.
 */

import type { Ear } from './ear.ts';
import type { Found } from './glossary.ts';
import { expandAll } from './patterns.ts';
import { prebuiltMap } from './tables.ts';
import type { Phrases } from './text.ts';
import { isNumeral } from './text.ts';
import { keyOf } from './utterance.ts';

/** A number word's value, or what another word does. A `soundAlike` and a `repeat` count in a code alone. */
type Piece = readonly ['number' | 'soundAlike' | 'repeat' | 'joiner', number];

const LONGEST_PIECE = 24;
const SMALLEST_SCALE = 100;

const pieces = prebuiltMap<Piece>('numbers', (ear) => {
  const { words, soundAlikes, repeats, joiners } = ear.vocabulary.numbers;
  const listed = (kind: Piece[0], lists: Readonly<Record<number, Phrases>>): [string, Piece][] =>
    Object.entries(lists).flatMap(([value, list]) =>
      expandAll(list).map((phrase): [string, Piece] => [keyOf(phrase, ear).replaceAll(' ', ''), [kind, Number(value)]]),
    );
  return [
    ...listed('soundAlike', soundAlikes),
    ...listed('joiner', [joiners]),
    ...listed('repeat', repeats),
    ...listed('number', words),
  ];
});

/** Pieces that end where a word does. */
function piecesAt(words: readonly string[], at: number, ear: Ear): Found<Piece[]> | undefined {
  const rest = words.slice(at);
  const letters = rest.join('');
  const wordEnds = rest.map((_, last) => rest.slice(0, last + 1).join('').length);
  function from(start: number): Found<Piece[]> | undefined {
    for (let end = Math.min(letters.length, start + LONGEST_PIECE); end > start; end -= 1) {
      const piece = pieces(ear).get(letters.slice(start, end));
      const last = wordEnds.indexOf(end);
      // Only true number words are run together, or "often" would be oh and ten.
      if (!piece || (piece[0] === 'soundAlike' && (start > 0 || last !== 0))) continue;
      const more = last >= 0 ? { value: [], end: at + last + 1 } : from(end);
      if (more) return { value: [piece, ...more.value], end: more.end };
    }
    return undefined;
  }
  return from(0);
}

const isScale = (number: number): boolean => number >= SMALLEST_SCALE && /^10+$/.test(String(number));

/** What a number and the word after it make: one number, or two where the word begins another, as in "twelve thirty". */
function followed(number: number, next: number): number[] {
  if (next === 0) return [number, next];
  const [times, lastDigit] = [number % next, number % 10];
  if (isScale(next) && times > 0) {
    // A second "thousand" begins the second half of a code: "one thousand and seventy, two thousand".
    const isSecond = Math.floor(number / next) % (next === SMALLEST_SCALE ? 10 : 1000) > 0;
    return isSecond ? [number - lastDigit, Math.max(1, lastDigit) * next] : [number - times + times * next];
  }
  const hasRoom = number % SMALLEST_SCALE === 0 && number % 10 ** String(next).length === 0;
  return hasRoom ? [number + next] : [number, next];
}

/** The numbers that follow one another from a position, each as its digits and with the position after it. */
function numbersAt(words: readonly string[], start: number, ear: Ear, isCode: boolean): Found<string>[] {
  const numbers: Found<string>[] = [];
  let [at, repeats, isJoined] = [start, 1, false];
  while (at < words.length) {
    const word = words[at] ?? '';
    const found = isNumeral(word)
      ? { value: [['number', Number(word)] as const], end: at + 1 }
      : piecesAt(words, at, ear);
    if (!found) break;
    for (const [kind, value] of found.value) {
      const before = Number(numbers.at(-1)?.value ?? 0);
      if (kind === 'joiner' ? before < SMALLEST_SCALE : kind !== 'number' && !isCode) return numbers;
      if (kind === 'joiner') isJoined = true;
      else if (kind === 'repeat') repeats = value;
      else {
        const mayGoOn = repeats === 1 && !isNumeral(word) && before > 0;
        const made = mayGoOn
          ? followed(before, value).map(String)
          : [(isNumeral(word) ? word : String(value)).repeat(repeats)];
        if (isJoined && (!mayGoOn || made.length > 1)) return numbers;
        const ends = [mayGoOn ? numbers.pop()?.end : undefined, found.end].slice(-made.length);
        numbers.push(...made.map((digits, index) => ({ value: digits, end: ends[index] ?? found.end })));
        [repeats, isJoined] = [1, false];
      }
    }
    at = found.end;
  }
  return numbers;
}

/** One number, in digits or in words, as its digits. */
export const numberAt = (words: readonly string[], at: number, ear: Ear): Found<string> | undefined =>
  numbersAt(words, at, ear, false)[0];

/** As many digits as follow one another: "four oh seven", "12 34", "double five", "one to three for". */
export function digitsAt(words: readonly string[], at: number, ear: Ear): Found<string> | undefined {
  const numbers = numbersAt(words, at, ear, true);
  const last = numbers.at(-1);
  return last && { value: numbers.map(({ value }) => value).join(''), end: last.end };
}
