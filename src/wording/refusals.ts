import type { Refusal } from '../engine/events.ts';
import { PARTY_SIZE } from '../engine/modes.ts';
import type { PlayerView } from '../engine/player-view.ts';
import { themeById } from '../engine/theme.ts';
import { whatRemains } from './bearings.ts';
import { gridRange, inWords, list } from './english.ts';
import { cell, SILENCE, type Speech, say, sentences } from './speech.ts';

const FEW_CARDS_LEFT = 8;

export function refused(refusal: Refusal, view: PlayerView): Speech {
  const { active: game } = view;
  switch (refusal.reason) {
    case 'noGame':
      return say`There's no game in progress.`;
    // The end of the game, and the question about replacing it, say all there is to say.
    case 'timeUp':
    case 'gameInProgress':
      return SILENCE;
    case 'offBoard':
      return say`${cell(refusal.cell)} is off the board: columns are ${game ? gridRange(game) : ''}.`;
    case 'alreadyMatched':
      return sentences(
        say`${cell(refusal.cell)} is already matched.`,
        game && game.hidden.length <= FEW_CARDS_LEFT && whatRemains(game),
      );
    case 'alreadyFaceUp':
      return say`${cell(refusal.cell)} is already face up, so pick another.`;
    case 'sameCell':
      return say`That's the same card twice, so I flipped nothing.`;
    case 'tooManyCells':
      return say`Name at most ${inWords(game?.groupSize ?? 2)} cards at a time.`;
    case 'nothingToCorrect':
      return say`I can only take back the first card of a turn.`;
    case 'noCorrectionsLeft':
      return say`You've used this game's corrections, so that card stays up.`;
    case 'noHintsLeft':
      return say`You have no hints left.`;
    case 'noHintsInMode':
      return say`There are no hints in this kind of game.`;
    case 'noClock':
      return say`This game has no clock.`;
    case 'clockRequired':
      return say`The daily challenge keeps its clock, but it has no time limit.`;
    case 'partySize':
      return say`A party is for ${inWords(PARTY_SIZE.least)} to ${inWords(PARTY_SIZE.most)} players.`;
    case 'notForParties':
      return say`That kind of game is for one person.`;
    case 'dailyIsFixed':
      return say`The daily challenge is the same for everyone, so its board, theme and clock can't change.`;
    case 'dailyPlayed':
      return say`You've had today's challenge, and there's a new one tomorrow.`;
    case 'unknownTheme':
      return say`I don't know that theme; you can have ${themeChoice(view)}.`;
    case 'themeLocked':
      return say`The ${themeById(refusal.theme).name} theme isn't available${view.premium === 'unknown' ? ' just now' : ''}; you can have ${themeChoice(view)}.`;
  }
}

function themeChoice({ playableThemes }: PlayerView): Speech {
  const names = playableThemes.map((theme) => theme.name);
  return list(names, 'or');
}
