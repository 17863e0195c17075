import type { PlayerView } from '../engine/player-view.ts';
import { asking, type Prompt, type Speech, say } from './speech.ts';

export function greeting({ isNewcomer, game, account }: PlayerView): Speech {
  if (isNewcomer && !game) return say`Welcome to Flip Match, the memory game you play by ear.`;
  return isNewcomer ? say`Welcome back.` : say`Welcome back, ${account.displayName}.`;
}

export function invitation({ isDailyOpen, isNewcomer }: PlayerView): Prompt {
  const help = 'You can also say medium, hard, or what can I play.';
  const offer = isNewcomer ? 'start with an easy game?' : 'play an easy game?';
  const { reprompt } = asking(`Shall we ${offer}`, help);
  return {
    cue: isDailyOpen ? say`You can say daily challenge, or shall we ${offer}` : say`Shall we ${offer}`,
    reprompt,
  };
}

export function farewell({ active }: PlayerView): Speech {
  if (!active) return say`Thanks for playing. Goodbye!`;
  return say`Your game is saved${active.secondsLeft === null ? '' : ', and the clock is paused'}. Open Flip Match to carry on.`;
}

export const OKAY: Speech = say`Okay.`;
export const NOTHING_MORE: Speech = say`There's nothing more to tell.`;
