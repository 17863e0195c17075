import type { PlayerView } from '../engine/player-view.ts';
import type { GameView } from '../engine/view.ts';
import { gridRange } from './english.ts';
import { cardsUp } from './prompts.ts';
import { natoWords } from './repair.ts';
import { cell, type Speech, say, sentences } from './speech.ts';
import { howToNameCards, ruleOf } from './starts.ts';

/** Fits the moment, and goes further each time that it is asked for in a row. */
export function help({ active }: PlayerView, timesAsked: number): Speech {
  const levels = active ? helpInGame(active) : HELP_BETWEEN_GAMES;
  return levels[timesAsked % levels.length] ?? [];
}

const HELP_BETWEEN_GAMES: readonly Speech[] = [
  say`Flip Match is a memory game. Cards lie face down in a grid, and you find the pairs by naming them, like ${cell('B3')}. Say start a game, or say help again for more.`,
  say`Games are easy, medium or hard, and a relaxed one has no clock. Try: start a relaxed medium game with flowers. You can also ask what can I play, or list the themes.`,
  say`You can ask for my stats, my achievements, or the leaderboard. To change how I talk, say shorter, more detail, or sounds off. To start afresh, say delete my data.`,
];

function helpInGame(game: GameView): Speech[] {
  const now =
    game.faceUp.length > 0
      ? say`${cardsUp(game.faceUp)} Name the card that you think matches. Columns are ${gridRange(game)}.`
      : howToNameCards(game);
  return [
    sentences(now, ruleOf(game), 'Say help again for more.'),
    sentences(
      "You can ask what's left, which haven't I tried, or what did I just flip.",
      `You can also say ${game.hints ? 'hint, ' : ''}status, pause or give up.`,
      game.secondsLeft !== null && 'To take your time, say stop the clock.',
    ),
    sentences(
      say`If I flip the wrong first card, say: no, I said ${cell('B3')}.`,
      natoWords(game),
      say`You can name a whole turn at once: ${cell('A1')} and ${cell('B2')}.`,
    ),
  ];
}
