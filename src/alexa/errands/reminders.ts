import { toText } from '../../language/speech.ts';
import type { Errands } from '../call.ts';
import { answer } from '../call.ts';
import { findReminder, removeReminders, replaceReminder } from '../reminders.ts';

export const REMINDER_ERRANDS = {
  async setReminder(call, { time, wasJustAllowed }) {
    const { says } = call.language;
    const outcome = await replaceReminder(call, time, toText(says.reminders.announcement, says.script));
    const shouldAsk = outcome === 'notAllowed' && !wasJustAllowed;
    return answer(call, shouldAsk ? { kind: 'askForPermission', time } : { kind: 'reminderNews', news: outcome });
  },
  async stopReminding(call) {
    return answer(call, { kind: 'reminderNews', news: seen(await removeReminders(call, 'whenAsked')) });
  },
  async myReminder(call) {
    return answer(call, { kind: 'reminderNews', news: seen(await findReminder(call)) });
  },
} satisfies Partial<Errands>;

/** Without the permission the skill can have set none that it could see. */
const seen = <T>(found: T | 'notAllowed'): T | 'none' => (found === 'notAllowed' ? 'none' : found);
