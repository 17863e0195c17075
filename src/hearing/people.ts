/** The names of people, which are whatever was heard. */

import type { GameRequest } from '../engine/commands.ts';
import type { SeatChange } from '../engine/events.ts';
import { LONGEST_NAME } from '../engine/player/given-name.ts';
import type { Filled } from './blanks.ts';
import { hearMove } from './cells/move.ts';
import { strengthOf } from './cells/target.ts';
import type { HeardName } from './details.ts';
import type { Ear } from './ear.ts';
import type { Fit } from './exact.ts';
import { fitsOf } from './exact.ts';
import { kindOf } from './examples.ts';
import { termIn } from './finders.ts';
import type { Meaning } from './meaning.ts';
import { traitsOf, UNKNOWN } from './meaning.ts';
import { digitsAt } from './numbers.ts';
import { isFamiliar } from './scoring/weights.ts';
import { phrasesIn } from './text.ts';
import { utteranceOf } from './utterance.ts';
import { isStopWord } from './word-lists.ts';

const trimmed = (text: string): string => text.replace(/^[\s,"\u201c\xa1\xbf]+|[\s\p{Term}"\u201d]{1,9}$/gu, '');

function isGameWord(name: string, ear: Ear): boolean {
  const move = hearMove(name, ear);
  const utterance = utteranceOf(name, ear);
  const isNumber = digitsAt(utterance.words, 0, ear)?.end === utterance.words.length;
  return isNumber || (move !== null && strengthOf(move.target) === 'sure') || fitsOf(utterance, ear).length > 0;
}

export function hearName(text: string | undefined, ear: Ear): HeardName {
  const name = trimmed(text ?? '').normalize('NFC');
  const letters = name.match(/\p{L}/gu)?.length ?? 0;
  if (letters > LONGEST_NAME || name.length > 2 * LONGEST_NAME) return { fault: 'tooLong' };
  if (!/[\p{L}\d]/u.test(name)) return { fault: 'missing' };
  return termIn('NAME', name, ear) === undefined && isGameWord(name, ear) ? { fault: 'gameWord' } : { name };
}

/** Nobody can say these, so what has one was typed as a name, whatever its words. */
const hasSymbol = (text: string): boolean => /[&<>]/.test(text);

/** "Will" may be a name, but "a taxi" and "too big" are talk. */
export function couldBeName(text: string, ear: Ear): boolean {
  const { words, chunks } = utteranceOf(text, ear);
  const isTalk =
    chunks.length > 1 &&
    !hasSymbol(text) &&
    termIn('NAME', text, ear) === undefined &&
    (words.some((word) => isStopWord(word, ear)) || words.every((word) => isFamiliar(word, ear)));
  return !isTalk || isGameWord(text, ear);
}

/** "This is tough" introduces nobody. */
export function couldBeIntroduced(text: string, ear: Ear): boolean {
  if (text === '' || hasSymbol(text) || termIn('NAME', text, ear) !== undefined) return true;
  const utterance = utteranceOf(text, ear);
  // An answer, an interjection or a kind of game can as well describe something: "this is fine", "this is hard".
  const describes = ({ phrasing }: Fit): boolean => {
    const { role, stake } = traitsOf(kindOf(phrasing));
    return stake === 'game' || role !== undefined;
  };
  if (fitsOf(utterance, ear).some(describes)) return false;
  return isGameWord(text, ear) || (couldBeName(text, ear) && !utterance.words.every((word) => isFamiliar(word, ear)));
}

/** The "me" of "remove me". */
export const isOneself = (text: string, ear: Ear): boolean =>
  fitsOf(utteranceOf(text, ear), ear).some(({ phrasing }) => phrasing === 'justMe');

/** "Play with Emma and Dad". Themes and commands are nobody's names, and nor is a list of cards. */
export function hearParty(
  { name, secondName, thirdName, fourthName, fifthName, sixthName, seventhName }: Filled,
  ear: Ear,
): GameRequest | null {
  const given = [name, secondName, thirdName, fourthName, fifthName, sixthName, seventhName].flatMap(
    (text) => text ?? [],
  );
  const cards = given.filter((text) => termIn('CARD', text, ear) && !termIn('NAME', text, ear));
  if (2 * cards.length >= given.length) return null;
  const names = given.flatMap((text) => {
    const heard = hearName(text, ear);
    return 'name' in heard && couldBeName(text, ear) ? heard.name : [];
  });
  if (names.length === 0 || new Set(names).size < given.length) return null;
  return names.length === 1 ? { players: 2 } : { mode: 'PARTY', players: names.length, names };
}

/** "Skip Sam", "skip player two", or with no blank, "skip my turn". */
export function aboutSeat(change: SeatChange, { givenName, seat = givenName }: Filled, ear: Ear): Meaning {
  if (seat === undefined) return { kind: 'changeSeat', change, who: null };
  const number = Number(termIn('SEAT', seat, ear));
  if (number) return { kind: 'changeSeat', change, who: { seat: number - 1 } };
  const ending = phrasesIn(ear.vocabulary.nameEndings).find((one) => trimmed(seat).endsWith(one)) ?? '';
  const name = ending ? trimmed(seat).slice(0, -ending.length) : seat;
  const who = hearName(name, ear);
  return 'name' in who && couldBeIntroduced(name, ear) ? { kind: 'changeSeat', change, who } : UNKNOWN;
}
