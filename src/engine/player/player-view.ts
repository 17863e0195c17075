import type { Day } from '../calendar.ts';
import type { GameRequest, Premium, Visit } from '../commands.ts';
import type { Refusal } from '../events.ts';
import type { Difficulty } from '../game/difficulty.ts';
import type { GameView } from '../game/game-view.ts';
import { viewGame } from '../game/game-view.ts';
import { nextLevel } from '../game/levels.ts';
import type { GameResult } from '../game/result.ts';
import type { Theme } from '../game/themes.ts';
import type { Account } from './account.ts';
import { gamesInAllModes } from './account.ts';
import type { Choice } from './choice.ts';
import { chooseGame } from './choice.ts';
import { mendableRun, settleRun } from './daily-run.ts';
import type { NextGame } from './next-game.ts';
import { nextGame, resizedGame } from './next-game.ts';
import type { Detail, Player, Preferences, Tip } from './player.ts';
import { attemptDay, hasPlayedDaily, todayFor } from './player.ts';
import { playableThemes } from './premium.ts';

export interface PlayerView {
  readonly account: Account;
  readonly preferences: Preferences;
  /** The active game, or else the last one to end. */
  readonly game: GameView | null;
  readonly active: GameView | null;
  readonly lastResult: GameResult | null;
  readonly lastDifficulty: Difficulty;
  /** What to offer once a game has ended. */
  readonly nextGame: () => NextGame;
  /** What to offer someone who is struggling, unless there is nothing smaller. */
  readonly smallerGame: () => GameRequest | null;
  /** The mode and board that a request would be given, for naming a game before it is dealt. */
  readonly choiceFor: (request: GameRequest) => Choice | Refusal;
  readonly nextLevel: number;
  readonly told: readonly Tip[];
  readonly isNewcomer: boolean;
  /** Expert mode is brief throughout, and briefer still about flips. */
  readonly detail: Exclude<Detail, 'expert'>;
  readonly isExpert: boolean;
  readonly today: Day;
  readonly isDailyOpen: boolean;
  /** Days in a row on which the challenge was finished. */
  readonly dailyRun: number;
  /** The length of a run that missed only yesterday, if they have the credits to mend it. */
  readonly mendableRun: number | null;
  readonly premium: Premium;
  readonly playableThemes: readonly Theme[];
}

export function viewPlayer(player: Player, { now, premium }: Pick<Visit, 'now' | 'premium'>): PlayerView {
  const { account, preferences, lastResult, lastDifficulty, told } = player;
  const game = player.game && viewGame(player.game, preferences.gentle);
  const isNewcomer = gamesInAllModes(account) === 0;
  const detail = preferences.detail ?? (isNewcomer ? 'full' : 'normal');
  const today = todayFor(player, now);
  // A view may be taken without a visit, which is what would have settled the run.
  const settled = settleRun(account, today, attemptDay(player)).state;
  return {
    account,
    preferences,
    game,
    active: game?.ending ? null : game,
    lastResult,
    lastDifficulty,
    nextGame: () => nextGame(player, today),
    smallerGame: () => resizedGame(player, 'easier', today),
    choiceFor: (request) => chooseGame(player, request, today),
    nextLevel: nextLevel(account.journey),
    told,
    isNewcomer,
    detail: detail === 'expert' ? 'brief' : detail,
    isExpert: detail === 'expert',
    today,
    isDailyOpen: !hasPlayedDaily(player, today),
    dailyRun: settled.dailyRun?.length ?? 0,
    mendableRun: mendableRun(settled),
    premium,
    playableThemes: playableThemes(player, premium),
  };
}
