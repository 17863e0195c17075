/** What the daily challenge leaves in an account: the run of days, and the places still to be told. */

import type { Day } from '../calendar.ts';
import { dayAfter, dayBefore, hasEndedEverywhere } from '../calendar.ts';
import type { Step } from '../events.ts';
import { chain, refuse, step } from '../events.ts';
import type { GameResult } from '../game/result.ts';
import { isLate, rankedWin, scoreOf } from '../game/result.ts';
import { required } from '../invariant.ts';
import type { Account, DailyRun } from './account.ts';
import { unlockAchievements, unlockRunAchievements } from './achievements.ts';

export const MEND_CREDITS = 5;

export function countDaily(before: Account, result: GameResult): Step<Account> {
  const day = required(result.day, 'day');
  const score = scoreOf(result);
  const account = { ...before, lastDaily: { day, score: isLate(result) ? null : score } };
  if (score === null) return step(account);

  const run = account.dailyRun;
  const length = run && dayAfter(run.lastDay) === day ? run.length + 1 : 1;
  const unplaced = rankedWin(result) ? [...account.unplaced, { day, score }] : account.unplaced;
  return unlockAchievements(
    withRun({ ...account, unplaced }, run && run.lastDay >= day ? run : { length, lastDay: day }),
    result,
  );
}

/** Ends a run that has missed a day. An attempt belongs to the date on which it began, so one in hand holds the run open. */
export function settleRun(account: Account, today: Day, attempt: Day | null): Step<Account> {
  const run = account.dailyRun;
  const isBroken = run !== null && run.lastDay < dayBefore(today) && dayAfter(run.lastDay) !== attempt;
  const last = isBroken ? run : account.brokenRun;
  const brokenRun = last && dayAfter(last.lastDay) === dayBefore(today) ? last : null;
  if (!isBroken) return step({ ...account, brokenRun });
  return step<Account>({ ...account, dailyRun: null, brokenRun }, { type: 'runBroken', length: run.length });
}

export function mendableRun({ brokenRun, hintCredits }: Account): number | null {
  return brokenRun && hintCredits >= MEND_CREDITS ? brokenRun.length : null;
}

/** Bridges yesterday, which does not itself count. Today's challenge may be played before or after. */
export function mendRun(account: Account, now: number): Step<Account> {
  const { brokenRun, dailyRun, hintCredits } = account;
  if (!brokenRun) return refuse(account, { reason: 'nothingToMend' });
  if (hintCredits < MEND_CREDITS) return refuse(account, { reason: 'tooFewCredits' });
  const length = brokenRun.length + (dailyRun?.length ?? 0);
  const paid = { ...account, brokenRun: null, hintCredits: hintCredits - MEND_CREDITS };
  const mended = withRun(paid, { length, lastDay: dailyRun?.lastDay ?? dayAfter(brokenRun.lastDay) });
  return chain(step(mended, { type: 'runMended', length }), (next) => unlockRunAchievements(next, now));
}

/** For a day's first visit. Where several boards have closed since the last, only the latest is news. */
export function closeBoards(account: Account, now: number): Step<Account> {
  const closed = account.unplaced.findLast(({ day }) => hasEndedEverywhere(day, now));
  if (!closed) return step(account);
  const unplaced = account.unplaced.filter(({ day }) => day > closed.day);
  return step<Account>({ ...account, unplaced }, { type: 'dailyClosed', ...closed });
}

function withRun(account: Account, dailyRun: DailyRun): Account {
  return { ...account, dailyRun, longestDailyRun: Math.max(account.longestDailyRun, dailyRun.length) };
}
