import * as z from 'zod/mini';
import type { Account } from '../engine/account.ts';
import { DIFFICULTIES } from '../engine/difficulty.ts';
import { packed } from './format.ts';
import { count, day, themeId } from './schemas.ts';
import type { Item } from './table.ts';

const SIDE_MODES = ['MELEE', 'PARTY', 'TRIPLES', 'DAILY'] as const;

// Field names count toward an item's size, so what repeats is stored as tuples and text.
const board = packed(z.tuple([count, z.nullable(count), count]), ([wins, best, longestStreak]) => ({
  wins,
  best,
  longestStreak,
}));
const tally = packed(z.tuple([count, count, count]), ([played, won, drawn]) => ({ played, won, drawn }));

/** "key:time key:time", with times in milliseconds, base 36. */
const unlocked = packed(z.string().check(z.regex(/^(\w+:[0-9a-z]+( |$))*$/)), (text) =>
  Object.fromEntries([...text.matchAll(/(\w+):(\w+)/g)].map(([, key, at = '']) => [key, Number.parseInt(at, 36)])),
);

export const account: z.ZodMiniType<Omit<Account, 'displayName'>> = z.object({
  gamesPlayed: count,
  winStreak: count,
  longestWinStreak: count,
  pairsFound: count,
  boards: z.record(z.enum(DIFFICULTIES), board),
  themesWon: z.array(themeId),
  unlocked,
  hintCredits: count,
  lastVisit: z.nullable(day),
  visitRun: count,
  tallies: z.record(z.enum(SIDE_MODES), tally),
  triplesBests: z.record(z.enum(DIFFICULTIES), z.nullable(count)),
  lastDaily: z.nullable(z.object({ day, score: z.nullable(count) })),
});

export function packAccount(account: Omit<Account, 'displayName'>): Item {
  return {
    ...account,
    boards: mapValues(account.boards, ({ wins, best, longestStreak }) => [wins, best, longestStreak]),
    tallies: mapValues(account.tallies, ({ played, won, drawn }) => [played, won, drawn]),
    unlocked: Object.entries(account.unlocked)
      .map(([key, at]) => `${key}:${at.toString(36)}`)
      .join(' '),
  };
}

function mapValues<T>(record: Readonly<Record<string, T>>, change: (value: T) => unknown): Item {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
