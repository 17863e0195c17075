/**
 * Finds the example that is most like some words, in any order:
 *
 *     score = shared / (shared + the example's ideas that were not said + those said that it lacks)
 *
 * An idea weighs more the fewer intents use it.
 */

import type { Ear } from '../ear.ts';
import type { Form } from '../exact-forms.ts';
import { GAME_SLOTS, readGameWords } from '../game-request.ts';
import type { WordIntent } from '../intent-names.ts';
import type { Pattern, PatternPart } from '../patterns.ts';
import { slotEnds } from '../slot-finders.ts';
import type { Said, SlotName, SlotType } from '../slot-types.ts';
import { SLOT_TYPES } from '../slot-types.ts';
import type { Utterance } from '../utterance.ts';
import { partOf, textOf } from '../utterance.ts';
import { ideasSaid, isSlight, isStopWord, NOT } from './ideas.ts';
import { isUsedBy, knownIdeas, likeliestExamples, SLOT_WEIGHT, scoredSlots, weightOf } from './weights.ts';

export interface Likeness extends Form {
  /** From 0 to 1. */
  readonly score: number;
  /** The words had a negator that the example has not. */
  readonly isNegated: boolean;
  /** They had an idea that the intent never has: the dog of "that dog is so slow". */
  readonly hasStray: boolean;
  /** They had what looks like a cell, and the example has no use for it. */
  readonly hasStrayCell: boolean;
}

/** What an idea costs that was said and is not in the example, as a share of its weight. */
const EXTRA = { usedByTheIntent: 0.15, slight: 0.3, usedElsewhere: 0.7, unknown: 0.55, negator: 1 };
/** So that one common word is never enough. */
const DOUBT = 0.05;
/** An example's negator has to have been said, so this outweighs all else. */
const MISSING_NEGATOR = 20;
/** Each word is a bit of an integer. */
const MOST_WORDS = 30;

/** A way through a pattern: the words that it accounts for, as bits, and the weights that it shares and misses. */
interface Cover {
  readonly bits: number;
  readonly shared: number;
  readonly missing: number;
  readonly said?: Said;
}

/** An utterance as the scorer sees it. */
interface Evidence {
  readonly ear: Ear;
  /** Each idea said, and the bits of its words. */
  readonly ideas: ReadonlyMap<string, number>;
  readonly mentions: ReadonlyMap<SlotName, Cover>;
}

const bitsFrom = (start: number, end: number): number => 2 ** end - 2 ** start;

/** The likeliest examples, the best first. */
export function mostAlike(utterance: Utterance, ear: Ear): Likeness[] {
  if (utterance.words.length > MOST_WORDS) return [];
  const ideas = new Map<string, number>();
  ideasSaid(utterance.words, ear, knownIdeas(ear)).forEach(({ value, end }, at, all) => {
    ideas.set(value, (ideas.get(value) ?? 0) | bitsFrom(all[at - 1]?.end ?? 0, end));
  });
  const evidence: Evidence = { ear, ideas, mentions: mentionsIn(utterance, ear) };

  return likeliestExamples([...ideas.keys()], [...evidence.mentions.keys()], ear)
    .map(({ intent, pattern }): Likeness => {
      const cover = withAllGameWords(intent, coverOf(pattern, evidence), utterance, ear);
      const extras = extrasBeyond(cover, intent, evidence);
      const extra = extras.reduce((sum, { idea, kind }) => sum + weightOf(idea, ear) * EXTRA[kind], 0);
      return {
        intent,
        said: cover.said ?? {},
        score: cover.shared / (cover.shared + cover.missing + extra + DOUBT),
        isNegated: ((ideas.get(NOT) ?? 0) & ~cover.bits) !== 0,
        hasStray: extras.some(({ kind }) => kind === 'unknown' || kind === 'usedElsewhere'),
        hasStrayCell: ((evidence.mentions.get('first')?.bits ?? 0) & ~cover.bits) !== 0,
      };
    })
    .sort((one, other) => other.score - one.score);
}

function coverOf(pattern: Pattern, evidence: Evidence): Cover {
  let [bits, shared, missing] = [0, 0, 0];
  let said: Said | undefined;
  for (const part of pattern) {
    const next = partCover(part, evidence);
    missing += next.missing;
    // A word counts once, so it cannot be both a slot's and the example's own.
    if (next.bits !== 0 && (bits & next.bits) === next.bits) missing += next.shared;
    else {
      bits |= next.bits;
      shared += next.shared;
      if (next.said) said = { ...said, ...next.said };
    }
  }
  return { bits, shared, missing, said };
}

function partCover(part: PatternPart, evidence: Evidence): Cover {
  if (typeof part === 'string') {
    const bits = evidence.ideas.get(part) ?? 0;
    const weight = !bits && part === NOT ? MISSING_NEGATOR : weightOf(part, evidence.ear);
    return { bits, shared: bits ? weight : 0, missing: bits ? 0 : weight };
  }
  if ('slot' in part) return evidence.mentions.get(part.slot) ?? { bits: 0, shared: 0, missing: 2 * SLOT_WEIGHT };
  return part.choices
    .map((choice) => coverOf(choice, evidence))
    .reduce((best, cover) => (cover.shared - cover.missing > best.shared - best.missing ? cover : best));
}

interface Extra {
  readonly idea: string;
  readonly kind: keyof typeof EXTRA;
}

function extrasBeyond({ bits }: Cover, intent: WordIntent, { ideas, ear }: Evidence): Extra[] {
  const extras: Extra[] = [];
  for (const [idea, own] of ideas) if ((own & bits) === 0) extras.push({ idea, kind: kindOfExtra(idea, intent, ear) });
  return extras;
}

function kindOfExtra(idea: string, intent: WordIntent, ear: Ear): Extra['kind'] {
  if (idea === NOT) return 'negator';
  if (isSlight(idea)) return 'slight';
  if (!knownIdeas(ear).has(idea)) return 'unknown';
  // Talk that means nothing has no subject, so its other words are no sign of it.
  return intent !== 'CatchAllIntent' && isUsedBy(intent, idea, ear) ? 'usedByTheIntent' : 'usedElsewhere';
}

/** For each slot, the longest thing said that belongs in it. */
function mentionsIn(utterance: Utterance, ear: Ear): Map<SlotName, Cover> {
  const { words } = utterance;
  const mentions = new Map<SlotName, Cover>();
  const spans = new Map<SlotType, readonly [number, number]>();
  for (const slot of scoredSlots(ear)) {
    const [start, end] = spans.get(SLOT_TYPES[slot]) ?? longestSpan(slot, words, ear);
    spans.set(SLOT_TYPES[slot], [start, end]);
    if (end > start)
      mentions.set(slot, {
        bits: bitsFrom(start, end),
        shared: SLOT_WEIGHT,
        missing: 0,
        said: { [slot]: textOf(partOf(utterance, start, end)) },
      });
  }
  return mentions;
}

function longestSpan(slot: SlotName, words: readonly string[], ear: Ear): readonly [number, number] {
  let span: readonly [number, number] = [0, 0];
  words.forEach((word, at) => {
    const end = slotEnds(slot, words, at, ear)[0] ?? at;
    if (end - at > span[1] - span[0] && (end > at + 1 || !isStopWord(word, ear))) span = [at, end];
  });
  return span;
}

const STARTS: readonly WordIntent[] = ['StartGameIntent', 'LoneWordIntent', 'PlayAgainIntent'];

/** An example that names one part of a game stands for those that name more, so the whole utterance is its slot. */
function withAllGameWords(intent: WordIntent, cover: Cover, utterance: Utterance, ear: Ear): Cover {
  if (!STARTS.includes(intent) || !GAME_SLOTS.some((slot) => cover.said?.[slot])) return cover;
  const { places } = readGameWords(utterance.words, ear);
  if (places.length === 0) return { ...cover, shared: 0 };
  return {
    ...cover,
    bits: places.reduce((bits, at) => bits | (1 << at), cover.bits),
    said: { mode: textOf(utterance) },
  };
}
