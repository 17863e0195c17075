import { type Difficulty, LEVELS } from './difficulty.ts';

/** Counts the player's own time. Nothing runs between requests: each one settles the gap before it. */
export interface Clock {
  readonly elapsedMs: number;
  readonly lastSeenAt: number;
  /** How much of the next gap is not the player's, because they are listening or being recognised. */
  readonly allowanceMs: number;
  readonly paused: boolean;
  readonly warningsGiven: number;
}

const WARN_UNDER_SECONDS = [60, 20];

export function startClock(now: number): Clock {
  return { elapsedMs: 0, lastSeenAt: now, allowanceMs: 0, paused: false, warningsGiven: 0 };
}

export function countGap(clock: Clock, now: number): Clock {
  const own = clock.paused ? 0 : Math.max(0, now - clock.lastSeenAt - clock.allowanceMs);
  return { ...skipGap(clock, now), elapsedMs: clock.elapsedMs + own };
}

export function skipGap(clock: Clock, now: number): Clock {
  const gap = Math.max(0, now - clock.lastSeenAt);
  return {
    ...clock,
    lastSeenAt: clock.lastSeenAt + gap,
    allowanceMs: Math.max(0, clock.allowanceMs - gap),
    paused: false,
  };
}

export const elapsedSeconds = (clock: Clock): number => Math.floor(clock.elapsedMs / 1000);

export function secondsLeft(clock: Clock, difficulty: Difficulty): number | null {
  const limit = LEVELS[difficulty].limitSeconds;
  return limit === null ? null : Math.max(0, limit - elapsedSeconds(clock));
}

export function isTimeUp(clock: Clock, difficulty: Difficulty): boolean {
  return elapsedSeconds(clock) > (LEVELS[difficulty].limitSeconds ?? Number.POSITIVE_INFINITY);
}

export function warningsDue(left: number): number {
  return WARN_UNDER_SECONDS.filter((threshold) => left < threshold).length;
}
