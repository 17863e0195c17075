import type { TimeOfDay } from '../../engine/calendar.ts';
import { onTheDial } from '../grammar.ts';
import type { ReminderSentences } from '../sentences/reminders.ts';
import { asking } from '../speech.ts';
import { YES_OR_NO } from './grammar.ts';

function timeOfDay(time: TimeOfDay): string {
  const { hour, minute } = time;
  if (hour % 12 === 0 && minute === 0) return hour === 0 ? 'midnight' : 'noon';
  const part =
    hour < 12 ? 'in the morning' : hour < 18 ? 'in the afternoon' : hour < 22 ? 'in the evening' : 'at night';
  return `${onTheDial(time)} ${part}`;
}

export const REMINDER_SENTENCES: ReminderSentences = {
  reminders: {
    announcement: "Today's Flip Match challenge is ready.",
    offer: asking('Would you like a daily reminder, to keep your run going?', YES_OR_NO, 'Would you like a reminder?'),
    whatTime: asking('At what time each day?', 'Say a time, such as 8 in the morning.'),
    whichOf: (early, late) => asking(`Is that ${timeOfDay(early)}, or ${timeOfDay(late)}?`),
    confirm: (time) => asking(`Shall I remind you to play every day at ${timeOfDay(time)}?`, YES_OR_NO),
    isAt: (time) => `Your reminder is every day at ${timeOfDay(time)}.`,
    outcomes: {
      set: `It's set. To end it, tell me "stop reminding me".`,
      replaced: "It's set, in place of the old one.",
      removed: "Okay, I've removed your reminder.",
      none: 'You have no reminder from Flip Match.',
      atSomeTime: 'You have a reminder. The Alexa app shows when.',
      notAllowed: "Without your permission, I haven't set a reminder.",
      unsupported: "I can't manage reminders on this device.",
      down: "I can't reach your reminders just now. Please try later.",
      unconfirmed: "I'm not sure that the reminder was set. Please ask me again later.",
      oldOneKept: "It's set, but I couldn't remove the old one. You can do that in the Alexa app.",
    },
    mayRemain: 'If you had a daily reminder, please remove it in the Alexa app.',
  },
};
