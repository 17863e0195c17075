import * as z from 'zod/mini';
import type { Account } from '../engine/account.ts';
import { packed, row } from './packing.ts';
import { count, day, themeId } from './schemas.ts';

const best = z.nullable(count);
const board = row({ wins: count, best, longestStreak: count });
const tally = row({ played: count, won: count, drawn: count });

/** "key:time key:time", with times in milliseconds, base 36. */
const unlocked = packed(z.string().check(z.regex(/^(\w+:[0-9a-z]+( |$))*$/)), {
  pack: (times: Account['unlocked']) =>
    Object.entries(times)
      .map(([key, at]) => `${key}:${at.toString(36)}`)
      .join(' '),
  unpack: (text) =>
    Object.fromEntries([...text.matchAll(/(\w+):(\w+)/g)].map(([, key, at = '']) => [key, Number.parseInt(at, 36)])),
});

/** Without the display name, which is an attribute of its own so that a leaderboard can fetch it alone. */
export const account: z.ZodMiniType<Omit<Account, 'displayName'>> = row({
  gamesPlayed: count,
  winStreak: count,
  longestWinStreak: count,
  pairsFound: count,
  boards: row({ EASY: board, MEDIUM: board, HARD: board }),
  themesWon: z.array(themeId),
  unlocked,
  hintCredits: count,
  lastVisit: z.nullable(day),
  visitRun: count,
  tallies: row({ MELEE: tally, PARTY: tally, TRIPLES: tally, DAILY: tally }),
  triplesBests: row({ EASY: best, MEDIUM: best, HARD: best }),
  lastDaily: z.nullable(row({ day, score: best })),
});
