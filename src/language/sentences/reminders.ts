/** The sentences about the account's one daily reminder. Each language says a time of day as its speakers do. */

import type { TimeOfDay } from '../../engine/calendar.ts';
import type { Prompt, Words } from '../speech.ts';

/**
 * `atSomeTime`: there is one, at a time that the Alexa app can tell. `notAllowed`: the player gave no permission.
 * `unsupported`: this device cannot. `down`: the service did not answer, and nothing was set. `unconfirmed`: it may have
 * been set. `oldOneKept`: the new one is set, and the old one could not be removed.
 */
export type ReminderOutcome =
  | 'set'
  | 'replaced'
  | 'removed'
  | 'none'
  | 'atSomeTime'
  | 'notAllowed'
  | 'unsupported'
  | 'down'
  | 'unconfirmed'
  | 'oldOneKept';

export interface ReminderSentences {
  readonly reminders: {
    /** What Alexa reads out each day, after her own "here's your reminder". */
    readonly announcement: Words;
    /** Asked once, after a third daily challenge in a row. */
    readonly offer: Prompt;
    readonly whatTime: Prompt;
    /** The same hour before noon and after it. */
    readonly whichOf: (early: TimeOfDay, late: TimeOfDay) => Prompt;
    /** Amazon requires this question to give the time, and to say that the reminder repeats. */
    readonly confirm: (time: TimeOfDay) => Prompt;
    readonly isAt: (time: TimeOfDay) => Words;
    readonly outcomes: Readonly<Record<ReminderOutcome, Words>>;
    /** After all data was deleted, where Alexa could not be asked to remove a reminder. */
    readonly mayRemain: Words;
  };
}
