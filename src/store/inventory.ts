import type { DailyDeal } from '../engine/game/week.ts';
import type { Club } from '../engine/player/club.ts';
import type { Bookmark } from './bookmarks.ts';
import { readBookmark } from './bookmarks.ts';
import { readClub } from './clubs.ts';
import { readDailyDeal } from './daily-deals.ts';
import type { Entry } from './entries.ts';
import { readEntry } from './entries.ts';
import { NewerItem, UnreadableItem } from './errors.ts';
import type { ClubId, PlayerId } from './ids.ts';
import type { Item, Key } from './keys.ts';
import { formatKey, idIn, keyOf, kindOf } from './keys.ts';
import { readBest } from './leaders.ts';
import type { ErasureMarker, SavedPlayer } from './players.ts';
import { readPlayer } from './players.ts';
import type { Block, Pruning } from './rank-counts.ts';
import { readBlock, readPruning } from './rank-counts.ts';
import type { GameRecord } from './records.ts';
import { readRecord } from './records.ts';
import { allFinished } from './retry.ts';
import type { Roster } from './rosters.ts';
import { readRoster } from './rosters.ts';
import type { Table } from './table.ts';
import { unchangedSince } from './table.ts';

type Contents =
  | { readonly kind: 'player'; readonly id: PlayerId; readonly file: SavedPlayer | ErasureMarker }
  | { readonly kind: 'record'; readonly record: GameRecord }
  | { readonly kind: 'roster'; readonly householdId: PlayerId; readonly roster: Roster }
  | { readonly kind: 'club'; readonly id: ClubId; readonly club: Club }
  | { readonly kind: 'best'; readonly entrySk: string }
  | { readonly kind: 'bookmark'; readonly bookmark: Bookmark }
  | { readonly kind: 'leader'; readonly entry: Entry | null }
  | { readonly kind: 'entry'; readonly entry: Entry | null }
  | { readonly kind: 'block'; readonly block: Block }
  | { readonly kind: 'pruning'; readonly pruning: Pruning }
  | { readonly kind: 'dailyDeal'; readonly deal: DailyDeal }
  | { readonly kind: 'unreadable'; readonly why: string; readonly isNewer: boolean };

export type Stored = Contents & { readonly key: Key; readonly item: Item; readonly expiresAtMs: number | null };

export type Unreadable = Stored & { readonly kind: 'unreadable' };

/** The parts of the table that are scanned side by side. */
export const SEGMENTS: readonly number[] = [0, 1, 2, 3];
const ITEMS_IN_A_PAGE = 200;

/** Visits everything in the table a page at a time, in several segments side by side. */
export async function scanInventory(table: Table, visit: (page: Stored[]) => void | Promise<void>): Promise<void> {
  const segments = SEGMENTS.map(async (segment) => {
    for await (const page of pagesOfSegment(table, segment)) await visit(page);
  });
  await allFinished(segments);
}

export async function* pagesOfSegment(table: Table, segment: number, after?: Key | null): AsyncGenerator<Stored[]> {
  for await (const page of table.scan(segment, SEGMENTS.length, ITEMS_IN_A_PAGE, after ?? undefined))
    yield page.map(readStored);
}

export function readStored(item: Item): Stored {
  const key = keyOf(item);
  const expiresAtMs = typeof item.expiresAt === 'number' ? item.expiresAt * 1000 : null;
  try {
    return { ...contentsOf(item, key), key, item, expiresAtMs };
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    return { kind: 'unreadable', why: error.message, isNewer: error instanceof NewerItem, key, item, expiresAtMs };
  }
}

export async function deleteStored(table: Table, { key, item }: Stored): Promise<void> {
  await table.delete(key, unchangedSince(item));
}

function contentsOf(item: Item, key: Key): Contents {
  switch (kindOf(key)) {
    case 'player':
      return { kind: 'player', id: idIn<PlayerId>(key.pk), file: readPlayer(item) };
    case 'record':
      return { kind: 'record', record: readRecord(item) };
    case 'roster':
      return { kind: 'roster', householdId: idIn<PlayerId>(key.pk), roster: readRoster(item) };
    case 'club':
      return { kind: 'club', id: idIn<ClubId>(key.pk), club: readClub(item) };
    case 'entry':
      return { kind: 'entry', entry: readEntry(item) };
    case 'leader':
      return { kind: 'leader', entry: readEntry(item) };
    case 'best':
      return { kind: 'best', entrySk: readBest(item) };
    case 'bookmark':
      return { kind: 'bookmark', bookmark: readBookmark(item) };
    case 'block':
      return { kind: 'block', block: readBlock(item) };
    case 'pruning':
      return { kind: 'pruning', pruning: readPruning(item) };
    case 'dailyDeal':
      return { kind: 'dailyDeal', deal: readDailyDeal(item) };
    case null:
      throw new NewerItem(`${formatKey(key)} is of no kind that this release knows`);
  }
}
