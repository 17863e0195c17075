/** A calendar date as YYYY-MM-DD, so that dates compare as text. */
export type Day = string;

export const DAY_MS = 86_400_000;

// Making a formatter costs as much as a hundred uses of one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formatters.set(timeZone, formatter);
  return formatter;
}

export function isTimeZone(name: string): boolean {
  try {
    return name === 'UTC' || Boolean(formatterFor(name));
  } catch {
    return false;
  }
}

/** The date in a time zone, or in UTC where the zone is unknown. */
export function dayAt(time: number, timeZone: string | null): Day {
  if (timeZone === null || timeZone === 'UTC' || !isTimeZone(timeZone))
    return new Date(time).toISOString().slice(0, 10);
  const parts = formatterFor(timeZone).formatToParts(time);
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-');
}

export const dayAfter = (day: Day): Day => dayAt(Date.parse(day) + DAY_MS, null);
