import { perfectMemoryTurns } from '../engine/perfect-memory.ts';
import type { PlayerView } from '../engine/player-view.ts';
import type { GameResult } from '../engine/result.ts';
import type { Slip } from '../engine/slips.ts';
import { cardById } from '../engine/theme.ts';
import { groupsFound, verdict } from './endings.ts';
import { counted, countedOrNo, duration } from './english.ts';
import { cell, type Speech, say, sentences } from './speech.ts';

export function resultInBrief(result: GameResult): Speech {
  const { ending } = result;
  if (ending.kind === 'won') return say`You won your last game with ${counted(ending.score, 'point')}.`;
  if (ending.kind === 'decided') return sentences('Here is how the last game ended.', verdict(ending.winners, result));
  return sentences(
    ending.reason === 'timeUp' ? 'Time ran out on your last game.' : "You didn't finish your last game.",
    groupsFound(result),
  );
}

export function offerOfReview({ lastResult, detail }: PlayerView): Speech {
  return lastResult?.slips?.earliest.length && detail !== 'brief' ? say`To hear your slips, ask how did I do.` : [];
}

export const WHAT_A_SLIP_IS: Speech = say`A slip is a miss that you could have avoided: you had already seen the first card's twin, or the second card.`;

/** The answer to "how did I do". */
export function review(result: GameResult | null): Speech {
  if (!result) return say`Finish a game first, and I'll tell you how it went.`;
  const { ending, slips, seconds, turns, groups } = result;
  if (ending.kind !== 'won')
    return sentences(resultInBrief(result), slips?.count && `You made ${counted(slips.count, 'slip')}.`);
  return sentences(
    `You scored ${ending.score} in ${counted(turns, 'turn')}${seconds === null ? '' : ` and ${duration(seconds)}`}.`,
    slips &&
      `Perfect memory averages ${perfectMemoryTurns(groups).toFixed(1)} turns. You made ${countedOrNo(slips.count, 'slip')}.`,
    ...oneForEachCard(slips?.earliest ?? []).map((slip) => slipTold(slip, result)),
  );
}

const oneForEachCard = (slips: readonly Slip[]): Slip[] =>
  slips.filter((slip) => slip === slips.find(({ card }) => card === slip.card));

function slipTold(slip: Slip, { theme }: GameResult): Speech {
  const { name } = cardById(theme, slip.card);
  return slip.kind === 'forgotTwin'
    ? say`You had seen the other ${name} at ${cell(slip.cell)}.`
    : say`You had already seen that ${cell(slip.cell)} was ${name}.`;
}
