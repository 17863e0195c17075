import * as z from 'zod/mini';
import type { Day } from '../engine/calendar.ts';
import type { DailyDeal } from '../engine/game/week.ts';
import { CHALLENGES, DAILY_KINDS } from '../engine/game/week.ts';
import { NewerItem, noteDamage } from './errors.ts';
import { cards, isWholeDeal } from './formats/game-format.ts';
import { itemFormat, readItem, writeItem } from './formats/item-format.ts';
import { packed } from './formats/packing.ts';
import { fromFormats1And2 } from './formats/upgrades.ts';
import { themeId } from './formats/values.ts';
import type { Channel } from './ids.ts';
import { newVersion } from './ids.ts';
import type { Item, Key } from './keys.ts';
import { dailyDealKey, dayOfDeal, expiryOf, keyOf } from './keys.ts';
import type { Table } from './table.ts';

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

/** A deal cannot be worked out again, and a second one would share the first's leaderboard. So its item holds it twice. */
function dealItemOf(key: Key, deal: DailyDeal): Key & Item {
  const spare = JSON.stringify(writeItem(key, dealItem, deal));
  return { ...writeItem(key, dealItem, deal, expiryOf(dayOfDeal(key))), spare, version: newVersion() };
}

/** The item as it was dealt, from its spare copy. Null if that is damaged too, or it is of a format that had none. */
export function salvageDailyDeal(damaged: Item): (Key & Item) | null {
  try {
    return dealItemOf(keyOf(damaged), readDailyDeal(JSON.parse(String(damaged.spare))));
  } catch {
    return null;
  }
}

/** The day's one board on a channel, which the first player to ask deals. */
export async function dailyDealFor(
  table: Table,
  channel: Channel,
  day: Day,
  dealNew: () => DailyDeal,
): Promise<DailyDeal> {
  const key = dailyDealKey(channel, day);
  for (;;) {
    const [item] = await table.recent({ pk: key.pk, between: [key.sk, key.sk], limit: 1 }, DEAL_FRESH_MS, key);
    if (item) return readOrSalvage(table, item);
    const deal = dealNew();
    if (await table.put(dealItemOf(key, deal), 'absent')) return deal;
  }
}

function readOrSalvage(table: Table, item: Item): DailyDeal {
  try {
    return readDailyDeal(item);
  } catch (error) {
    const spare = error instanceof NewerItem ? null : salvageDailyDeal(item);
    if (!spare) throw error;
    noteDamage(table.damage, error);
    return readDailyDeal(spare);
  }
}
