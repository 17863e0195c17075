/** Reads whatever words arrive. `LISTENERS` is the order of listening, and the first to hear something is believed. */

import { hearMove } from './cells/move.ts';
import type { Ear } from './ear.ts';
import {
  answerAlone,
  answerAndMore,
  closingAnswer,
  expectedAnswer,
  expectedName,
  likeAnAnswer,
  unaskedNo,
} from './listening/answers.ts';
import type { Listener } from './listening/hearing.ts';
import { hearingOf, listen, once, SCORES } from './listening/hearing.ts';
import {
  formAmong,
  gameInstead,
  gameWished,
  lastClause,
  moveThatIs,
  openOrder,
  scoreFrom,
  withWhatElseIsNamed,
} from './listening/requests.ts';
import type { Expecting, Meaning } from './meaning.ts';
import { UNKNOWN } from './senses.ts';
import { utteranceOf } from './utterance.ts';

const LISTENERS: readonly Listener[] = [
  expectedAnswer,
  unaskedNo,
  // No example is a sure move, which a test holds, so a cell still wins over any other reading.
  formAmong({}),
  moveThatIs('sure'),
  expectedName,
  moveThatIs('likely'),
  (hearing) => answerAndMore(hearing, (rest) => listen(rest, LISTENERS)),
  openOrder,
  gameInstead,
  scoreFrom(SCORES.strong),
  closingAnswer,
  lastClause,
  formAmong({ isOpen: true }),
  scoreFrom(SCORES.least),
  moveThatIs('faint'),
  gameWished,
  answerAlone,
  likeAnAnswer,
];

export function readWords(text: string, ear: Ear, expecting: Expecting): Meaning {
  const utterance = utteranceOf(text, ear);
  if (utterance.words.length === 0) return UNKNOWN;
  // A move is read as it was written, since a symbol that is no word still spoils it.
  const hearing = { ...hearingOf(utterance, ear, expecting), move: once(() => hearMove(text, ear.lexicon)) };
  return withWhatElseIsNamed(listen(hearing, LISTENERS), hearing);
}
