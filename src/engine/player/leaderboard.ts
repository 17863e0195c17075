import type { Difficulty } from '../game/difficulty.ts';
import { DIFFICULTIES } from '../game/difficulty.ts';
import type { Contest } from '../game/result.ts';
import type { ThemeId } from '../game/themes.ts';
import type { Account, DisplayName } from './account.ts';

export const TOP_LIST_LENGTH = 10;
export const FINISHERS_IN_A_CROWD = 20;

export interface Placing {
  readonly place: number;
  readonly displayName: DisplayName;
  readonly score: number;
  readonly turns: number;
  readonly seconds: number;
  readonly theme: ThemeId;
  readonly achievedAt: number;
}

export type Rank =
  | {
      readonly kind: 'ranked';
      readonly best: number;
      readonly place: number;
      /** On a day's board. */
      readonly finishers?: number;
      /** In percent of the other finishers, once there is a crowd of them. */
      readonly shareBeaten?: number;
    }
  | { readonly kind: 'outside'; readonly best: number; readonly top: number }
  | { readonly kind: 'unranked' };

/** How many are on a leaderboard. */
export interface Headcount {
  readonly of: 'players' | 'wins';
  readonly total: number;
}

/** Where someone came among those who finished a day's challenge. */
export interface Finish {
  readonly place: number;
  readonly finishers: number;
}

export const isDifficulty = (contest: Contest): contest is Difficulty => DIFFICULTIES.some((one) => one === contest);

export function bestIn(account: Account, contest: Contest): number | null {
  if (isDifficulty(contest)) return account.classic[contest].best;
  return account.lastDaily?.day === contest ? account.lastDaily.score : null;
}

/** Numbers a list that is in order of score: 1, 2, 2, 4. */
export function withSharedPlaces<Row extends { readonly score: number }>(
  rows: readonly Row[],
): (Row & { readonly place: number })[] {
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex(({ score }) => score === row.score) }));
}
