import * as z from 'zod/mini';
import type { Day } from '../engine/calendar.ts';
import type { DailyDeal } from '../engine/game/week.ts';
import { CHALLENGES, DAILY_KINDS } from '../engine/game/week.ts';
import { unlessUnreadable } from './errors.ts';
import { cards, isWholeDeal } from './formats/game-format.ts';
import { isOfNewerFormat, itemFormat, readItem, writeItem } from './formats/item-format.ts';
import { packed } from './formats/packing.ts';
import { fromFormats1And2 } from './formats/upgrades.ts';
import { themeId } from './formats/values.ts';
import type { Channel } from './ids.ts';
import { newVersion } from './ids.ts';
import { dailyDealKey, expiryOf } from './keys.ts';
import type { Item, Table } from './table.ts';
import { unchangedSince } from './table.ts';

const ifWhole = (deal: DailyDeal): DailyDeal | null =>
  isWholeDeal(deal.cards, deal.theme, CHALLENGES[deal.kind].layout) ? deal : null;

const dealItem = itemFormat(
  3,
  () =>
    packed(z.object({ kind: z.enum(DAILY_KINDS), theme: themeId, cards }), {
      pack: (deal: DailyDeal) => deal,
      unpack: ifWhole,
    }),
  fromFormats1And2('dailyDeal', (old) => ifWhole({ ...old, kind: 'plain' })),
);

export const readDailyDeal = (item: Item): DailyDeal => readItem(dealItem, item);

const DEAL_FRESH_MS = 3_600_000;

/** The day's one board on a channel. The first player to ask deals it, as they do again if it is damaged. */
export async function dailyDealFor(
  table: Table,
  channel: Channel,
  day: Day,
  dealNew: () => DailyDeal,
): Promise<DailyDeal> {
  const key = dailyDealKey(channel, day);
  for (;;) {
    const [item] = await table.recent({ pk: key.pk, between: [key.sk, key.sk], limit: 1 }, DEAL_FRESH_MS, key);
    if (item && isOfNewerFormat(item)) return readDailyDeal(item);
    const stored = item && unlessUnreadable(table.damage, () => readDailyDeal(item));
    if (stored) return stored;
    const deal = dealNew();
    const dealt = { ...writeItem(key, dealItem, deal, expiryOf(day)), version: newVersion() };
    if (await table.put(dealt, unchangedSince(item))) return deal;
  }
}
