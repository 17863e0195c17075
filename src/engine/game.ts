import { type Board, hasFlips } from './board.ts';
import type { Day } from './calendar.ts';
import type { ThemeId } from './card.ts';
import type { Cell } from './cell.ts';
import { type Clock, elapsedSeconds } from './clock.ts';
import type { Difficulty } from './difficulty.ts';
import type { Hints } from './hints.ts';
import type { Opponent } from './opponent.ts';
import type { Slips } from './slips.ts';
import type { Standings } from './standings.ts';

export const ABANDON_REASONS = ['gaveUp', 'timeUp', 'replaced'] as const;
export type AbandonReason = (typeof ABANDON_REASONS)[number];

export type Ending =
  | { readonly kind: 'won'; readonly score: number }
  | { readonly kind: 'decided'; readonly winners: readonly number[] }
  | { readonly kind: 'abandoned'; readonly reason: AbandonReason };

/** What every mode has. */
export interface Common {
  readonly id: string;
  readonly difficulty: Difficulty;
  readonly theme: ThemeId;
  readonly board: Board;
  readonly turns: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly corrections: number;
  /** What the latest move turned up, the opponent's cards included. */
  readonly lastFlips: readonly Cell[];
  /** The last whole turn that a person took. */
  readonly lastTurn: readonly Cell[];
  readonly ending: Ending | null;
}

/** What each mode adds. Rules ask for a part (`'hints' in game`), never for a mode. A relaxed game's clock is null. */
export type Parts =
  | { readonly mode: 'CLASSIC'; readonly clock: Clock | null; readonly hints: Hints; readonly slips: Slips }
  | { readonly mode: 'DAILY'; readonly day: Day; readonly clock: Clock; readonly slips: Slips }
  | { readonly mode: 'TRIPLES'; readonly hints: Hints }
  | { readonly mode: 'PARTY'; readonly standings: Standings }
  | { readonly mode: 'MELEE'; readonly standings: Standings; readonly opponent: Opponent };

export type Game = Common & Parts;

export const clockOf = (game: Game): Clock | null => ('clock' in game ? game.clock : null);
export const hintsUsed = (game: Game): number => ('hints' in game ? game.hints.given.length : 0);
export const isRelaxed = (game: Game): boolean => 'clock' in game && game.clock === null;
export const isUntouched = (game: Game): boolean => !hasFlips(game.board) && hintsUsed(game) === 0;

const CORRECTIONS_A_GAME = 3;

export type BarToCorrecting = 'nothingToCorrect' | 'noCorrectionsLeft' | null;

/** Why the card that is up cannot be taken back, if it cannot. */
export function barToCorrecting({ board, corrections }: Game): BarToCorrecting {
  if (board.faceUp.length !== 1) return 'nothingToCorrect';
  return corrections < CORRECTIONS_A_GAME ? null : 'noCorrectionsLeft';
}

export function secondsPlayed(game: Game): number | null {
  const clock = clockOf(game);
  return clock && elapsedSeconds(clock);
}

export function changeClock(game: Game, change: (clock: Clock) => Clock): Game {
  return 'clock' in game && game.clock ? { ...game, clock: change(game.clock) } : game;
}
