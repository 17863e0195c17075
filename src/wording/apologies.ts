import { asking, type Prompt, type Speech, say } from './speech.ts';

/** A write that timed out may have landed, so this claims neither. */
export const TROUBLE: Speech = say`Sorry, I'm having trouble, and that may not have gone through.`;
export const OFFER_STATUS: Prompt = asking('Say status to check. What next?');

export const TROUBLE_ON_LEAVING: Speech = say`Sorry, I'm having trouble, so any clock may still be running. Goodbye.`;
export const CANNOT_OPEN: Speech = say`Sorry, I can't open your game just now, so I've left it as it is. Please try again later.`;
