import { type Clock, countGap, isTimeUp, secondsLeft, skipGap, warningsDue } from './clock.ts';
import { changeClock, clockOf, type Game } from './game.ts';
import { activeGame, type Player } from './player.ts';
import { refuse, type Step, step } from './step.ts';
import { endGame } from './turn.ts';

/** Settles the gap since the last request, and ends the game if that used up its time. */
export function passTime(game: Game, now: number, isForgiven: boolean): Step<Game> {
  const next = changeClock(game, (clock) => (isForgiven ? skipGap(clock, now) : countGap(clock, now)));
  const clock = clockOf(next);
  return clock && isTimeUp(clock, game.difficulty)
    ? endGame(next, { kind: 'abandoned', reason: 'timeUp' })
    : step(next);
}

export function warnOfTime(game: Game): Step<Game> {
  const clock = clockOf(game);
  const left = clock && secondsLeft(clock, game.difficulty);
  if (!clock || clock.paused || left === null || warningsDue(left) <= clock.warningsGiven) return step(game);
  const warned = changeClock(game, () => ({ ...clock, warningsGiven: warningsDue(left) }));
  return step(warned, { type: 'timeRunningOut', secondsLeft: left });
}

/** Turns the game into a relaxed one. The daily challenge is a race, so it keeps its clock. */
export function stopClock(game: Game): Step<Game> {
  if (!('clock' in game) || !game.clock) return refuse(game, { reason: 'noClock' });
  if ('day' in game) return refuse(game, { reason: 'clockRequired' });
  return step<Game>({ ...game, clock: null }, { type: 'clockStopped' });
}

export function isClockRunning(player: Player): boolean {
  const game = activeGame(player);
  return game !== null && clockOf(game)?.paused === false;
}

export const pauseClock = (player: Player): Player => setOnRunningClock(player, { paused: true });

/** Sets how much of the next gap is not the player's own time. It is known only once the reply is worded. */
export const setAllowance = (player: Player, allowanceMs: number): Player => setOnRunningClock(player, { allowanceMs });

function setOnRunningClock(player: Player, change: Partial<Clock>): Player {
  if (!player.game || !isClockRunning(player)) return player;
  return { ...player, game: changeClock(player.game, (clock) => ({ ...clock, ...change })) };
}
