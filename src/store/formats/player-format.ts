import * as z from 'zod/mini';
import type { Day } from '../../engine/calendar.ts';
import { DAY_MS, utcDay } from '../../engine/calendar.ts';
import { groupCount } from '../../engine/game/board.ts';
import { PRACTICE_GRIDS } from '../../engine/game/layouts.ts';
import { THEME_IDS } from '../../engine/game/themes.ts';
import type { Account, DisplayName, Quickest } from '../../engine/player/account.ts';
import { NAME_WORDS_IN_A_LIST } from '../../engine/player/account.ts';
import { ACHIEVEMENTS } from '../../engine/player/achievement-catalogue.ts';
import type { ClubCode } from '../../engine/player/club.ts';
import type { Player } from '../../engine/player/player.ts';
import { DETAILS, SPEEDS, TIPS } from '../../engine/player/player.ts';
import type { RecallWeek } from '../../engine/player/recall.ts';
import { gameFormat } from './game-format.ts';
import { numberRow, numbersFor, packed, row, someOf, timesFor } from './packing.ts';
import { count, difficulty, gameResult, themeId } from './values.ts';
import { learntWords } from './words-format.ts';

const daysTo = (date: Day): number => Date.parse(date) / DAY_MS;
const dayAt = (days: number): Day => utcDay(days * DAY_MS);

/** A date as the days since 1970. */
const day = packed(count, { pack: daysTo, unpack: dayAt });

function storedAccount(): z.ZodMiniType<StoredPlayer['account']> {
  const best = z.nullable(count);
  const classic = row({ wins: count, best, longestStreak: count });
  const tally = numberRow('played', 'won', 'drawn');
  const dailyRun = z.nullable(row({ length: count, lastDay: day }));
  const quickest = packed(numberRow('seconds', 'turns', 'partial'), {
    pack: (one: Quickest) => ({ ...one, partial: Number(one.isPartial) }),
    unpack: ({ partial, ...one }) => ({ ...one, isPartial: partial === 1 }),
  });
  const recallWeek = packed(numberRow('days', 'taken', 'slips', 'groups'), {
    pack: (week: RecallWeek) => ({ ...week, days: daysTo(week.monday) }),
    unpack: ({ days, ...week }) => ({ ...week, monday: dayAt(days) }),
  });
  const stars = packed(z.string().check(z.regex(/^[1-3]*$/)), {
    pack: (list: readonly number[]) => list.join(''),
    unpack: (text) => [...text].map(Number),
  });

  return row({
    gamesPlayed: count,
    winStreak: count,
    longestWinStreak: count,
    pairsFound: count,
    classic: row({ EASY: classic, MEDIUM: classic, HARD: classic }),
    quickest: row({ EASY: z.nullable(quickest), MEDIUM: z.nullable(quickest), HARD: z.nullable(quickest) }),
    recall: z.readonly(z.array(recallWeek)),
    themesWon: someOf(THEME_IDS),
    unlocked: timesFor(ACHIEVEMENTS.map(({ key }) => key)),
    hintCredits: count,
    lastVisit: z.nullable(day),
    visitRun: count,
    tallies: row({ MELEE: tally, PARTY: tally, TRIPLES: tally, DAILY: tally, PRACTICE: tally, JOURNEY: tally }),
    triplesBests: row({ EASY: best, MEDIUM: best, HARD: best }),
    lastDaily: z.nullable(row({ day, score: best })),
    dailyRun,
    brokenRun: dailyRun,
    longestDailyRun: count,
    unplaced: z.readonly(z.array(row({ day, score: count }))),
    journey: stars,
    fewestTurns: numbersFor(PRACTICE_GRIDS.map((layout) => String(groupCount(layout)))),
    words: learntWords,
    quickWins: z.nullable(row({ pairs: count, count })),
  });
}

const nameWord = count.check(z.refine((place) => place < NAME_WORDS_IN_A_LIST));

export const displayName: z.ZodMiniType<DisplayName> = row({ adjective: nameWord, creature: nameWord });

export const clubCode: z.ZodMiniType<ClubCode | null> = z.nullable(z.string());

/** Without the display name, which is an attribute of its own so that a leaderboard can fetch it alone. */
export type StoredPlayer = Omit<Player, 'account'> & { readonly account: Omit<Account, 'displayName'> };

export const storedPlayer = (): z.ZodMiniType<StoredPlayer> =>
  row({
    account: storedAccount(),
    preferences: row({
      theme: themeId,
      difficulty,
      detail: z.nullable(z.enum(DETAILS)),
      nato: z.boolean(),
      sounds: z.boolean(),
      speed: z.literal(SPEEDS),
      gentle: z.boolean(),
    }),
    game: z.nullable(gameFormat()),
    lastResult: z.nullable(gameResult),
    namedTheme: z.nullable(themeId),
    lastDifficulty: difficulty,
    gentlePairs: count,
    told: someOf(TIPS),
    unheardTimeUp: z.boolean(),
    zone: z.nullable(row({ name: z.string(), offsetMinutes: z.int() })),
    provisional: z.nullable(row({ visitAt: z.nullable(count) })),
    subscribed: z.boolean(),
    offerDeclinedOn: z.nullable(day),
  });
