/** What every visit settles before its command: the time zone, the day's reward and the daily challenge's news. */

import type { Zone } from '../calendar.ts';
import { dayIn, zoneAt } from '../calendar.ts';
import type { Visit } from '../commands.ts';
import type { Step } from '../events.ts';
import { chain, step } from '../events.ts';
import { payDailyReward } from './daily-reward.ts';
import { closeBoards, settleRun } from './daily-run.ts';
import type { Player } from './player.ts';
import { attemptDay, todayFor } from './player.ts';
import { noteEntitlement } from './premium.ts';

export function arrive(before: Player, visit: Visit): Step<Player> {
  const { now } = visit;
  const player = inZone(noteEntitlement(before, visit.premium), visit);
  const today = todayFor(player, now);
  const { state: account, events } = chain(
    payDailyReward(player.account, today),
    (next) => (next.lastVisit === player.account.lastVisit ? step(next) : closeBoards(next, now)),
    (next) => settleRun(next, today, attemptDay(player)),
  );
  const isNewDay = account.lastVisit !== player.account.lastVisit;
  const provisional = isNewDay && player.provisional ? { visitAt: now } : player.provisional;
  return step({ ...player, account, provisional }, ...events);
}

/** Takes note of the device's time zone, if it is a real one. A known zone's offset is looked up again once a day. */
export function inZone(player: Player, visit: Pick<Visit, 'now' | 'timeZone' | 'usualTimeZone'>): Player {
  const { now, timeZone, usualTimeZone } = visit;
  const isLearnt = timeZone !== null && (player.provisional !== null || timeZone !== player.zone?.name);
  const own = isLearnt ? zoneAt(timeZone, now) : null;
  if (own) return { ...datedAgain(player, own), zone: own, provisional: null };

  const name = player.zone?.name ?? usualTimeZone;
  if (!name || (player.zone && todayFor(player, now) === player.account.lastVisit)) return player;
  return { ...player, zone: zoneAt(name, now) ?? player.zone };
}

/** Only the reward is. An attempt at the daily challenge belongs to the date whose board it was dealt. */
function datedAgain(player: Player, zone: Zone): Player {
  const paidAt = player.provisional?.visitAt ?? null;
  return paidAt === null ? player : { ...player, account: { ...player.account, lastVisit: dayIn(zone, paidAt, null) } };
}
