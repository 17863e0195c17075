/** What the grammar of every language does alike, given its words. */

import type { TimeOfDay } from '../engine/calendar.ts';
import type { Column, Grid } from '../engine/game/cell.ts';
import { columnsOf } from '../engine/game/cell.ts';
import type { Theme } from '../engine/game/themes.ts';
import { required } from '../engine/invariant.ts';
import type { Names } from './names.ts';
import type { Speech, Words } from './speech.ts';
import { joined, say } from './speech.ts';

/** "x, y and z". */
export function listed(items: readonly Words[], conjunction: string): Speech {
  const last = items.at(-1) ?? '';
  return items.length < 2 ? say`${last}` : say`${joined(items.slice(0, -1), ', ')} ${conjunction} ${last}`;
}

export type TimeUnit = 'day' | 'hour' | 'minute' | 'second';

/** A time as it is told: in its two largest units. */
export function timeParts(seconds: number): [amount: number, unit: TimeUnit][] {
  const amounts: [number, TimeUnit][] = [
    [Math.floor(seconds / 86_400), 'day'],
    [Math.floor(seconds / 3600) % 24, 'hour'],
    [Math.floor(seconds / 60) % 60, 'minute'],
    [seconds % 60, 'second'],
  ];
  return amounts.filter(([amount]) => amount > 0).slice(0, 2);
}

/** As a clock of twelve hours shows it: "8", "7:30". */
export const onTheDial = ({ hour, minute }: TimeOfDay): string =>
  `${hour % 12 || 12}${minute > 0 ? `:${String(minute).padStart(2, '0')}` : ''}`;

export const lastColumn = (grid: Grid): Column => required(columnsOf(grid).at(-1), 'column');

export const namesOfThemes = (themes: readonly Theme[], names: Names['themes']): string[] =>
  themes.map(({ id }) => names[id].name);
