import type { GameView } from '../engine/view.ts';

export function scoreLine(game: GameView): string {
  const { groupsFound, groupsLeft, standings, ending, secondsLeft, seconds, hints } = game;
  const seats = game.opponent ? ['You', 'Alexa'] : [];
  const figures = [
    `${game.groupSize === 3 ? 'Triples' : 'Pairs'} ${groupsFound}/${groupsFound + groupsLeft}`,
    ...(standings?.pairs.map((pairs, seat) => `${seats[seat] ?? `P${seat + 1}:`} ${pairs}`) ?? [
      `Turns ${game.turns}`,
      `Score ${ending?.kind === 'won' ? ending.score : game.runningScore}`,
    ]),
    hints && !ending && `Hints ${hints.left}`,
    seconds !== null && (secondsLeft === null || ending ? minutes(seconds) : `${minutes(secondsLeft)} left`),
    ending && (ending.kind === 'won' ? 'Won' : 'Over'),
  ];
  return figures.filter(Boolean).join(' | ');
}

const minutes = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
