import * as z from 'zod/mini';
import type { GameResult } from '../engine/result.ts';
import { daysAfter } from './expiry.ts';
import { readItem, writeItem } from './format.ts';
import { type EntryRef, idIn, type PlayerId, recordKey, recordsOf } from './keys.ts';
import { channelId, count, gameResult } from './schemas.ts';
import type { Item, Table } from './table.ts';

/** An ended game. It is written before the entry that it names and deleted after it, so no entry is ever lost track of. */
export interface GameRecord {
  readonly player: PlayerId;
  readonly result: GameResult;
  readonly entry: EntryRef | null;
}

const recordItem = z.object({
  result: gameResult,
  entry: z.nullable(z.object({ board: channelId, score: count, sk: z.string() })),
});

const RECORDS_IN_A_PAGE = 50;

export function readRecord(item: Item): GameRecord {
  return { ...readItem(recordItem, item), player: idIn<PlayerId>(String(item.pk)) };
}

export async function addRecord(
  table: Table,
  { player, result, entry }: GameRecord,
  abandonedDays: number,
): Promise<void> {
  const expiry = result.ending.kind === 'abandoned' ? daysAfter(result.endedAt, abandonedDays) : {};
  await table.put(writeItem(recordKey(player, result.gameId), recordItem, { result, entry }, expiry), 'absent');
}

export async function deleteRecord(table: Table, { player, result }: GameRecord): Promise<void> {
  await table.delete(recordKey(player, result.gameId), 'present');
}

export async function* recordPages(table: Table, player: PlayerId): AsyncGenerator<GameRecord[]> {
  for await (const page of table.query(recordsOf(player), RECORDS_IN_A_PAGE)) yield page.map(readRecord);
}
