/** Which game to offer. */

import type { Day } from '../calendar.ts';
import type { GameRequest } from '../commands.ts';
import { gridOf } from '../game/cell.ts';
import { isWin } from '../game/game.ts';
import { difficultyOf } from '../game/layouts.ts';
import { nextLevel } from '../game/levels.ts';
import { MODE_TRAITS } from '../game/modes.ts';
import type { GameResult } from '../game/result.ts';
import { gamesWon } from './account.ts';
import { chooseGame } from './choice.ts';
import type { Player } from './player.ts';
import { activeGame } from './player.ts';

export interface NextGame {
  readonly why: 'again' | 'harder' | 'smaller' | 'bigger' | 'nextLevel';
  readonly request: GameRequest;
}

const AGAIN: NextGame = { why: 'again', request: { again: true } };
const WINS_BETWEEN_HARDER_OFFERS = 3;
const QUICK_WINS_FOR_A_BIGGER_BOARD = 2;
const TURNS_A_PAIR_IN_A_STRUGGLE = 4;

/** What should follow the game that has just ended. */
export function nextGame(player: Player, today: Day): NextGame {
  const { account, lastResult: result } = player;
  if (!result || activeGame(player)) return AGAIN;
  if (result.level !== null) {
    const level = nextLevel(account.journey);
    return isWin(result.ending) && level !== result.level
      ? { why: 'nextLevel', request: { mode: 'JOURNEY', level } }
      : AGAIN;
  }
  const why = reasonToResize(player, result);
  const request = why && resizedGame(player, why === 'smaller' ? 'easier' : 'harder', today);
  return why && request ? { why, request } : AGAIN;
}

/** One step from the latest game, with its board named so that it can be told. Null at the end of the range. */
export function resizedGame(player: Player, resize: 'easier' | 'harder', today: Day): GameRequest | null {
  const choice = chooseGame(player, { resize }, today);
  if ('reason' in choice) return null;
  const { mode, layout } = choice;
  return MODE_TRAITS[mode].boards === 'any'
    ? { again: true, mode, grid: gridOf(layout) }
    : { again: true, difficulty: difficultyOf(mode, layout) };
}

function reasonToResize({ account, preferences }: Player, result: GameResult): NextGame['why'] | null {
  const { mode, turns, groups, ending, slips } = result;
  const { promotion } = MODE_TRAITS[mode];
  if (!promotion) return null;
  if (turns > TURNS_A_PAIR_IN_A_STRUGGLE * groups) return 'smaller';
  if (!isWin(ending)) return null;
  if (promotion === 'bigger') {
    const isDue = account.quickWins !== null && account.quickWins.count % QUICK_WINS_FOR_A_BIGGER_BOARD === 0;
    return preferences.gentle && isDue ? 'bigger' : null;
  }
  const isDue = gamesWon(account) % WINS_BETWEEN_HARDER_OFFERS === 0;
  return isDue && (slips?.count ?? 0) <= groups / 2 ? 'harder' : null;
}
