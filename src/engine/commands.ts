import type { SeatChange } from './events.ts';
import type { Cell, Grid } from './game/cell.ts';
import type { Dealer } from './game/deal.ts';
import type { Difficulty } from './game/difficulty.ts';
import type { Mode, OpponentStyle } from './game/game.ts';
import type { CardId, ThemeId } from './game/themes.ts';
import type { DailyDeal } from './game/week.ts';
import type { LanguageId, WordDeck } from './game/words.ts';
import type { Preferences } from './player/player.ts';
import type { Random } from './random.ts';

/** As much of a game as the player named. A `theme` of null is one that does not exist. */
export interface GameRequest {
  readonly mode?: Mode;
  readonly difficulty?: Difficulty;
  /** The side of a square board, which stands for a difficulty. */
  readonly size?: number;
  /** A board by its columns and rows, or by its count of pairs. */
  readonly grid?: Grid;
  readonly pairs?: number;
  /** Of the journey. With none, the first that is unfinished. */
  readonly level?: number;
  /** Whatever is not named is as in the active game, or else the last one. */
  readonly again?: boolean;
  /** One step from the active game, or else the last one, which is otherwise kept. */
  readonly resize?: 'easier' | 'harder';
  /** A party's players, as they were heard. */
  readonly names?: readonly string[];
  readonly theme?: ThemeId | null;
  readonly relaxed?: boolean;
  readonly players?: number;
  readonly opponent?: OpponentStyle;
  /** The seat that starts, where there is more than one. */
  readonly starter?: number;
  readonly heardFirst?: boolean;
  /** Of the Words theme. Null is one that the game lacks. */
  readonly language?: LanguageId | null;
}

/** Which games in progress a start must not replace unasked. */
export type Guard = 'none' | 'otherMode' | 'flipped' | 'any';

export type Command =
  | { readonly type: 'start'; readonly request: GameRequest; readonly guard: Guard; readonly words?: WordDeck }
  | { readonly type: 'flip' | 'correct'; readonly cells: readonly Cell[] }
  | { readonly type: 'hearFirst' | 'remindOfCards' }
  /** An empty name is a new seat that goes by its number. */
  | { readonly type: 'join'; readonly name: string }
  | { readonly type: 'changeSeat'; readonly change: SeatChange; readonly seat: number }
  | { readonly type: 'hint'; readonly card?: CardId }
  /** Speech that was not understood. It changes nothing, and the clock forgives a few seconds of it. */
  | { readonly type: 'stumble' }
  | { readonly type: 'preferTheme'; readonly theme: ThemeId | null }
  | { readonly type: 'prefer'; readonly change: Partial<Omit<Preferences, 'theme'>> }
  | { readonly type: 'look' | 'giveUp' | 'stopClock' | 'pause' | 'rename' | 'declineOffer' | 'mendRun' }
  /** The session has ended. Nobody hears the answer, and it is no visit. `wasHolding` is a silence after "hold on". */
  | { readonly type: 'leave'; readonly pause: boolean; readonly wasHolding?: boolean };

/**
 * How the premium themes stand for a request: `free` for everyone, `owned` or `locked` for this player,
 * `unknown` when the purchasing service does not answer, and `hidden` where they must not be mentioned.
 */
export type Premium = 'free' | 'owned' | 'locked' | 'unknown' | 'hidden';

/** What the way in knows about a request. */
export interface Visit {
  readonly now: number;
  readonly timeZone: string | null;
  /** The listener's, where anyone listens. */
  readonly language?: LanguageId;
  /** Where their locale is usually spoken, which serves until their own zone is known. With none, UTC does. */
  readonly usualTimeZone?: string;
  readonly premium: Premium;
  /** Whether a subscription could be offered now. */
  readonly mayOffer: boolean;
  readonly continuesSession: boolean;
}

/** Everything from outside that a decision needs, so that the engine has to fetch nothing. */
export interface Context extends Visit {
  readonly random: Random;
  readonly dealer: Dealer;
  readonly newGameId: string;
  /** Today's board, for a command that `needsDailyDeal`. */
  readonly dailyDeal: DailyDeal | null;
  /** False where another player of the household was first to turn a card of the challenge, which keeps this attempt off its board. */
  readonly isFirstDaily?: boolean;
}
