/** The words for setting up a game. The model lists them, and the handlers read raw slot text with them. */
import type { GameRequest } from '../../engine/commands.ts';

export interface Term {
  readonly id: string;
  readonly phrases: readonly [string, ...string[]];
  /** Understood in a slot's raw text, but kept out of its list, because alone they are another intent's samples. */
  readonly unlisted?: readonly string[];
  readonly means: GameRequest;
}

export const DIFFICULTY_TERMS: readonly Term[] = [
  { id: 'EASY', phrases: ['easy', 'simple', 'beginner', 'small'], means: { difficulty: 'EASY' } },
  { id: 'MEDIUM', phrases: ['medium', 'intermediate', 'moderate'], means: { difficulty: 'MEDIUM' } },
  { id: 'HARD', phrases: ['hard', 'difficult', 'expert', 'large', 'big'], means: { difficulty: 'HARD' } },
];

export const PACE_TERMS: readonly Term[] = [
  {
    id: 'RELAXED',
    phrases: ['relaxed', 'relaxing', 'untimed', 'casual', 'no time limit'],
    unlisted: ['no clock', 'no timer', 'without a clock', 'without a timer'],
    means: { relaxed: true },
  },
  { id: 'TIMED', phrases: ['timed', 'against the clock'], means: { relaxed: false } },
];

/** Where a phrase holds several, the later one wins: "melee against the grandmaster". */
export const MODE_TERMS: readonly Term[] = [
  { id: 'CLASSIC', phrases: ['classic', 'solo', 'by myself'], means: { mode: 'CLASSIC' } },
  {
    id: 'MELEE',
    phrases: [
      'melee',
      'against you',
      'against alexa',
      'versus you',
      'versus alexa',
      'against the computer',
      'with you',
    ],
    means: { mode: 'MELEE' },
  },
  {
    id: 'GRANDMASTER',
    phrases: [
      'grandmaster',
      'the grandmaster',
      'grand master',
      'the grand master',
      'against the grandmaster',
      'against the grand master',
    ],
    means: { mode: 'MELEE', opponent: 'GRANDMASTER' },
  },
  {
    id: 'PARTY',
    phrases: ['party', 'party mode', 'multiplayer', 'with friends', 'with a friend'],
    means: { mode: 'PARTY' },
  },
  { id: 'TRIPLES', phrases: ['triples', 'triple', 'triplets'], means: { mode: 'TRIPLES' } },
  { id: 'DAILY', phrases: ['challenge of the day', 'the challenge'], unlisted: ['daily'], means: { mode: 'DAILY' } },
];
