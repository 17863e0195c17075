import type { Day } from '../engine/calendar.ts';
import { DAY_MS, dayBefore } from '../engine/calendar.ts';
import type { GameEvent } from '../engine/events.ts';
import { findEvent } from '../engine/events.ts';
import type { NewResult, News } from '../engine/player/news.ts';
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
  if (!findEvent(events, 'rewardPaid')) return null;
  return optionally(scope, async (hurried) => {
    const { today: finishers = [], newcomer = null } =
      (isInClub && (await clubTables(hurried, dayBefore(today)))) || {};
    const isClubNews = finishers.some(({ member }) => !member.isAsker);
    return { result: isClubNews ? { kind: 'club', finishers } : await closedBoard(hurried, events, today), newcomer };
  });
}

async function closedBoard(scope: Scope, events: readonly GameEvent[], today: Day): Promise<NewResult | null> {
  const closed = findEvent(events, 'dailyClosed');
  if (!closed || Date.parse(today) - Date.parse(closed.day) > DAYS_OF_NEWS * DAY_MS) return null;
  const finish = await finalPlace(scope, closed.day, closed.score);
  return finish && finish.finishers > 1 ? { kind: 'finalPlace', day: closed.day, ...finish } : null;
}
