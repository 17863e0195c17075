import * as z from 'zod/mini';
import type { Placing } from '../engine/player/leaderboard.ts';
import type { Slice } from './cache.ts';
import { unlessUnreadable } from './errors.ts';
import type { ItemFormat } from './formats/item-format.ts';
import { isOfNewerFormat, itemFormat, readItem, writeItem } from './formats/item-format.ts';
import { fromFormats1And2 } from './formats/upgrades.ts';
import { channelId, count, themeId } from './formats/values.ts';
import type { LeaderboardId, Life } from './ids.ts';
import { contestOf, newVersion } from './ids.ts';
import type { BlockRef, EntryRef, Item, Key } from './keys.ts';
import { blockKey, blockOf, entriesOf, entryAt, entryKey, expiryOf, keyOf, leaderKey } from './keys.ts';
import { LEADERBOARD_FRESH_MS, recount, stepOf, takeSteps } from './rank-counts.ts';
import { allFinished } from './retry.ts';
import type { Table } from './table.ts';
import { unchangedSince } from './table.ts';

/** A win on a leaderboard. */
export interface Entry extends EntryRef, Life, Omit<Placing, 'place' | 'displayName'> {}

export const entryItem: ItemFormat<Omit<Entry, keyof EntryRef>> = itemFormat(
  3,
  () =>
    z.object({
      player: channelId,
      generation: z.string(),
      score: count,
      turns: count,
      seconds: count,
      theme: themeId,
      achievedAt: count,
    }),
  fromFormats1And2('entry', (old) => old),
);

const ENTRIES_IN_A_STEP = 25;
// Format 1 left no marks, so after one of its crashes only counting tells. A crowded block waits for maintenance.
const MOST_RECOUNTED = 300;

/** Null for one that is being removed. */
export function readEntry(item: Item): Entry | null {
  return stepOf(item) < 0 ? null : { ...readItem(entryItem, item), ...entryAt(keyOf(item)) };
}

/** Puts it on its leaderboard unless it is there, and counts it once. */
export async function addEntry(table: Table, entry: Entry): Promise<void> {
  const isNew = await table.put({ ...itemOf(entry), step: 1 }, 'absent');
  if (!isNew && (await table.get(entryKey(entry)))?.format === 1) await recount(table, blockOf(entry), MOST_RECOUNTED);
  await finishSteps(table, blockOf(entry), [entry.sk]);
}

/** Writes an entry afresh over its damaged item, which is counted already or marked to be. */
export async function restoreEntry(table: Table, entry: Entry, damaged: Item): Promise<void> {
  if (stepOf(damaged)) await finishSteps(table, blockOf(entry), [entry.sk]);
  const item = await table.get(entryKey(entry));
  if (item && !stepOf(item)) await table.put(itemOf(entry), unchangedSince(item));
}

/** Takes them off their leaderboards and out of the counts, in a fixed number of calls for each. Returns those that were not there. */
export async function removeEntries(table: Table, entries: readonly EntryRef[]): Promise<EntryRef[]> {
  await table.deleteMany(entries.map(leaderKey));
  const found = new Set<unknown>();
  const lanes = byBlock(entries).map(async ([at, sks]) => {
    for (let from = 0; from < sks.length; from += ENTRIES_IN_A_STEP) {
      for (const { sk } of await removeFromBlock(table, at, sks.slice(from, from + ENTRIES_IN_A_STEP))) found.add(sk);
    }
  });
  await allFinished(lanes);
  return entries.filter(({ sk }) => !found.has(sk));
}

/** For entries that format 1 may have deleted and never taken out of the counts. */
export async function recountAround(table: Table, entries: readonly EntryRef[]): Promise<void> {
  for (const [at] of byBlock(entries)) await recount(table, at, MOST_RECOUNTED);
}

/** Counts what some entries are marked with, and then clears the marks. Returns how many there were. */
export async function finishSteps(table: Table, at: BlockRef, sks: readonly string[]): Promise<number> {
  const counted = await takeSteps(table, at, sks);
  await allFinished(
    counted.map((item) => {
      const { step, ...unmarked } = item;
      if (step === -1) return table.delete(keyOf(item), unchangedSince(item));
      return table.put({ ...unmarked, ...keyOf(item), version: newVersion() }, unchangedSince(item));
    }),
  );
  return counted.length;
}

/** A page of a leaderboard's entries or leaders. `next` is the sort key to go on after, and null at the end. */
export interface TopPage {
  readonly entries: readonly Entry[];
  readonly next: string | null;
}

/** Best first. A cached page is used only if it has `wanted`. */
export async function topPage(table: Table, slice: Slice, wanted: EntryRef | null): Promise<TopPage> {
  const items = await table.recent(slice, LEADERBOARD_FRESH_MS, wanted ? { pk: slice.pk, sk: wanted.sk } : undefined);
  return { entries: readable(table, items), next: items.length < slice.limit ? null : String(items.at(-1)?.sk) };
}

/** All of them, best first. */
export async function* entryPages(table: Table, leaderboard: LeaderboardId, pageSize: number): AsyncGenerator<Entry[]> {
  for await (const page of table.query(entriesOf(leaderboard), pageSize)) yield readable(table, page);
}

const readable = (table: Table, items: readonly Item[]): Entry[] =>
  items.flatMap((item) => unlessUnreadable(table.damage, () => readEntry(item)) ?? []);

function itemOf(entry: Entry): Key & Item {
  return {
    ...writeItem(entryKey(entry), entryItem, entry, expiryOf(contestOf(entry.leaderboard))),
    version: newVersion(),
  };
}

/** Returns the items that were there. */
async function removeFromBlock(table: Table, at: BlockRef, sks: readonly string[]): Promise<Item[]> {
  const keys = sks.map((sk) => entryKey({ ...at, sk }));
  const found = await table.getMany(keys);
  for (let left = found; left.length > 0; left = await table.getMany(keys)) {
    // What stays until the step is taken says nothing of the player.
    const mark = { format: entryItem.version, step: -1, ...expiryOf(contestOf(at.leaderboard)) };
    const counted = left.filter((item) => !stepOf(item));
    await allFinished(
      counted.map((item) => table.put({ ...keyOf(item), ...mark, version: newVersion() }, unchangedSince(item))),
    );
    const finished = await finishSteps(table, at, sks);
    if (finished === 0 && isOfNewerFormat(await table.get(blockKey(at)))) {
      await allFinished(keys.map((key) => table.delete(key, 'present')));
    }
  }
  // Drops the block's notes of them.
  await takeSteps(table, at, []);
  return found;
}

function byBlock(entries: readonly EntryRef[]): [BlockRef, string[]][] {
  const blocks = new Map<string, [BlockRef, string[]]>();
  for (const entry of entries) {
    const name = JSON.stringify(blockOf(entry));
    const block = blocks.get(name) ?? [blockOf(entry), []];
    block[1].push(entry.sk);
    blocks.set(name, block);
  }
  return [...blocks.values()];
}
