import type { Difficulty } from './difficulty.ts';
import { DIFFICULTY_RULES } from './difficulty.ts';

export interface Performance {
  readonly difficulty: Difficulty;
  readonly groups: number;
  readonly turns: number;
  /** Null in a game without a clock, which is scored without the two time terms. */
  readonly seconds: number | null;
  readonly hintsUsed: number;
  readonly longestStreak: number;
}

export function finalScore(
  { difficulty, groups, turns, seconds, hintsUsed, longestStreak }: Performance,
  parSeconds: number = DIFFICULTY_RULES[difficulty].parSeconds,
): number {
  const { multiplier } = DIFFICULTY_RULES[difficulty];
  const forTurns = turns === groups ? 500 : -10 * Math.max(0, turns - groups);
  const forTime = seconds === null ? 0 : seconds < parSeconds ? 100 : parSeconds - seconds;
  const forHints = hintsUsed === 0 ? 100 : -50 * hintsUsed;
  const raw = 1000 + forTurns + forTime + forHints + 10 * longestStreak;
  return Math.max(0, Math.trunc(raw * multiplier));
}

/** The figure that the status gives during play. It is not part of the final score. */
export function runningScore(difficulty: Difficulty, groupsFound: number, streak: number): number {
  return Math.trunc((50 * groupsFound + 10 * streak) * DIFFICULTY_RULES[difficulty].multiplier);
}
