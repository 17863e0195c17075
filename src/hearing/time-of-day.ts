/** A time of day, as people say it. */

export const DAY_PARTS = ['morning', 'midday', 'afternoon', 'evening', 'night'] as const;
export type DayPart = (typeof DAY_PARTS)[number];

/** As much of a time as was said. The hour is as on the dial, or on a clock of 24 hours. */
export interface HeardTime {
  readonly hour?: number;
  readonly minute?: number;
  readonly dayPart?: DayPart;
}
