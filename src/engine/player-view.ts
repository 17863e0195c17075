import { type Account, gamesInAllModes } from './account.ts';
import type { Day } from './calendar.ts';
import type { Theme } from './card.ts';
import type { Visit } from './commands.ts';
import { hasPlayedDaily } from './daily-challenge.ts';
import type { Difficulty } from './difficulty.ts';
import { type Detail, type Player, type Preferences, todayFor } from './player.ts';
import { type Premium, playableThemes } from './premium.ts';
import type { GameResult } from './result.ts';
import { type GameView, viewGame } from './view.ts';

export interface PlayerView {
  readonly account: Account;
  readonly preferences: Preferences;
  /** The active game, or else the last one to end. */
  readonly game: GameView | null;
  readonly active: GameView | null;
  readonly lastResult: GameResult | null;
  readonly lastBoard: Difficulty;
  readonly isNewcomer: boolean;
  readonly detail: Detail;
  readonly today: Day;
  readonly isDailyOpen: boolean;
  readonly premium: Premium;
  readonly playableThemes: readonly Theme[];
}

export function viewPlayer(player: Player, { now, premium }: Pick<Visit, 'now' | 'premium'>): PlayerView {
  const { account, preferences, lastResult, lastBoard } = player;
  const game = player.game && viewGame(player.game);
  const isNewcomer = gamesInAllModes(account) === 0;
  const today = todayFor(player, now);
  return {
    account,
    preferences,
    game,
    active: game?.ending ? null : game,
    lastResult,
    lastBoard,
    isNewcomer,
    detail: preferences.detail ?? (isNewcomer ? 'full' : 'normal'),
    today,
    isDailyOpen: !hasPlayedDaily(player, today),
    premium,
    playableThemes: playableThemes(player, premium),
  };
}
