import * as z from 'zod/mini';
import type { GameResult } from '../engine/game/result.ts';
import { recountAround, removeEntries } from './entries.ts';
import { unlessUnreadable } from './errors.ts';
import { itemFormat, readItem, writeItem } from './formats/item-format.ts';
import { salvage } from './formats/salvage.ts';
import { fromFormats1And2, upgradeResult } from './formats/upgrades.ts';
import { channelId, gameResult } from './formats/values.ts';
import type { Life, PlayerId } from './ids.ts';
import type { EntryRef, Item, Key } from './keys.ts';
import { bestKey, daysAfter, keyOf, lifeOfRecord, recordKey, recordsOf } from './keys.ts';
import { allFinished } from './retry.ts';
import type { Table } from './table.ts';

/** An ended game. It is written before the entry that it names and deleted after it, so no entry is ever lost track of. */
export interface GameRecord {
  readonly life: Life;
  readonly result: GameResult;
  readonly entry: EntryRef | null;
}

const recordItem = itemFormat(
  3,
  () =>
    z.object({
      result: gameResult,
      entry: z.nullable(z.object({ leaderboard: channelId, sk: z.string().check(z.regex(/^\d{4}#/)) })),
    }),
  fromFormats1And2('record', (old) => ({ ...old, result: upgradeResult(old.result) })),
);

const RECORDS_IN_A_PAGE = 25;

export function readRecord(item: Item): GameRecord {
  return { ...readItem(recordItem, item), life: lifeOfRecord(keyOf(item)) };
}

/** Keeps every field that can be read, its expiry too. Null if too little is left to be a game. */
export function salvageRecord(damaged: Item): (Key & Item) | null {
  const record = salvage(recordItem, damaged);
  const expiry = typeof damaged.expiresAt === 'number' ? { expiresAt: damaged.expiresAt } : {};
  return record && writeItem(keyOf(damaged), recordItem, record, expiry);
}

export async function addRecord(
  table: Table,
  { life, result, entry }: GameRecord,
  abandonedDays: number,
): Promise<void> {
  const expiry = result.ending.kind === 'abandoned' ? daysAfter(result.endedAt, abandonedDays) : {};
  await table.put(writeItem(recordKey(life, result.gameId), recordItem, { result, entry }, expiry), 'absent');
}

export async function recordsOfLife(table: Table, { player, generation }: Life): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  for await (const page of table.query(recordsOf(player))) {
    records.push(...page.flatMap((item) => unlessUnreadable(table.damage, () => readRecord(item)) ?? []));
  }
  return records.filter(({ life }) => life.generation === generation);
}

/** What it takes to remove a record. One that cannot be read names no entry, which is left for maintenance to find. */
export interface RecordRef {
  readonly key: Key;
  readonly entry: EntryRef | null;
}

export async function* recordPages(table: Table, player: PlayerId): AsyncGenerator<RecordRef[]> {
  for await (const page of table.query(recordsOf(player), RECORDS_IN_A_PAGE)) {
    yield page.map((item) => ({
      key: keyOf(item),
      entry: unlessUnreadable(table.damage, () => readRecord(item))?.entry ?? null,
    }));
  }
}

export async function removeRecords(table: Table, records: readonly RecordRef[]): Promise<void> {
  const missing = await removeEntries(
    table,
    records.flatMap(({ entry }) => entry ?? []),
  );
  const ofFormat1 = records.filter(({ key }) => lifeOfRecord(key).generation === '');
  await recountAround(
    table,
    missing.filter((one) => ofFormat1.some(({ entry }) => entry === one)),
  );
  await table.deleteMany(
    records.flatMap(({ key, entry }) => (entry ? bestKey(lifeOfRecord(key), entry.leaderboard) : [])),
  );
  await allFinished(records.map(({ key }) => table.delete(key, 'present')));
}
