/**
 * Finds the example that is most like some words, in any order:
 *
 *     score = shared / (shared + the example's ideas that were not said + those said that it lacks)
 *
 * An idea weighs more the fewer phrasings use it.
 */

import type { Blank, Filled, TermType } from '../blanks.ts';
import { BLANKS } from '../blanks.ts';
import type { Ear } from '../ear.ts';
import type { Fit } from '../exact.ts';
import type { Phrasing } from '../examples.ts';
import { kindOf } from '../examples.ts';
import { blankEnds } from '../finders.ts';
import { GAME_BLANKS, readGameWords } from '../game-request.ts';
import type { Pattern, PatternPart } from '../patterns.ts';
import type { Span, Utterance } from '../utterance.ts';
import { partOf, textOf } from '../utterance.ts';
import { isStopWord, positionsOf } from '../word-lists.ts';
import { ideasSaid, isSlight, NOT } from './ideas.ts';
import {
  BLANK_WEIGHT,
  isOfTheGame,
  isUsedBy,
  knownIdeas,
  likeliestExamples,
  scoredBlanks,
  weightOf,
} from './weights.ts';

interface Likeness extends Fit {
  /** From 0 to 1. */
  readonly score: number;
  /** The words had a negator that the example has not. */
  readonly isNegated: boolean;
}

/**
 * What an idea costs that was said and is not in the example, as a share of its weight. A slight word that the phrasing
 * never has is a sign of other talk ("she", "your"), and a word that the game has never heard of is the strongest.
 */
const EXTRA = {
  usedByThePhrasing: 0.15,
  polite: 0.15,
  slight: 1.5,
  usedElsewhere: 0.5,
  foreign: 0.8,
  negator: 1,
  cell: 1,
};
/** So that one common word is never enough. */
const DOUBT = 0.12;
/** An example's negator has to have been said, so this outweighs all else. */
const MISSING_NEGATOR = 20;
/** Each word is a bit of an integer. */
const MOST_WORDS = 30;

/** A way through a pattern: the words that it accounts for, as bits, and the weights that it shares and misses. */
interface Cover {
  readonly bits: number;
  readonly shared: number;
  readonly missing: number;
  readonly filled?: Filled;
}

/** An utterance as the scorer sees it. */
interface Evidence {
  readonly ear: Ear;
  /** Each idea said, and the bits of its words. */
  readonly ideas: ReadonlyMap<string, number>;
  readonly mentions: ReadonlyMap<Blank, Cover>;
  /** The bits of courtesies and softeners. */
  readonly polite: number;
}

const bitsOf = (positions: readonly number[]): number => positions.reduce((bits, at) => bits | (1 << at), 0);
const bitsFrom = (start: number, end: number): number => 2 ** end - 2 ** start;

/** The likeliest examples, the best first. */
export function mostAlike(utterance: Utterance, ear: Ear): Likeness[] {
  if (utterance.words.length > MOST_WORDS) return [];
  const ideas = new Map<string, number>();
  ideasSaid(utterance.words, ear, knownIdeas(ear)).forEach(({ value, end }, at, all) => {
    ideas.set(value, (ideas.get(value) ?? 0) | bitsFrom(all[at - 1]?.end ?? 0, end));
  });
  const polite = bitsOf(positionsOf(['courtesies', 'softeners'], utterance.words, ear));
  const evidence: Evidence = { ear, ideas, mentions: mentionsIn(utterance, ear), polite };

  return likeliestExamples([...ideas.keys()], [...evidence.mentions.keys()], ear)
    .map(({ phrasing, pattern }): Likeness => {
      const cover = withAllGameWords(phrasing, coverOf(pattern, evidence), utterance, ear);
      const extra = weightBeyond(cover, phrasing, evidence);
      return {
        phrasing,
        filled: cover.filled ?? {},
        score: cover.shared / (cover.shared + cover.missing + extra + DOUBT),
        isNegated: ((ideas.get(NOT) ?? 0) & ~cover.bits) !== 0,
      };
    })
    .sort((one, other) => other.score - one.score);
}

function coverOf(pattern: Pattern, evidence: Evidence): Cover {
  let [bits, shared, missing] = [0, 0, 0];
  let filled: Filled | undefined;
  for (const part of pattern) {
    const next = partCover(part, evidence);
    missing += next.missing;
    // A word counts once, so it cannot be both a blank's and the example's own.
    if (next.bits !== 0 && (bits & next.bits) === next.bits) missing += next.shared;
    else {
      bits |= next.bits;
      shared += next.shared;
      if (next.filled) filled = { ...filled, ...next.filled };
    }
  }
  return { bits, shared, missing, filled };
}

function partCover(part: PatternPart, evidence: Evidence): Cover {
  if (typeof part === 'string') {
    const bits = evidence.ideas.get(part) ?? 0;
    const weight = !bits && part === NOT ? MISSING_NEGATOR : weightOf(part, evidence.ear);
    return { bits, shared: bits ? weight : 0, missing: bits ? 0 : weight };
  }
  if ('blank' in part) return evidence.mentions.get(part.blank) ?? { bits: 0, shared: 0, missing: 2 * BLANK_WEIGHT };
  return part.choices
    .map((choice) => coverOf(choice, evidence))
    .reduce((best, cover) => (cover.shared - cover.missing > best.shared - best.missing ? cover : best));
}

/** "I think the snake was A2" is not "where was the snake", so a cell that is passed over costs too. */
function weightBeyond({ bits }: Cover, phrasing: Phrasing, { ideas, mentions, polite, ear }: Evidence): number {
  let weight = (mentions.get('first')?.bits ?? 0) & ~bits ? EXTRA.cell : 0;
  for (const [idea, own] of ideas) {
    const isPolite = idea !== NOT && (own & ~polite) === 0;
    if ((own & bits) === 0)
      weight += weightOf(idea, ear) * EXTRA[isPolite ? 'polite' : kindOfExtra(idea, phrasing, ear)];
  }
  return weight;
}

function kindOfExtra(idea: string, phrasing: Phrasing, ear: Ear): keyof typeof EXTRA {
  if (idea === NOT) return 'negator';
  const isUsed = isUsedBy(phrasing, idea, ear);
  if (isSlight(idea)) return isUsed ? 'usedByThePhrasing' : 'slight';
  // Everyday talk has no subject of its own, and to it the game's words are the foreign ones.
  if (phrasing === 'unknown') return isOfTheGame(idea, ear) ? 'foreign' : 'usedElsewhere';
  return isUsed ? 'usedByThePhrasing' : isOfTheGame(idea, ear) ? 'usedElsewhere' : 'foreign';
}

/** For each blank, the longest thing said that belongs in it. */
function mentionsIn(utterance: Utterance, ear: Ear): Map<Blank, Cover> {
  const { words } = utterance;
  const mentions = new Map<Blank, Cover>();
  const spans = new Map<TermType, Span>();
  for (const blank of scoredBlanks(ear)) {
    const [start, end] = spans.get(BLANKS[blank]) ?? longestSpan(blank, words, ear);
    spans.set(BLANKS[blank], [start, end]);
    if (end > start)
      mentions.set(blank, {
        bits: bitsFrom(start, end),
        shared: BLANK_WEIGHT,
        missing: 0,
        filled: { [blank]: textOf(partOf(utterance, start, end)) },
      });
  }
  return mentions;
}

function longestSpan(blank: Blank, words: readonly string[], ear: Ear): Span {
  let span: Span = [0, 0];
  words.forEach((word, at) => {
    const end = blankEnds(blank, words, at, ear)[0] ?? at;
    if (end - at > span[1] - span[0] && (end > at + 1 || !isStopWord(word, ear))) span = [at, end];
  });
  return span;
}

/** An example that names one part of a game stands for those that name more, so the whole utterance is its blank. */
function withAllGameWords(phrasing: Phrasing, cover: Cover, utterance: Utterance, ear: Ear): Cover {
  if (kindOf(phrasing) !== 'start' || !GAME_BLANKS.some((blank) => cover.filled?.[blank])) return cover;
  const { positions } = readGameWords(utterance.words, ear);
  if (positions.length === 0) return { ...cover, shared: 0 };
  return {
    ...cover,
    bits: cover.bits | bitsOf(positions),
    filled: { mode: textOf(utterance) },
  };
}
