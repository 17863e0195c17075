import { findEvent, type GameEvent } from '../engine/events.ts';
import type { PlayerView } from '../engine/player-view.ts';
import type { GameView } from '../engine/view.ts';
import { capitalized, counted, countedOrNo, duration, gridName, groupName, list, seatName } from './english.ts';
import { meleeScore, opponentStatus } from './opponent.ts';
import { cardsUp } from './prompts.ts';
import { resultInBrief } from './review.ts';
import { type Speech, say, sentences } from './speech.ts';
import { gameTitle } from './starts.ts';

export function status({ active: game, lastResult }: PlayerView, events: readonly GameEvent[] = []): Speech {
  if (!game) return sentences("There's no game in progress.", lastResult && resultInBrief(lastResult));
  return sentences(
    progress(game),
    game.standings && `${counted(game.groupsLeft, 'pair')} left.`,
    game.runningScore > 0 && `${counted(game.runningScore, 'point')} so far.`,
    opponentStatus(game),
    !isTimeTold(events) && (timeLeft(game) ?? (game.seconds && `You've taken ${duration(game.seconds)}.`)),
    game.hints && `${capitalized(countedOrNo(game.hints.left, 'hint'))} left.`,
    game.faceUp.length > 0 && cardsUp(game.faceUp),
  );
}

/** For someone who has been away. */
export function recap(game: GameView, events: readonly GameEvent[] = []): Speech {
  return sentences(
    `You're playing ${gameTitle(game)}: ${game.themeName}, ${gridName(game)}.`,
    progress(game),
    !isTimeTold(events) && timeLeft(game),
    game.faceUp.length > 0 && cardsUp(game.faceUp),
  );
}

function progress(game: GameView): Speech {
  const { standings, groupsFound, groupsLeft, turns } = game;
  if (game.opponent) return say`${meleeScore(game)}`;
  const group = groupName(game.groupSize);
  if (groupsFound === 0) return say`No ${group}s yet${turns > 0 ? `, after ${counted(turns, 'turn')}` : ''}.`;
  if (standings)
    return say`So far, ${list(standings.pairs.map((pairs, seat) => `${seatName(seat)} has ${pairs || 'none'}`))}.`;
  return say`You've found ${groupsFound} of ${groupsFound + groupsLeft} ${group}s, in ${counted(turns, 'turn')}.`;
}

const isTimeTold = (events: readonly GameEvent[]): boolean => Boolean(findEvent(events, 'timeRunningOut'));

function timeLeft({ secondsLeft }: GameView): string | null {
  return secondsLeft === null ? null : `The clock has ${duration(secondsLeft)} left.`;
}
