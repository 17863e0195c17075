import * as z from 'zod/mini';
import type { Account } from '../engine/account.ts';
import { numbersByName, row } from './packing.ts';
import { count, day, themeId } from './schemas.ts';

const best = z.nullable(count);
const board = row({ wins: count, best, longestStreak: count });
const tally = row({ played: count, won: count, drawn: count });

/** Without the display name, which is an attribute of its own so that a leaderboard can fetch it alone. */
export const account: z.ZodMiniType<Omit<Account, 'displayName'>> = row({
  gamesPlayed: count,
  winStreak: count,
  longestWinStreak: count,
  pairsFound: count,
  boards: row({ EASY: board, MEDIUM: board, HARD: board }),
  themesWon: z.array(themeId),
  unlocked: numbersByName,
  hintCredits: count,
  lastVisit: z.nullable(day),
  visitRun: count,
  tallies: row({ MELEE: tally, PARTY: tally, TRIPLES: tally, DAILY: tally }),
  triplesBests: row({ EASY: best, MEDIUM: best, HARD: best }),
  lastDaily: z.nullable(row({ day, score: best })),
});
