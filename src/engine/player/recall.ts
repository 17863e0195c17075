/** Recall is the share of chances taken: matches made with a card shown before the turn, of those and the slips. */

import type { Day } from '../calendar.ts';
import { mondayOf } from '../calendar.ts';
import { cardAt, cellsMarked, groupCount, markAt } from '../game/board.ts';
import type { Game } from '../game/game.ts';
import { slipCount } from '../game/game.ts';

export interface Chances {
  readonly taken: number;
  readonly slips: number;
  /** The size of each chance's board, in groups, added up. It gives the size of the usual board. */
  readonly groups: number;
}

export interface RecallWeek extends Chances {
  readonly monday: Day;
}

export type Trend = 'better' | 'level' | 'worse';

export type Progress = { readonly percent: number | null } & (
  | { readonly kind: 'compared'; readonly earlierPercent: number; readonly trend: Trend; readonly boardsGrew: boolean }
  /** About `games` more are needed this week. Where the earlier weeks have too few, only a later one can be compared. */
  | { readonly kind: 'tooSoon'; readonly games: number; readonly needsAnotherWeek: boolean }
);

const WEEKS_KEPT = 8;
const CHANCES_TO_COMPARE = 20;
const CHANCES_IN_AN_EASY_GAME = 8;
const LEAST_CHANGE_IN_PERCENT = 3;
const LEAST_GROWTH = 1.2;

const NO_CHANCES: Chances = { taken: 0, slips: 0, groups: 0 };

/** What one move added. A correction that takes a slip back makes that negative. */
export function chancesIn(before: Game, after: Game): Chances | null {
  if (!('slips' in after)) return null;
  const taken = Number(isRecalledMatch(before, after));
  const slips = slipCount(after) - slipCount(before);
  return taken === 0 && slips === 0 ? null : { taken, slips, groups: (taken + slips) * groupCount(after.board) };
}

function isRecalledMatch(before: Game, after: Game): boolean {
  const isSameTurn = before.board.faceUp.length > 0 || after.corrections > before.corrections;
  const shownThisTurn = (isSameTurn && before.turn?.fresh) || [];
  const hinted = 'hints' in after ? after.hints.given : [];
  return cellsMarked(after.board, 'matched').some(
    (cell) =>
      markAt(before.board, cell) === 'seen' &&
      !shownThisTurn.includes(cell) &&
      !hinted.includes(cardAt(after.board, cell)),
  );
}

/** The weeks are those played, oldest first. */
export function countChances(weeks: readonly RecallWeek[], chances: Chances, today: Day): readonly RecallWeek[] {
  const { current, earlier } = splitAt(weeks, today);
  const sum = sumOf([current, chances]);
  // A slip of last week that is taken back today stays counted.
  if (sum.slips < 0) return weeks;
  return [...earlier, { ...sum, groups: Math.max(0, sum.groups), monday: mondayOf(today) }]
    .filter((week) => countOf(week) > 0)
    .slice(-WEEKS_KEPT);
}

/** Rounded down, and null with no chance yet. */
export function percentOf(chances: Chances): number | null {
  return countOf(chances) === 0 ? null : Math.floor((100 * chances.taken) / countOf(chances));
}

/** This week against the earlier ones together, once each side has chances enough. */
export function progressIn(weeks: readonly RecallWeek[], today: Day): Progress {
  const { current, earlier } = splitAt(weeks, today);
  const past = sumOf(earlier);
  const [percent, earlierPercent] = [percentOf(current), percentOf(past)];
  const needsAnotherWeek = countOf(past) < CHANCES_TO_COMPARE;
  const lacking = CHANCES_TO_COMPARE - countOf(current) - (needsAnotherWeek ? countOf(past) : 0);
  if (percent === null || earlierPercent === null || needsAnotherWeek || lacking > 0) {
    const games = Math.ceil(Math.max(0, lacking) / CHANCES_IN_AN_EASY_GAME);
    return { kind: 'tooSoon', percent, games, needsAnotherWeek };
  }
  const change = percent - earlierPercent;
  const trend = Math.abs(change) < LEAST_CHANGE_IN_PERCENT ? 'level' : change > 0 ? 'better' : 'worse';
  const boardsGrew = usualBoard(current) >= LEAST_GROWTH * usualBoard(past);
  return { kind: 'compared', percent, earlierPercent, trend, boardsGrew };
}

function splitAt(weeks: readonly RecallWeek[], today: Day): { current: Chances; earlier: readonly RecallWeek[] } {
  const thisWeek = mondayOf(today);
  return {
    current: sumOf(weeks.filter(({ monday }) => monday >= thisWeek)),
    earlier: weeks.filter(({ monday }) => monday < thisWeek),
  };
}

const countOf = ({ taken, slips }: Chances): number => taken + slips;

const usualBoard = (chances: Chances): number => chances.groups / countOf(chances);

const sumOf = (all: readonly Chances[]): Chances =>
  all.reduce(
    (sum, one) => ({ taken: sum.taken + one.taken, slips: sum.slips + one.slips, groups: sum.groups + one.groups }),
    NO_CHANCES,
  );
