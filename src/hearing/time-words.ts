/** What a language gives for times of day. */

import type { Phrases } from './text.ts';

export const DAY_PARTS = ['morning', 'midday', 'afternoon', 'evening', 'night'] as const;
export type DayPart = (typeof DAY_PARTS)[number];

export interface TimeWords {
  /** With "a.m." under `morning` and "p.m." under `afternoon`. */
  readonly dayParts: Readonly<Record<DayPart, Phrases>>;
  /** Hours that have a word which is no plain number: "midnight" is 24, and the "una" of "a la una" is 1. */
  readonly hours: Readonly<Record<number, Phrases>>;
  /** Minutes from the hour, wherever they stand: "quarter past" is 15, and the "halb" of "halb acht" is -30. */
  readonly offsets: Readonly<Record<number, Phrases>>;
  /** Between two numbers: "ten `past` eight", "ten `to` eight", "ocho `less` diez". With none, the hour is first. */
  readonly links: Readonly<Record<Link, Phrases>>;
  /** They stand in or around a time and change nothing: "at", "o'clock", "every day". */
  readonly idle: Phrases;
  /** They may open an answer that is a time: "no, make it". */
  readonly leads: Phrases;
  /** Some whole times, for the model. */
  readonly samples: Phrases;
}

export type Link = 'past' | 'to' | 'less';
