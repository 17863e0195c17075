import * as z from 'zod/mini';
import type { Day } from '../engine/calendar.ts';
import type { DailyDeal } from '../engine/daily-challenge.ts';
import { layoutOf } from '../engine/modes.ts';
import { expiryOf } from './expiry.ts';
import { readItem, writeItem } from './format.ts';
import { cards, isWholeDeal } from './game-format.ts';
import { dailyDealKey } from './keys.ts';
import { packed } from './packing.ts';
import { themeId } from './schemas.ts';
import type { Item, Table } from './table.ts';

const dealItem = packed(z.object({ theme: themeId, cards }), {
  pack: (deal: DailyDeal) => deal,
  unpack: (deal) => (isWholeDeal(deal.cards, deal.theme, layoutOf('DAILY', 'EASY')) ? deal : null),
});

export const readDailyDeal = (item: Item): DailyDeal => readItem(dealItem, item);

/** The day's one board. The first player to ask deals it, and whoever loses that race reads the winner's. */
export async function dailyDealFor(table: Table, day: Day, dealNew: () => DailyDeal): Promise<DailyDeal> {
  for (;;) {
    const stored = await table.get(dailyDealKey(day));
    if (stored) return readDailyDeal(stored);
    const deal = dealNew();
    if (await table.put(writeItem(dailyDealKey(day), dealItem, deal, expiryOf(day)), 'absent')) return deal;
  }
}
