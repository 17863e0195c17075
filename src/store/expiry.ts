import { DAY_MS } from '../engine/calendar.ts';
import { isDifficulty } from '../engine/leaderboard.ts';
import type { Contest } from '../engine/result.ts';

const DAILY_KEPT_DAYS = 30;

/** The table's TTL attribute, in seconds since the epoch. Absent from what is kept for good. */
export type Expiry = { readonly expiresAt?: number };

export const daysAfter = (time: number, days: number): Expiry => ({
  expiresAt: Math.floor((time + days * DAY_MS) / 1000),
});

export function expiryOf(contest: Contest): Expiry {
  return isDifficulty(contest) ? {} : daysAfter(Date.parse(contest), DAILY_KEPT_DAYS);
}
