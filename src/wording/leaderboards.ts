import type { Day } from '../engine/calendar.ts';
import { isDifficulty, type Placing, type Rank } from '../engine/leaderboard.ts';
import type { PlayerView } from '../engine/player-view.ts';
import type { Contest, RankedWin } from '../engine/result.ts';
import { capitalized, counted, duration, levelName, ordinal } from './english.ts';
import { portionsOf, SILENCE, type Speech, say, sentences } from './speech.ts';

const PLACES_IN_A_PORTION = 3;

const boardName = (contest: Contest): string =>
  isDifficulty(contest) ? `the ${levelName(contest)} leaderboard` : "today's leaderboard";

/** The asker's own best comes with the first portion, since most people will not ask for the last. */
export function leaderboard(contest: Contest, placings: readonly Placing[], own: Rank, view: PlayerView): Speech[] {
  if (placings.length === 0)
    return [say`Nobody is on ${boardName(contest)} yet${mayEnter(contest, view) ? ', so a win puts you first' : ''}.`];
  const places = placings.map(
    ({ place, displayName, score, turns, seconds }) =>
      `${ordinal(place)}, ${displayName}: ${counted(score, 'point')}, ${counted(turns, 'turn')}, ${duration(seconds)}.`,
  );
  const [first, ...rest] = portionsOf(places, PLACES_IN_A_PORTION);
  return [sentences(`${capitalized(boardName(contest))}.`, first, ownBest(own)), ...rest];
}

function ownBest(own: Rank): Speech {
  if (own.kind === 'unranked') return SILENCE;
  return say`Your best is ${own.best}, ${standing(own)}.`;
}

export function rank(contest: Contest, own: Rank, view: PlayerView): Speech {
  if (own.kind !== 'unranked')
    return say`You're ${standing(own)} on ${boardName(contest)}, with ${counted(own.best, 'point')}.`;
  if (!mayEnter(contest, view)) return say`You have no rank today, but there's a new challenge tomorrow.`;
  const how = isDifficulty(contest) ? "Win a game there that isn't relaxed" : 'Finish the daily challenge';
  return say`You have no rank on ${boardName(contest)} yet. ${how} to get one.`;
}

const mayEnter = (contest: Contest, { isDailyOpen }: PlayerView): boolean => isDifficulty(contest) || isDailyOpen;

export function rankAfterWin({ contest, score }: RankedWin, own: Rank, today: Day): Speech {
  if (own.kind === 'unranked') return SILENCE;
  const challenge = contest === today ? 'in the challenge so far' : "in that day's challenge";
  const where = isDifficulty(contest) ? `on ${levelName(contest)}` : challenge;
  return say`${score < own.best ? 'Your best is' : "You're"} ${standing(own)} ${where}.`;
}

function standing(own: Exclude<Rank, { kind: 'unranked' }>): string {
  return own.kind === 'ranked' ? `ranked ${ordinal(own.place)}` : `outside the top ${own.top}`;
}

export const UNKNOWN_BOARD: Speech = say`The leaderboards are easy, medium, hard and today's. Say, for example, hard leaderboard.`;
export const LEADERBOARD_DOWN: Speech = say`Sorry, I can't reach the leaderboard just now.`;
export const DAILY_HAS_ITS_OWN: Speech = say`For the challenge, ask for today's leaderboard.`;
