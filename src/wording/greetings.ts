import type { PlayerView } from '../engine/player-view.ts';
import { asking, type Prompt, type Speech, say, sentences } from './speech.ts';

export function greeting({ isNewcomer, game, account }: PlayerView): Speech {
  if (isNewcomer && !game) return say`Welcome to Flip Match, the memory game you play by ear.`;
  return isNewcomer ? say`Welcome back.` : say`Welcome back, ${account.displayName}.`;
}

export function invitation({ isDailyOpen, isNewcomer }: PlayerView): Prompt {
  const question = isNewcomer ? 'Shall we start with an easy game?' : 'Shall we play an easy game?';
  const { reprompt } = asking(question, 'You can also say medium, hard, or what can I play.');
  return { cue: sentences(isDailyOpen && 'The daily challenge is open.', question), reprompt };
}

export function takeYourTime({ active }: PlayerView): Speech {
  return active ? say`Sure. If you need longer, say pause.` : OKAY;
}

export function farewell({ active }: PlayerView): Speech {
  if (!active) return say`Thanks for playing. Goodbye!`;
  return say`Your game is saved${active.secondsLeft === null ? '' : ', and the clock is paused'}. Open Flip Match to carry on.`;
}

export const OKAY: Speech = say`Okay.`;
export const NEED_YES_OR_NO: Speech = say`I need a yes or a no.`;
export const NOTHING_MORE: Speech = say`There's nothing more to tell.`;
