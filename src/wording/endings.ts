import { ACHIEVEMENTS } from '../engine/achievement-catalogue.ts';
import type { AbandonReason, Ending } from '../engine/game.ts';
import { OPPONENT_SEAT } from '../engine/opponent.ts';
import type { GameResult } from '../engine/result.ts';
import { capitalized, counted, countedOrNo, list, seatName } from './english.ts';
import { SILENCE, type Speech, say, sentences, sound } from './speech.ts';

export function gameEnded(ending: Ending, result: GameResult): Speech {
  switch (ending.kind) {
    case 'won':
      return sentences(
        sound('win'),
        `You win, with ${counted(ending.score, 'point')}!`,
        `${counted(result.turns, 'turn')}${result.slips ? `, ${countedOrNo(result.slips.count, 'slip')}` : ''}.`,
      );
    case 'decided':
      return sentences(sound(isLostToAlexa(ending.winners, result) ? 'loss' : 'win'), verdict(ending.winners, result));
    case 'abandoned':
      return ABANDONED[ending.reason](result);
  }
}

const ABANDONED: Readonly<Record<AbandonReason, (result: GameResult) => Speech>> = {
  replaced: ({ day }) => say`${day ? "You've forfeited that challenge." : "I've ended your last game."}`,
  gaveUp: (result) => sentences('Okay, game over.', groupsFound(result)),
  timeUp: (result) => sentences(sound('loss'), "Time's up, so that game is over.", groupsFound(result)),
};

export function groupsFound({ found, groups, mode }: GameResult): Speech {
  const [count = 0] = found;
  if (found.length > 1 || count === 0) return SILENCE;
  return say`You found ${count} of ${groups} ${mode === 'TRIPLES' ? 'triples' : 'pairs'}.`;
}

function isLostToAlexa(winners: readonly number[], { mode }: GameResult): boolean {
  return mode === 'MELEE' && winners.every((seat) => seat === OPPONENT_SEAT);
}

export function verdict(winners: readonly number[], result: GameResult): Speech {
  const most = Math.max(...result.found);
  const each = `${counted(most, 'pair')} each`;
  if (result.mode !== 'MELEE') {
    const names = winners.map(seatName);
    if (names.length > 1) return say`It's a tie between ${list(names)}, with ${each}!`;
    return say`${capitalized(names.join())} wins, with ${counted(most, 'pair')}!`;
  }
  if (winners.length > 1) return say`It's a draw, ${each}. We're well matched.`;
  const score = `${most} to ${Math.min(...result.found) || 'nothing'}`;
  return isLostToAlexa(winners, result) ? say`I win, ${score}. Good game!` : say`You win, ${score}! Well played.`;
}

export const PERSONAL_BEST: Speech = say`A new personal best!`;

export function unlocked(keys: readonly string[]): Speech {
  const names = ACHIEVEMENTS.filter(({ key }) => keys.includes(key)).map(({ name }) => name);
  return names.length === 0 ? SILENCE : say`You unlocked ${list(names)}.`;
}
