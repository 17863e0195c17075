import type { EventOf } from '../engine/events.ts';
import type { Detail } from '../engine/player.ts';
import type { GameView } from '../engine/view.ts';
import { cellList, counted, duration, groupName, varied } from './english.ts';
import { cell, SILENCE, type Speech, say, sentences, sound } from './speech.ts';

export const cardFlipped = (flip: EventOf<'cardFlipped'>): Speech => say`${cell(flip.cell)}, ${flip.name}.`;

export function matched({ streak, seat }: EventOf<'pairMatched'>, game: GameView, detail: Detail): Speech {
  const run = streak > 1 && `${streak} in a row!`;
  if (game.ending) return sentences(run);
  if (detail === 'brief') return sentences(sound('match'), run || 'Match!');
  const group = groupName(game.groupSize);
  const cheer = run ? 'Match!' : varied(game.groupsFound - 1, 'A match!', `A ${group}!`, 'Matched!', 'Found it!');
  const pairs = game.standings?.pairs[seat];
  const toGo = (detail === 'full' || game.groupsLeft === 1) && `${counted(game.groupsLeft, group)} to go.`;
  return sentences(
    sound('match'),
    cheer,
    run,
    pairs === undefined ? toGo : `That's ${pairs}${detail === 'full' ? ' for you' : ''}.`,
  );
}

export function missed(game: GameView, detail: Detail): Speech {
  if (detail === 'brief') return SILENCE;
  if (detail === 'full' && game.turns === 1) return say`No match, so they turn face down again.`;
  return say`${varied(game.turns, 'No match.', 'No match.', `No ${groupName(game.groupSize)}.`, 'No luck.')}`;
}

export const leftAlone = ({ cells }: EventOf<'cellsLeftAlone'>): Speech => say`I left ${cellList(cells)} alone.`;

export const takenBack = (event: EventOf<'cardTakenBack'>): Speech => say`Sorry. I've turned ${cell(event.cell)} back.`;

export function hint({ name, cells }: Pick<EventOf<'hintGiven'>, 'name' | 'cells'>, game: GameView): Speech {
  const left = game.hints?.left ? `${counted(game.hints.left, 'hint')} left.` : 'That was your last hint.';
  return say`You'll find ${name} at ${cellList(cells)}. ${left}`;
}

/** The newest hint, while its cards are still in play. */
export const standingHint = (game: GameView): Speech | null =>
  game.hints?.latest ? hint(game.hints.latest, game) : null;

export const NO_HINT_STANDING: Speech = say`There's no hint to repeat.`;

export function timeWarning({ secondsLeft }: EventOf<'timeRunningOut'>, detail: Detail): Speech {
  const left = secondsLeft === 0 ? 'Last chance!' : `${duration(secondsLeft)} left!`;
  return sentences(left, detail !== 'brief' && 'You can say, stop the clock.');
}

export const CLOCK_STOPPED: Speech = say`Clock stopped. This is now a relaxed game, so it stays off the leaderboard.`;
