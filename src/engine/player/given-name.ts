/** A name that a person chose: for a player of the household, a seat at a party or a club mate. */

import { roughSound, soundsOf } from './name-sounds.ts';

export const LONGEST_NAME = 20;

// Spaces, hyphens and accents are no letters, but a name of little else is no name.
const LONGEST_NAME_TEXT = 3 * LONGEST_NAME;

/** Null for a name that is empty or too long. */
export function tidyName(text: string): string | null {
  const name = text
    .replace(/[\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
  const letters = name.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  return letters > 0 && letters <= LONGEST_NAME && name.length <= LONGEST_NAME_TEXT ? name : null;
}

/** A speaker cannot choose the spelling, so names that sound the same are one name. */
export function isSameName(one: string, other: string): boolean {
  return soundsOf(one).some((sound) => soundsOf(other).includes(sound));
}

// In a shorter name one letter is most of the sound: Tom and Tim, Sam and Pam.
const SHORTEST_WITH_A_SLIP = 4;

/** Near enough that a recogniser may have written one for the other, so it is worth a question. */
export function isNearName(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [roughSound(one), roughSound(other)].sort((a, b) => a.length - b.length);
  if (longer.length < SHORTEST_WITH_A_SLIP) return shorter === longer;
  const without = (text: string, at: number): string => text.slice(0, at) + text.slice(at + 1);
  return [...longer].some((_, at) => [shorter, without(shorter, at)].includes(without(longer, at)));
}
