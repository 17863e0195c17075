/**
 * From an intent's slots to words. Alexa picks an intent by likeness and resolves loosely, so the words decide: the
 * intent is not asked at all, and an id only where the words leave something open.
 */

import type { Cell } from '../engine/game/cell.ts';
import { parseCell } from '../engine/game/cell.ts';
import { hearMove } from './cells/move.ts';
import { strengthOf } from './cells/target.ts';
import { CONFIDENCE } from './confidence.ts';
import type { Ear } from './ear.ts';
import type { Meaning } from './meaning.ts';
import { expand } from './patterns.ts';
import { readWords } from './reader.ts';
import type { Situation } from './situation.ts';
import { prepared } from './tables.ts';
import { phrasesIn } from './text.ts';
import { keyOf } from './utterance.ts';

export interface Slot {
  readonly text: string;
  /** What Alexa resolved the text to, if that was exactly one thing. It is never read as words. */
  readonly id: string | null;
}

/** By name. One that came empty has no text. */
export type Slots = Readonly<Partial<Record<string, Slot>>>;

export const FLIP_SLOTS = ['first', 'second', 'third'] as const;

/** One slot carries a whole phrase. Where there are several, or one for a cell, the words between them are lost. */
export function readSlots(slots: Slots, ear: Ear, situation: Situation): Meaning {
  const texts = Object.values(slots).flatMap((slot) => slot?.text || []);
  if (texts.length === 0) return { kind: 'wordless' };
  const isWhole = Object.keys(slots).length === 1 && !FLIP_SLOTS.some((name) => name in slots);
  return readWords(texts.join(' '), ear, situation, isWhole ? CONFIDENCE.certain : CONFIDENCE.doubtful);
}

/** Cards are flipped if their slots follow one another and each holds a move. A gap, or words in pieces, is a fragment. */
export function readFlip(slots: Slots, ear: Ear, situation: Situation): Meaning {
  const filled = FLIP_SLOTS.flatMap((name) => (slots[name]?.text ? slots[name] : []));
  const texts = filled.map(({ text }) => text);
  if (texts.length === 0) return { kind: 'wordless' };
  const hasGap = filled.some((slot, at) => slot !== slots[FLIP_SLOTS[at] ?? '']);
  const isAlone = texts.length === 1;
  const isMove = (text: string): boolean => {
    const target = hearMove(text, ear)?.target;
    return target !== undefined && (isAlone || strengthOf(target) === 'sure' || target.numbers !== undefined);
  };
  const meaning =
    !hasGap && texts.every(isMove)
      ? readWords(texts.join(` ${phrasesIn(ear.vocabulary.and)[0]} `), ear, situation)
      : readWords(
          texts.join(' '),
          ear,
          situation,
          isAlone && !hasGap ? mostForLone(texts.join(), ear) : CONFIDENCE.doubtful,
        );
  const resolved = filled.flatMap(({ id }) => parseCell(id ?? '') ?? []);
  return resolved.length === filled.length ? settledBy(resolved, meaning) : meaning;
}

const builtInPhrases = prepared(
  (ear) =>
    new Set(
      Object.values(ear.examples.builtIn)
        .flat()
        .flatMap(expand)
        .map((phrase) => keyOf(phrase, ear)),
    ),
);

/** A built-in intent's phrase can arrive as a slot's value, and is whole. Other words may have followed a "flip" or a "play". */
const mostForLone = (text: string, ear: Ear): number =>
  builtInPhrases(ear).has(keyOf(text, ear)) ? CONFIDENCE.certain : CONFIDENCE.alike;

/** Alexa's cells choose between the options of sure words. Where the words are nothing, they are a suggestion. */
function settledBy(cells: readonly Cell[], meaning: Meaning): Meaning {
  if (meaning.kind === 'unknown')
    return { kind: 'move', target: { kind: 'cells', options: [cells], strength: 'faint' }, lead: null };
  if (meaning.kind !== 'move' || meaning.target.kind !== 'cells' || meaning.target.strength !== 'sure') return meaning;
  return meaning.target.options.some((option) => option.join() === cells.join())
    ? { ...meaning, target: { ...meaning.target, options: [cells] } }
    : meaning;
}
