import type { PlayerView } from '../engine/player-view.ts';
import type { GameView, ShownCard } from '../engine/view.ts';
import { capitalized, list, seatName, varied } from './english.ts';
import { asking, cell, type Prompt, type Speech, say, sentences } from './speech.ts';

const WHAT_NEXT: Prompt = asking('What next?', 'You can say start a game, what can I play, or help.');
export const SHALL_I_DEAL: Prompt = asking('Shall I deal a game?', 'You can also name a level: easy, medium or hard.');

/** Asks for whatever comes next. Straight after a flip, one word is enough. */
export function nextPrompt({ active, detail }: PlayerView, afterFlip = false): Prompt {
  if (!active) return WHAT_NEXT;
  const cue = cueFor(active, afterFlip && detail !== 'full');
  return { cue: say`${cue}`, reprompt: sentences(reminder(active), cueFor(active, false)) };
}

export function cardsAt(cards: readonly ShownCard[]): Speech {
  return list(cards.map((one) => say`${one.card.name} at ${cell(one.cell)}`));
}

export const cardsUp = (faceUp: readonly ShownCard[]): Speech => say`You have ${cardsAt(faceUp)}.`;

function cueFor({ faceUp, standings, opponent, turns, streak, groupSize }: GameView, isShort: boolean): string {
  const card = `${['first', 'second', 'third'][faceUp.length]} card`;
  if (standings && !opponent) {
    const player = capitalized(seatName(standings.seat));
    if (!isShort) return `${player}, ${card}?`;
    return faceUp.length === 0 ? `${player}?` : `And, ${seatName(standings.seat)}?`;
  }
  if (faceUp.length > 0) {
    const plain = `${capitalized(card)}?`;
    return isShort && groupSize === 2 ? varied(turns, 'And?', plain, 'And?', 'Its twin?') : plain;
  }
  if (opponent && turns > 0) return streak > 0 ? 'Your next card?' : 'Your move?';
  if (isShort) return varied(turns, 'Next?', 'Next card?', 'Next?', 'Where next?');
  return turns === 0 ? 'First card?' : 'Which card?';
}

function reminder({ faceUp, hidden, untried }: GameView): Speech {
  if (faceUp.length > 0) return cardsUp(faceUp);
  return say`Say a letter and a number, like ${cell(untried[0] ?? hidden[0] ?? 'A1')}, or ask what's left.`;
}

export function playAgainPrompt({ lastResult }: PlayerView): Prompt {
  if (lastResult?.day) return asking('Shall I deal a classic game?', "You can also ask for today's leaderboard.");
  return asking('Play again?', 'You can ask how did I do, or say my stats, or leaderboard.');
}

export const MORE: Prompt = asking('Want more?', 'Say more to hear the rest.');
