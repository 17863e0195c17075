import { required } from './invariant.ts';

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const RANGE = 2 ** 32;

/** Repeatable and guessable, so only for local play and tests: a counter passed through MurmurHash3's finaliser. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed);
  return (bound) => {
    // Draws beyond the last whole multiple of the bound would favour low numbers.
    const fair = RANGE - (RANGE % bound);
    for (;;) {
      counter = (counter + 0x9e3779b9) >>> 0;
      const draw = scramble(counter);
      if (draw < fair) return draw % bound;
    }
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export const chance = (percent: number, random: Random): boolean => random(100) < percent;

export function pick<T>(items: readonly T[], random: Random): T {
  return required(items[random(items.length)], 'item to pick');
}

/** Fisher-Yates. */
export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last -= 1) {
    const other = random(last + 1);
    [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
  }
  return shuffled;
}
