import { memoized } from './memoized.ts';

/** Turns still to come with `n` pairs left and `k` single cards known. */
const turnsLeft: (n: number, k: number) => number = memoized((n, k) => {
  if (k === n) return n;
  const twinIsKnown = k / (2 * n - k);
  const afterKnownTwin = k === 0 ? 0 : twinIsKnown * turnsLeft(n - 1, k - 1);
  const luckyMatch = turnsLeft(n - 1, k);
  const secondHasKnownTwin = k * (1 + turnsLeft(n - 1, k));
  const bothNew = n - k > 1 ? 2 * (n - k - 1) * turnsLeft(n, k + 2) : 0;
  return 1 + afterKnownTwin + ((1 - twinIsKnown) / (2 * n - k - 1)) * (luckyMatch + secondHasKnownTwin + bothNew);
});

/** The turns that a player who forgets nothing takes on average. */
export const perfectMemoryTurns = (pairs: number): number => turnsLeft(pairs, 0);
