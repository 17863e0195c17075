/** Alexa's Reminders API. A skill sees only its own reminders, so nothing about them is stored here. */
import type { services } from 'ask-sdk-model';
import * as z from 'zod/mini';
import type { TimeOfDay } from '../engine/calendar.ts';
import type { ReminderOutcome } from '../language/sentences/reminders.ts';
import type { Patience, Send } from './alexa-api.ts';
import { callAlexa, noteFailure } from './alexa-api.ts';
import type { Incoming } from './envelope.ts';

export const REMINDER_PERMISSION = 'alexa::alerts:reminders:skill:readwrite';

export const REMINDERS_PATH = '/v1/alerts/reminders';

const NO_PERMISSION = 401;
const NOT_ON_THIS_DEVICE = 403;

const reminderList = z.lazy(() => {
  const recurrence = z.object({ recurrenceRules: z.nullish(z.array(z.string())) });
  const trigger = z.object({ recurrence: z.nullish(recurrence) });
  const alert = z.object({ alertToken: z.string(), status: z.nullish(z.string()), trigger: z.nullish(trigger) });
  return z.nullable(z.object({ alerts: z.nullish(z.array(alert)) }));
});

interface Held {
  readonly token: string;
  readonly rule: string;
}

/** The request in hand, and the faults for its log line. */
interface Caller {
  readonly incoming: Incoming;
  readonly scope: { readonly setbacks: string[] };
}

type Unserved = 'notAllowed' | 'unsupported' | 'down';

/** The new one is made before the old ones go, so that a failure leaves the player with a reminder. */
export async function replaceReminder(caller: Caller, time: TimeOfDay, text: string): Promise<ReminderOutcome> {
  // A request that gets no answer may have landed.
  const soFar: { outcome: ReminderOutcome } = { outcome: 'down' };
  const outcome = await withReminders(caller, 'whenAsked', async (old, send) => {
    soFar.outcome = 'unconfirmed';
    await send('POST', REMINDERS_PATH, dailyReminder(caller.incoming, time, text));
    soFar.outcome = 'oldOneKept';
    await remove(old, send);
    soFar.outcome = old.length > 0 ? 'replaced' : 'set';
    return soFar.outcome;
  });
  return outcome === 'down' || soFar.outcome === 'oldOneKept' ? soFar.outcome : outcome;
}

export function removeReminders(caller: Caller, patience: Patience): Promise<'removed' | 'none' | Unserved> {
  return withReminders(caller, patience, async (held, send) => {
    await remove(held, send);
    return held.length > 0 ? 'removed' : 'none';
  });
}

/** The time is the one that Alexa holds, which the player may have changed in her app. */
export function findReminder(caller: Caller): Promise<TimeOfDay | 'none' | 'atSomeTime' | Unserved> {
  return withReminders(caller, 'whenAsked', async ([held]) => {
    if (!held) return 'none';
    const [hour, minute = '0'] = [/BYHOUR=(\d+)/, /BYMINUTE=(\d+)/].map((field) => field.exec(held.rule)?.[1]);
    return hour && held.rule.includes('FREQ=DAILY') ? { hour: Number(hour), minute: Number(minute) } : 'atSomeTime';
  });
}

async function withReminders<const T>(
  { incoming, scope }: Caller,
  patience: Patience,
  exchange: (held: readonly Held[], send: Send) => Promise<T>,
): Promise<T | Unserved> {
  const result = await callAlexa(incoming, patience, async (send) => exchange(await listReminders(send), send));
  if ('answer' in result) return result.answer;
  if (result.failure === NO_PERMISSION) return 'notAllowed';
  noteFailure(scope.setbacks, result.failure);
  return result.failure === NOT_ON_THIS_DEVICE || result.failure === 'no service' ? 'unsupported' : 'down';
}

async function listReminders(send: Send): Promise<Held[]> {
  const alerts = z.parse(reminderList, await send('GET', REMINDERS_PATH))?.alerts ?? [];
  return alerts
    .filter(({ status }) => status !== 'COMPLETED')
    .map(({ alertToken, trigger }) => ({ token: alertToken, rule: trigger?.recurrence?.recurrenceRules?.[0] ?? '' }));
}

const remove = (held: readonly Held[], send: Send): Promise<unknown> =>
  Promise.all(held.map(({ token }) => send('DELETE', `${REMINDERS_PATH}/${encodeURIComponent(token)}`)));

/** With no time zone named, Alexa takes the device's. */
function dailyReminder(
  { now, request: { locale } }: Incoming,
  { hour, minute }: TimeOfDay,
  text: string,
): services.reminderManagement.ReminderRequest {
  const rule = `FREQ=DAILY;BYHOUR=${hour};BYMINUTE=${minute};BYSECOND=0;INTERVAL=1;`;
  return {
    requestTime: new Date(now).toISOString(),
    trigger: { type: 'SCHEDULED_ABSOLUTE', recurrence: { recurrenceRules: [rule] } },
    alertInfo: { spokenInfo: { content: [{ locale, text }] } },
    pushNotification: { status: 'ENABLED' },
  };
}
