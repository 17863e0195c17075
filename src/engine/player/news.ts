/** What a day's first visit is told about other players: one result at most. */

import type { Day } from '../calendar.ts';
import type { ClubPlacing } from './club.ts';
import type { Finish } from './leaderboard.ts';

export type News =
  /** Yesterday's finishers, in order. */
  | { readonly kind: 'club'; readonly finishers: readonly ClubPlacing[] }
  | ({ readonly kind: 'finalPlace'; readonly day: Day } & Finish);

/** A result from longer ago is no news, and its weekday would name two dates. */
export const DAYS_OF_NEWS = 6;
