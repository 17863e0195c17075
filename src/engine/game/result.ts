import type { Day } from '../calendar.ts';
import { hasEndedEverywhere } from '../calendar.ts';
import type { Step } from '../events.ts';
import { step } from '../events.ts';
import type { Layout } from './board.ts';
import { groupCount, groupsFound } from './board.ts';
import { gridOf } from './cell.ts';
import type { Difficulty } from './difficulty.ts';
import type { Ending, Game, Mode, Slips } from './game.ts';
import { hintsUsed, isWin, secondsPlayed } from './game.ts';
import type { Performance } from './score.ts';
import type { ThemeId } from './themes.ts';

/** What is left of a game once it has ended. */
export interface GameResult extends Performance {
  readonly gameId: string;
  readonly mode: Mode;
  readonly theme: ThemeId;
  readonly layout: Layout;
  readonly level: number | null;
  readonly ending: Ending;
  readonly endedAt: number;
  /** Groups found, by seat. */
  readonly found: readonly number[];
  readonly slips: Slips | null;
  readonly day: Day | null;
  /** A daily challenge whose cards were known beforehand. */
  readonly isOverheard: boolean;
  readonly isHeardFirst: boolean;
}

export function resultOf(game: Game, ending: Ending, now: number): GameResult {
  return {
    gameId: game.id,
    mode: game.mode,
    difficulty: game.difficulty,
    theme: game.theme,
    layout: { ...gridOf(game.board), groupSize: game.board.groupSize },
    level: 'level' in game ? game.level : null,
    ending,
    endedAt: now,
    groups: groupCount(game.board),
    found: 'standings' in game ? game.standings.pairs : [groupsFound(game.board)],
    turns: game.turns,
    seconds: secondsPlayed(game),
    hintsUsed: hintsUsed(game),
    longestStreak: game.longestStreak,
    // The slips of an unfinished game would name cards that are still hidden.
    slips: 'slips' in game ? { ...game.slips, earliest: isWin(ending) ? game.slips.earliest : [] } : null,
    day: 'day' in game ? game.day : null,
    isOverheard: 'day' in game && game.isOverheard,
    isHeardFirst: game.isHeardFirst,
  };
}

export const scoreOf = ({ ending }: GameResult): number | null => (ending.kind === 'won' ? ending.score : null);

/** A leaderboard is for a difficulty of the classic game, or for one day's challenge. */
export type Contest = Difficulty | Day;

export interface RankedWin {
  readonly contest: Contest;
  readonly score: number;
  readonly seconds: number;
}

/** A daily challenge that ended after its board had closed. It enters neither that nor a club. */
export const isLate = ({ day, endedAt }: GameResult): boolean => day !== null && hasEndedEverywhere(day, endedAt);

/** Every fair win against a clock goes on a leaderboard, if that is open. */
export function rankedWin(result: GameResult): RankedWin | null {
  const { ending, seconds, day, difficulty, isOverheard } = result;
  return ending.kind === 'won' && seconds !== null && !isOverheard && !isLate(result)
    ? { contest: day ?? difficulty, score: ending.score, seconds }
    : null;
}

export function endGame(game: Game, ending: Ending): Step<Game> {
  return step({ ...game, board: { ...game.board, faceUp: [] }, turn: null, ending }, { type: 'gameEnded', ending });
}
