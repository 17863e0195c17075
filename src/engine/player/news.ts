/** What a day's first visit is told about other players: one result at most, and who is new in the club. */

import type { Day } from '../calendar.ts';
import type { ClubMate, ClubPlacing } from './club.ts';
import type { Finish } from './leaderboard.ts';

export type NewResult =
  /** Yesterday's finishers, in order. */
  | { readonly kind: 'club'; readonly finishers: readonly ClubPlacing[] }
  | ({ readonly kind: 'finalPlace'; readonly day: Day } & Finish);

export interface News {
  readonly result: NewResult | null;
  readonly newcomer: ClubMate | null;
}

/** A result from longer ago is no news, and its weekday would name two dates. */
export const DAYS_OF_NEWS = 6;
