/** The names of people, which are whatever was heard. */

import type { GameRequest } from '../engine/commands.ts';
import { strengthOf } from './cells/heard.ts';
import { hearMove } from './cells/move.ts';
import type { Ear } from './ear.ts';
import { formsOf } from './exact-forms.ts';
import type { WordIntent } from './intent-names.ts';
import type { HeardName } from './meaning.ts';
import { isStopWord } from './scoring/ideas.ts';
import { areFamiliar } from './scoring/weights.ts';
import { digitsAt, termIn, termsAt } from './slot-finders.ts';
import type { Said } from './slot-types.ts';
import type { Utterance } from './utterance.ts';
import { partOf, textOf, utteranceOf } from './utterance.ts';

const MOST_LETTERS = 20;

const trimmed = (text: string): string => text.replace(/^[\s,"\u201c\xa1\xbf]+|[\s.,!?"\u201d]{1,9}$/g, '');

/** Words that can as well describe something: "this is fine", "this is hard", "this is wrong". */
const DESCRIBING: readonly WordIntent[] = [
  'GoAheadIntent',
  'AMAZON.YesIntent',
  'AMAZON.NoIntent',
  'LoneWordIntent',
  'UndoIntent',
  'EasierIntent',
  'HarderIntent',
  'CheerIntent',
  'GroanIntent',
  'CatchAllIntent',
];

function isGameWord(name: string, ear: Ear): boolean {
  const move = hearMove(name, ear.lexicon);
  const utterance = utteranceOf(name, ear);
  const isNumber = digitsAt(utterance.words, 0, ear)?.end === utterance.words.length;
  return isNumber || (move !== null && strengthOf(move.heard) === 'sure') || formsOf(utterance, ear).length > 0;
}

export function hearName(text: string | undefined, ear: Ear): HeardName {
  const name = trimmed(text ?? '').normalize('NFC');
  const letters = name.match(/\p{L}/gu)?.length ?? 0;
  if (letters > MOST_LETTERS || name.length > 2 * MOST_LETTERS) return { fault: 'tooLong' };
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
    (words.some((word) => isStopWord(word, ear)) || areFamiliar(words, ear));
  return !isTalk || isGameWord(text, ear);
}

/** "This is tough" introduces nobody. */
export function couldBeIntroduced(text: string, ear: Ear): boolean {
  if (text === '' || hasSymbol(text) || termIn('NAME', text, ear) !== undefined) return true;
  const utterance = utteranceOf(text, ear);
  if (formsOf(utterance, ear, { among: DESCRIBING }).length > 0) return false;
  return isGameWord(text, ear) || (couldBeName(text, ear) && !areFamiliar(utterance.words, ear));
}

/** The "me" of "remove me". */
export const isOneself = (text: string, ear: Ear): boolean =>
  formsOf(utteranceOf(text, ear), ear, { among: ['JustMeIntent'] }).length > 0;

/** "Play with Emma and Dad". Themes and commands are nobody's names, and nor is a list of cards. */
export function hearParty({ name, secondName, thirdName, fourthName, fifthName }: Said, ear: Ear): GameRequest | null {
  const given = [name, secondName, thirdName, fourthName, fifthName].flatMap((text) => text ?? []);
  const cards = given.filter((text) => termIn('CARD', text, ear) && !termIn('NAME', text, ear));
  if (2 * cards.length >= given.length) return null;
  const names = given.flatMap((text) => {
    const heard = hearName(text, ear);
    return 'name' in heard && couldBeName(text, ear) ? heard.name : [];
  });
  if (names.length === 0 || new Set(names).size < given.length) return null;
  return names.length === 1 ? { players: 2 } : { mode: 'PARTY', players: names.length, names };
}

/** Two listed names anywhere in a breath: "I'm Sam and she's Lucy". */
export function partyNamedIn(utterance: Utterance, ear: Ear): GameRequest | null {
  const names: string[] = [];
  for (let at = 0; at < utterance.words.length; ) {
    const end = termsAt('NAME', utterance.words, at, ear)[0]?.end;
    if (end && !isStopWord(utterance.words[at] ?? '', ear)) names.push(textOf(partOf(utterance, at, end)));
    at = end ?? at + 1;
  }
  return names.length === 2 ? hearParty({ name: names[0], secondName: names[1] }, ear) : null;
}

/** "Max, be quiet" is for Max. A name that is also a word of the examples, such as "will", is no sign. */
export const isToSomeone = ({ words }: Utterance, ear: Ear): boolean =>
  termsAt('NAME', words, 0, ear).length > 0 && !areFamiliar(words.slice(0, 1), ear);
