/** A player's recall and their quickest wins, as text: eight weeks take about a hundred bytes. */

import * as z from 'zod/mini';
import { DAY_MS, utcDay } from '../../engine/calendar.ts';
import type { Quickest } from '../../engine/player/account.ts';
import type { RecallWeek } from '../../engine/player/recall.ts';
import { packed } from './packing.ts';

const packNumbers = (numbers: readonly number[]): string => numbers.map((one) => one.toString(36)).join(',');
const numbersIn = (text: string): number[] => text.split(',').map((digits) => Number.parseInt(digits, 36));

export const recall: z.ZodMiniType<readonly RecallWeek[]> = packed(
  z.string().check(z.regex(/^([0-9a-z]+(,[0-9a-z]+){3}( (?!$)|$))*$/)),
  {
    pack: (weeks: readonly RecallWeek[]) =>
      weeks
        .map(({ monday, taken, slips, groups }) => packNumbers([Date.parse(monday) / DAY_MS, taken, slips, groups]))
        .join(' '),
    unpack: (text) =>
      (text.match(/\S+/g) ?? []).map((week) => {
        const [days = 0, taken = 0, slips = 0, groups = 0] = numbersIn(week);
        return { monday: utcDay(days * DAY_MS), taken, slips, groups };
      }),
  },
);

export const quickest: z.ZodMiniType<Quickest> = packed(z.string().check(z.regex(/^[0-9a-z]+,[0-9a-z]+,[01]$/)), {
  pack: ({ seconds, turns, isPartial }: Quickest) => packNumbers([seconds, turns, Number(isPartial)]),
  unpack: (text) => {
    const [seconds = 0, turns = 0, partial] = numbersIn(text);
    return { seconds, turns, isPartial: partial === 1 };
  },
});
