/** The state of a game. The rule for each part is in the file of that name. */

import type { Day } from '../calendar.ts';
import type { Board } from './board.ts';
import { cardAt, faceAt, isAnyShown } from './board.ts';
import type { Cell } from './cell.ts';
import type { Difficulty } from './difficulty.ts';
import type { CardId, Face, ThemeId } from './themes.ts';
import { hasTwoFaces } from './themes.ts';
import type { WordLanguages } from './words.ts';

export const MODES = ['CLASSIC', 'MELEE', 'PARTY', 'TRIPLES', 'DAILY', 'PRACTICE', 'JOURNEY'] as const;
export type Mode = (typeof MODES)[number];

export const ABANDON_REASONS = ['gaveUp', 'timeUp', 'replaced'] as const;
export type AbandonReason = (typeof ABANDON_REASONS)[number];

export type Ending =
  | { readonly kind: 'won'; readonly score: number }
  /** A win where there is no score. Only the journey has stars. */
  | { readonly kind: 'cleared'; readonly stars: number | null }
  | { readonly kind: 'decided'; readonly winners: readonly number[] }
  | { readonly kind: 'abandoned'; readonly reason: AbandonReason };

/** Counts the player's own time. Nothing runs between requests: each one settles the gap before it. */
export interface Clock {
  readonly elapsedMs: number;
  readonly lastSeenAt: number;
  /** How much of the next gap is not the player's, because they are listening or being recognised. */
  readonly allowanceMs: number;
  readonly paused: boolean;
  readonly warningsGiven: number;
}

export interface Hints {
  /** Null for as many as are wanted. */
  readonly own: number | null;
  /** Lent from the account's credits, which are spent only as these are used. */
  readonly bonus: number;
  readonly used: number;
  /** Each card once, the latest last. */
  readonly given: readonly CardId[];
  /** The cells still in play that have been turned up, the latest last. */
  readonly shown: readonly Cell[];
}

export const SLIP_KINDS = ['forgotTwin', 'flippedAgain'] as const;

/** A miss that perfect memory would not have made. `cell` is where `card` had been seen. */
export interface Slip extends Required<Sighting> {
  readonly kind: (typeof SLIP_KINDS)[number];
}

export interface Slips {
  readonly count: number;
  readonly earliest: readonly Slip[];
}

/** The pairs that each seat has taken, and whose turn it is. */
export interface Standings {
  readonly pairs: readonly number[];
  readonly seat: number;
  /** Whose turn it was before. */
  readonly lastSeat: number;
  readonly starter: number;
  /** The games that each seat has won outright, over a run of rematches. */
  readonly wins: readonly number[];
  /** They last as long as the game is the player's latest, and enter no record. An empty one goes by its number. */
  readonly names: readonly string[] | null;
  /** The seats that have left, that will sit out their next turn, and that are told where a twin was shown. */
  readonly gone: readonly number[];
  readonly skipping: readonly number[];
  readonly helped: readonly number[];
}

export const OPPONENT_STYLES = ['ALEXA', 'GRANDMASTER'] as const;

export type OpponentStyle = (typeof OPPONENT_STYLES)[number];

export const OPPONENT_SEAT = 1;

/** A card, and where it was seen. */
export interface Sighting {
  readonly cell: Cell;
  readonly card: CardId;
  /** Only where the two cards of a pair differ. */
  readonly face?: Face;
}

export interface Opponent {
  readonly style: OpponentStyle;
  /** The unmatched cards that she has seen, in the order of their cells' names. */
  readonly memory: readonly Sighting[];
  readonly charge: number;
  /** The pairs that she took in her latest turn, in order. */
  readonly lastRun: readonly Cell[];
}

/** How things stood as a turn began, to judge it by and to take a card of it back. */
export interface Turn {
  readonly streakBefore: number;
  readonly slipsBefore: number;
  /** Its cells that had never been shown. */
  readonly fresh: readonly Cell[];
}

/** What every mode has. */
export interface Common {
  readonly id: string;
  readonly difficulty: Difficulty;
  readonly theme: ThemeId;
  /** Null but for the Words theme. */
  readonly languages: WordLanguages | null;
  readonly board: Board;
  readonly turns: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly missesInARow: number;
  readonly corrections: number;
  /** The turn in hand, or else a miss that nothing has followed. */
  readonly turn: Turn | null;
  /** What the latest move turned up, the opponent's cards included. */
  readonly lastFlips: readonly Cell[];
  /** The last whole turn that a person took. */
  readonly lastTurn: readonly Cell[];
  /** Every card was read out before play. */
  readonly isHeardFirst: boolean;
  readonly ending: Ending | null;
}

/** What each mode adds. Rules ask for a part (`'hints' in game`), never for a mode. A relaxed game's clock is null. */
export type Parts =
  | { readonly mode: 'CLASSIC'; readonly clock: Clock | null; readonly hints: Hints; readonly slips: Slips }
  | {
      readonly mode: 'DAILY';
      readonly day: Day;
      readonly isOverheard: boolean;
      /** The cells that the day's cards were drawn to, in that order. */
      readonly met: readonly Cell[];
      readonly clock: Clock;
      readonly slips: Slips;
    }
  | { readonly mode: 'PRACTICE'; readonly hints: Hints; readonly slips: Slips }
  | { readonly mode: 'JOURNEY'; readonly level: number; readonly hints: Hints; readonly slips: Slips }
  | { readonly mode: 'TRIPLES'; readonly hints: Hints }
  | { readonly mode: 'PARTY'; readonly standings: Standings }
  | { readonly mode: 'MELEE'; readonly standings: Standings; readonly opponent: Opponent };

export type Game = Common & Parts;

export const clockOf = (game: Game): Clock | null => ('clock' in game ? game.clock : null);
export const hintsUsed = (game: Game): number => ('hints' in game ? game.hints.used : 0);
export const slipCount = (game: Game): number => ('slips' in game ? game.slips.count : 0);
export const isWin = ({ kind }: Ending): boolean => kind === 'won' || kind === 'cleared';
export const isRelaxed = (game: Game): boolean => 'clock' in game && game.clock === null;

/** The daily challenge's reading counts as a flip, since its cards cannot be dealt again. Any other does not. */
export const hasFlips = (game: Game): boolean =>
  game.isHeardFirst && !('day' in game) ? game.lastFlips.length > 0 : isAnyShown(game.board);

export const isUntouched = (game: Game): boolean => !hasFlips(game) && hintsUsed(game) === 0;

export function sightingAt(game: Game, cell: Cell): Sighting {
  const { board, theme } = game;
  const sighting = { cell, card: cardAt(board, cell) };
  return hasTwoFaces(theme) ? { ...sighting, face: faceAt(board, cell, 'met' in game ? game.met : []) } : sighting;
}

/** What is kept of `turn` when anything but a flip happens: a miss can then no longer be taken back. */
export const turnInHand = ({ board, turn }: Game): Turn | null => (board.faceUp.length > 0 ? turn : null);

export const hasCharge = (opponent: Opponent): boolean => opponent.style === 'ALEXA';

export const elapsedSeconds = (clock: Clock): number => Math.floor(clock.elapsedMs / 1000);

const CORRECTIONS_A_GAME = 3;

export type BarToCorrecting = 'nothingToCorrect' | 'noCorrectionsLeft' | null;

/** Why the latest card cannot be taken back, if it cannot. */
export function barToCorrecting({ turn, corrections }: Game): BarToCorrecting {
  if (!turn) return 'nothingToCorrect';
  return corrections < CORRECTIONS_A_GAME ? null : 'noCorrectionsLeft';
}

export function secondsPlayed(game: Game): number | null {
  const clock = clockOf(game);
  return clock && elapsedSeconds(clock);
}

export function changeClock(game: Game, change: (clock: Clock) => Clock): Game {
  return 'clock' in game && game.clock ? { ...game, clock: change(game.clock) } : game;
}
