/** A calendar date as YYYY-MM-DD, so that dates compare as text. */
export type Day = string;

/** A time zone, with its offset from UTC when it was last looked up. */
export interface Zone {
  readonly name: string;
  readonly offsetMinutes: number;
}

/** On a clock of 24 hours. */
export interface TimeOfDay {
  readonly hour: number;
  readonly minute: number;
}

export const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;
const LARGEST_CLOCK_CHANGE_MINUTES = 120;

export const utcDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);
export const dayAfter = (day: Day): Day => utcDay(Date.parse(day) + DAY_MS);
export const dayBefore = (day: Day): Day => utcDay(Date.parse(day) - DAY_MS);
export const mondayOf = (day: Day): Day => utcDay(Date.parse(day) - ((new Date(day).getUTCDay() + 6) % 7) * DAY_MS);

/** The last time zone is twelve hours behind UTC. */
export const hasEndedEverywhere = (day: Day, now: number): boolean => now >= Date.parse(day) + 1.5 * DAY_MS;

// Near midnight a request asks for its date several times, and making a formatter costs far more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  const formatter =
    formatters.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  formatters.set(timeZone, formatter);
  return formatter;
}

/** Null for a zone that does not exist. */
export function zoneAt(name: string, time: number): Zone | null {
  try {
    const local = formatterFor(name).format(time);
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(local) ?? [];
    return { name, offsetMinutes: (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes)) };
  } catch {
    return null;
  }
}

/** The date in a zone, or in UTC without one, but never earlier than `latest`. */
export function dayIn(zone: Zone | null, time: number, latest: Day | null): Day {
  const dayAt = (offsetMinutes = 0): Day => utcDay(time + offsetMinutes * MINUTE_MS);
  // The first look-up of a zone costs a tenth of a cold start, so it waits until midnight could be near.
  if (latest !== null && dayAt((zone?.offsetMinutes ?? 0) + LARGEST_CLOCK_CHANGE_MINUTES) <= latest) return latest;
  const local = dayAt(zone ? zoneAt(zone.name, time)?.offsetMinutes : 0);
  return latest !== null && latest > local ? latest : local;
}
