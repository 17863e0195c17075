/** The intent handlers: from an intent's slots to what was meant. */

import type { Ear } from '../hearing/ear.ts';
import { BUILT_INS } from '../hearing/examples.ts';
import type { Meaning } from '../hearing/meaning.ts';
import type { Situation } from '../hearing/situation.ts';
import type { Slots } from '../hearing/slots.ts';
import { readFlip, readSlots } from '../hearing/slots.ts';
import type { Subject } from '../hearing/traits.ts';
import { SUBJECTS } from '../hearing/traits.ts';

type IntentHandler = (slots: Slots, ear: Ear, situation: Situation) => Meaning;

/** `catchAll` is `CatchAllIntent`. */
export const intentOf = (subject: Subject): string => `${subject.charAt(0).toUpperCase()}${subject.slice(1)}Intent`;

export const INTENT_HANDLERS: ReadonlyMap<string, IntentHandler> = new Map([
  ['FlipIntent', readFlip],
  ...SUBJECTS.map((subject): [string, IntentHandler] => [intentOf(subject), readSlots]),
  ...Object.entries(BUILT_INS).map(([name, kind]): [string, IntentHandler] => [name, () => ({ kind })]),
]);

/** An intent of another release's model is read by whatever words it has. */
export const hearIntent = (name: string, slots: Slots, ear: Ear, situation: Situation): Meaning =>
  (INTENT_HANDLERS.get(name) ?? readSlots)(slots, ear, situation);
