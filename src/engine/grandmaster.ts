/**
 * The optimal strategy of Zwick and Paterson, "The memory game" (1993).
 * Throughout, `n` pairs are left and `k` single cards are known.
 */
import { memoized } from './memoized.ts';

/** How many pairs ahead the player to move can expect to finish. */
export const expectedLead: (n: number, k: number) => number = memoized((n, k) => {
  if (k === n) return n;
  const passing = k >= 2 ? 0 : Number.NEGATIVE_INFINITY;
  return Math.max(passing, leadWithKnownSecond(n, k), leadWithNewSecond(n, k));
});

/** After a new card with no known twin: is it better to give nothing away? She never passes, so every game ends. */
export function prefersKnownSecondCard(n: number, k: number): boolean {
  return leadWithKnownSecond(n, k) > leadWithNewSecond(n, k);
}

const twinIsKnown = (n: number, k: number): number => k / (2 * n - k);

function leadFromKnownTwin(n: number, k: number): number {
  return k === 0 ? 0 : twinIsKnown(n, k) * (1 + expectedLead(n - 1, k - 1));
}

function leadWithKnownSecond(n: number, k: number): number {
  if (k === 0) return Number.NEGATIVE_INFINITY;
  return leadFromKnownTwin(n, k) - (1 - twinIsKnown(n, k)) * expectedLead(n, k + 1);
}

function leadWithNewSecond(n: number, k: number): number {
  const pairsGivenAway = (k - 1) * (1 + expectedLead(n - 1, k));
  const bothNew = n - k > 1 ? 2 * (n - k - 1) * expectedLead(n, k + 2) : 0;
  return leadFromKnownTwin(n, k) - ((1 - twinIsKnown(n, k)) / (2 * n - k - 1)) * (pairsGivenAway + bothNew);
}
