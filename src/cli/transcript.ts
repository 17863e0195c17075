import stringWidth from 'string-width';
import { textBoard } from '../display/text-board.ts';
import { isWin } from '../engine/game/game.ts';
import type { GameView } from '../engine/game/game-view.ts';
import { MOST_STARS } from '../engine/game/levels.ts';
import { isScored } from '../engine/game/modes.ts';
import { NAMES } from '../language/en/names.ts';
import type { Names } from '../language/names.ts';

export const YOU = 'You:   ';
const ALEXA = 'Alexa: ';
const NARROWEST_DIALOG = 32;
const WIDEST_DIALOG = 56;
const GUTTER = 2;

/** Alexa's words, wrapped to a width, with the board beside them where it fits and under them where it does not. */
export function layOut(speech: string, game: GameView | null, width: number, names: Names = NAMES): string {
  if (!game) return wrapped(speech, width).join('\n');
  const board = [...textBoard(game, names).split('\n'), `  ${scoreLine(game)}`];
  const room = Math.min(WIDEST_DIALOG, width - GUTTER - Math.max(...board.map((line) => stringWidth(line))));
  if (room < NARROWEST_DIALOG) return [...wrapped(speech, width), ...board].join('\n');

  // Level with the foot of the board, so that the words are just above the next prompt.
  const dialog = wrapped(speech, room);
  const height = Math.max(dialog.length, board.length);
  return Array.from({ length: height }, (_, row) => {
    const [left = '', right = ''] = [dialog[row - height + dialog.length], board[row - height + board.length]];
    return (left.padEnd(room + GUTTER) + right).trimEnd();
  }).join('\n');
}

function wrapped(speech: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of speech.split(' ').filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push((last === undefined ? ALEXA : ' '.repeat(ALEXA.length)) + word);
  }
  return lines;
}

export function scoreLine(game: GameView): string {
  const { groupsFound, groupsLeft, standings, ending, secondsLeft, seconds, hints } = game;
  const seats = game.opponent ? ['You', 'Alexa'] : (standings?.names ?? []);
  const figures = [
    game.level && `Level ${game.level}`,
    `${game.groupSize === 3 ? 'Triples' : 'Pairs'} ${groupsFound}/${groupsFound + groupsLeft}`,
    ...(standings?.pairs.map((pairs, seat) => `${seats[seat] || `P${seat + 1}:`} ${pairs}`) ?? [
      `Turns ${game.turns}`,
      isScored(game) && `Score ${ending?.kind === 'won' ? ending.score : game.runningScore}`,
    ]),
    hints && !hints.isUnlimited && !ending && `Hints ${hints.left}`,
    seconds !== null && (secondsLeft === null || ending ? minutes(seconds) : `${minutes(secondsLeft)} left`),
    ending && (isWin(ending) ? 'Won' : 'Over'),
    ending?.kind === 'cleared' && ending.stars && `Stars ${ending.stars}/${MOST_STARS}`,
  ];
  return figures.filter(Boolean).join(' | ');
}

const minutes = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
