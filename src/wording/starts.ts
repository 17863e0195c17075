import { gamesIn } from '../engine/account.ts';
import type { Day } from '../engine/calendar.ts';
import { LEVELS } from '../engine/difficulty.ts';
import type { EventOf, StartNote } from '../engine/events.ts';
import type { Mode } from '../engine/modes.ts';
import type { PlayerView } from '../engine/player-view.ts';
import type { GameView } from '../engine/view.ts';
import { capitalized, duration, gridName, gridRange, inWords, levelName, withArticle } from './english.ts';
import { asking, cell, type Prompt, type Speech, say, sentences } from './speech.ts';

const NOTES: Readonly<Record<StartNote, string>> = {
  replacedUntouched: 'This replaces your last game.',
  oddSize: "I don't have that size.",
  unknownTheme: "I don't know that theme.",
  themeLapsed: "The theme you chose isn't available now.",
};

const TITLES: Readonly<Record<Mode, (game: GameView) => string>> = {
  CLASSIC: ({ relaxed, difficulty }) => withArticle(`${relaxed ? 'relaxed ' : ''}${levelName(difficulty)} game`),
  MELEE: ({ opponent }) => (opponent?.style === 'GRANDMASTER' ? 'Melee against the grandmaster' : 'Melee against me'),
  PARTY: ({ standings }) => `a ${inWords(standings?.pairs.length ?? 0)} player game`,
  TRIPLES: ({ difficulty }) => withArticle(`${levelName(difficulty)} game of triples`),
  DAILY: () => 'the daily challenge',
};

const RULES: Readonly<Record<Mode, (game: GameView) => string>> = {
  CLASSIC: () => 'Flip two that are alike to make a pair.',
  MELEE: ({ opponent }) =>
    opponent?.charge
      ? `A match earns another turn. Your misses build a charge, and at ${opponent.charge.full} it wipes my memory.`
      : 'A match earns another turn, and I never forget a card.',
  PARTY: () => 'A match earns another turn, and most pairs wins.',
  TRIPLES: () => 'Flip three cards a turn; all three must be alike.',
  DAILY: () => 'Everyone gets the same board, and one attempt with no hints.',
};

export const gameTitle = (game: GameView): string => TITLES[game.mode](game);
export const ruleOf = (game: GameView): string => RULES[game.mode](game);

export function gameStarted({ notes }: EventOf<'gameStarted'>, game: GameView): Speech {
  const limit = game.secondsLeft === null ? null : LEVELS[game.difficulty].limitSeconds;
  return sentences(
    ...notes.map((note) => NOTES[note]),
    `${capitalized(gameTitle(game))}: ${game.themeName}, ${gridName(game)}.`,
    limit && `You have ${duration(limit)} on the clock.`,
  );
}

/** The grid in a first game, and a mode's rule the first time that it is played. */
export function lesson({ active: game, account, detail }: PlayerView): Speech {
  if (!game || detail === 'brief') return [];
  const played = gamesIn(account, game.mode);
  return sentences(detail === 'full' && howToNameCards(game), (detail === 'full' || played === 0) && ruleOf(game));
}

export function howToNameCards(game: GameView): Speech {
  return say`Columns are ${gridRange(game)}. Name a card, like ${cell('B3')}, and I'll say what it is.`;
}

export function replaceQuestion(game: GameView, today: Day): Prompt {
  const challenge = game.day === today ? 'the daily challenge' : "an earlier day's challenge";
  const cost = game.day ? `Leaving ${challenge} forfeits your one attempt.` : 'You have a game going.';
  return asking(`${cost} Give it up and start a new game?`, 'Say yes for a new game, or no to carry on.');
}

export const WHICH_LEVEL: Prompt = asking('Easy, medium or hard?', 'There are three levels.');
export const UNKNOWN_LEVEL: Speech = say`I don't know that kind of game.`;
