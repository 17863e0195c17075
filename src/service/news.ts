import type { Day } from '../engine/calendar.ts';
import { DAY_MS, dayBefore } from '../engine/calendar.ts';
import type { GameEvent } from '../engine/events.ts';
import { findEvent } from '../engine/events.ts';
import type { ClubPlacing } from '../engine/player/club.ts';
import type { News } from '../engine/player/news.ts';
import { DAYS_OF_NEWS } from '../engine/player/news.ts';
import { clubTables } from './clubs.ts';
import { finalPlace } from './leaderboards.ts';
import type { Scope } from './service.ts';
import { optionally } from './service.ts';

/** How the club did yesterday, or else the final place on a board that has closed. A result that was theirs alone is no news. */
export async function newsFor(
  scope: Scope,
  events: readonly GameEvent[],
  today: Day,
  isInClub: boolean,
): Promise<News | null> {
  const visit = findEvent(events, 'rewardPaid');
  if (!visit) return null;
  return optionally(scope, async (hurried): Promise<News | null> => {
    const clubOn = async (day: Day): Promise<readonly ClubPlacing[]> =>
      (isInClub && (await clubTables(hurried, day))?.today) || [];
    const finishers = await clubOn(dayBefore(today));
    if (finishers.some(({ member }) => !member.isAsker)) return { kind: 'club', finishers };

    const closed = findEvent(events, 'dailyClosed');
    if (!closed) return null;
    const age = (Date.parse(today) - Date.parse(closed.day)) / DAY_MS;
    const finish = age <= DAYS_OF_NEWS ? await finalPlace(hurried, closed.day, closed.score) : null;
    if (!finish || finish.finishers === 1) return null;
    // Where only the club played, the next day's visit has told them already.
    const isKnown = visit.run >= age && (await clubOn(closed.day)).length === finish.finishers;
    return isKnown ? null : { kind: 'finalPlace', day: closed.day, ...finish };
  });
}
