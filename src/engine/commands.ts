import type { Cell } from './cell.ts';
import type { DailyDeal } from './daily-challenge.ts';
import type { Dealer } from './deal.ts';
import type { Difficulty } from './difficulty.ts';
import type { Doubt } from './hearing/doubt.ts';
import type { Heard } from './hearing/grammar.ts';
import type { Mode } from './modes.ts';
import type { OpponentStyle } from './opponent.ts';
import type { Preferences } from './player.ts';
import type { Premium } from './premium.ts';
import type { Random } from './random.ts';

/** As much of a game as the player named. `theme` is in their own words. */
export interface GameRequest {
  readonly mode?: Mode;
  readonly difficulty?: Difficulty;
  readonly size?: number;
  readonly theme?: string;
  readonly relaxed?: boolean;
  readonly players?: number;
  readonly opponent?: OpponentStyle;
}

/** Which games in progress a start must not replace unasked. */
export type Guard = 'none' | 'otherMode' | 'flipped' | 'any';

export type Command =
  | { readonly type: 'start'; readonly request: GameRequest | 'again'; readonly guard: Guard }
  | { readonly type: 'flip' | 'correct'; readonly cells: readonly Cell[] }
  | { readonly type: 'speak'; readonly heard: Heard; readonly asked: Doubt | null; readonly correcting: boolean }
  | { readonly type: 'preferTheme'; readonly theme: string }
  | { readonly type: 'prefer'; readonly change: Partial<Omit<Preferences, 'theme'>> }
  | { readonly type: 'look' | 'hint' | 'giveUp' | 'stopClock' | 'pause' | 'rename' | 'declineOffer' }
  /** The session has ended. Nobody hears the answer, and it is no visit. */
  | { readonly type: 'leave'; readonly pause: boolean };

/** What the way in knows about a request. */
export interface Visit {
  readonly now: number;
  readonly timeZone: string | null;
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
}
