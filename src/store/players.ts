import * as z from 'zod/mini';
import type { GameEvent } from '../engine/events.ts';
import type { GameResult } from '../engine/game/result.ts';
import type { ClubCode } from '../engine/player/club.ts';
import { BERTHS } from '../engine/player/household.ts';
import type { Player } from '../engine/player/player.ts';
import { unlessUnreadable } from './errors.ts';
import { events } from './formats/event-format.ts';
import { isOfNewerFormat, itemFormat, readItem, writeItem } from './formats/item-format.ts';
import { clubCode, displayName, storedPlayer } from './formats/player-format.ts';
import { salvage } from './formats/salvage.ts';
import { fromFormats1And2, upgradePlayer, upgradeResult } from './formats/upgrades.ts';
import { gameResult } from './formats/values.ts';
import { memberIdOf, newVersion, type PlayerId } from './ids.ts';
import type { Item } from './keys.ts';
import { keyOf, playerKey } from './keys.ts';
import { type Table, unchangedSince } from './table.ts';

/** What a player's one item holds. */
export interface PlayerFile {
  readonly player: Player;
  readonly generation: string;
  /** The only club that may have a row for them. They are in it if it has. */
  readonly club: ClubCode | null;
  /** Hashes of the latest request ids, newest first, and what the newest one did. */
  readonly requests: readonly string[];
  readonly events: readonly GameEvent[];
  /** Ended games whose records and leaderboard entries may not be written yet. */
  readonly unfiled: readonly GameResult[];
}

export type SavedPlayer = PlayerFile & { readonly kind: 'saved'; readonly version: string };
/** Stands in a deleted player's place until what they left is cleared up, or they begin again. */
export type ErasureMarker = { readonly kind: 'erasing'; readonly version: string; readonly club: ClubCode | null };
export type PlayerItem = SavedPlayer | ErasureMarker | { readonly kind: 'absent'; readonly version: string | null };

const clubIn = (item: Item): ClubCode | null => z.safeParse(clubCode, item.club).data ?? null;

const marker = itemFormat(
  3,
  () => z.object({ version: z.string(), erasing: z.literal(true), club: clubCode }),
  fromFormats1And2('erasureMarker', (old) => old),
);

const playerItem = itemFormat(
  3,
  () =>
    z.object({
      version: z.string(),
      generation: z.string(),
      club: clubCode,
      displayName,
      player: storedPlayer(),
      requests: z.readonly(z.array(z.string())),
      events,
      // Null stands for the last result, which is nearly always the one.
      unfiled: z.readonly(z.array(z.nullable(gameResult))),
    }),
  fromFormats1And2('player', (old) => ({
    ...old,
    player: upgradePlayer(old.player),
    unfiled: old.unfiled.map(upgradeResult),
  })),
);

export function readPlayer(item: Item): SavedPlayer | ErasureMarker {
  if ('erasing' in item) return { kind: 'erasing', ...readItem(marker, item) };
  const { displayName, player, ...file } = readItem(playerItem, item);
  const unfiled = file.unfiled.flatMap((result) => result ?? player.lastResult ?? []);
  return { ...file, unfiled, kind: 'saved', player: { ...player, account: { ...player.account, displayName } } };
}

export async function loadPlayer(table: Table, id: PlayerId): Promise<PlayerItem> {
  const item = await table.get(playerKey(id));
  return item ? readPlayer(item) : { kind: 'absent', version: null };
}

/** Null if the item is no longer at the version that was read. */
export async function savePlayer(
  table: Table,
  id: PlayerId,
  file: PlayerFile,
  versionRead: string | null,
): Promise<SavedPlayer | null> {
  const saved: SavedPlayer = { ...file, kind: 'saved', version: newVersion() };
  const { account, lastResult } = file.player;
  const unfiled = file.unfiled.map((result) => (result === lastResult ? null : result));
  const item = writeItem(playerKey(id), playerItem, { ...saved, unfiled, displayName: account.displayName });
  return (await table.put(item, versionRead === null ? 'absent' : { version: versionRead })) ? saved : null;
}

/** Keeps every field that can be read. One that cannot is as `newcomer` has it, and a deleted player stays deleted. */
export async function mendPlayer(table: Table, damaged: Item, newcomer: Player, generation: string): Promise<boolean> {
  if ('erasing' in damaged && !('player' in damaged)) return (await endLife(table, damaged)) !== null;
  const key = keyOf(damaged);
  const fresh = { version: newVersion(), generation };
  const { displayName } = newcomer.account;
  const blank = { ...fresh, club: null, displayName, player: newcomer, requests: [], events: [], unfiled: [] };
  const kept = salvage(playerItem, { ...damaged, ...fresh }, writeItem(key, playerItem, blank));
  return table.put(writeItem(key, playerItem, kept ?? blank), unchangedSince(damaged));
}

/** The items of an account's players as they are, readable or not. */
export function playerItemsOf(table: Table, householdId: PlayerId): Promise<Item[]> {
  return table.getMany(BERTHS.map((berth) => playerKey(memberIdOf(householdId, berth))));
}

/**
 * Ends the life in a player's item, which need not be readable. Null if the item has changed since.
 * A newer release's is deleted outright, since a marker would overwrite it.
 */
export async function endLife(table: Table, item: Item): Promise<ErasureMarker | null> {
  const standing = 'erasing' in item ? unlessUnreadable(table.damage, () => readPlayer(item)) : null;
  if (standing?.kind === 'erasing') return standing;
  const fields = { version: newVersion(), erasing: true as const, club: clubIn(item) };
  const isEnded = isOfNewerFormat(item)
    ? await table.delete(keyOf(item), unchangedSince(item))
    : await table.put(writeItem(keyOf(item), marker, fields), unchangedSince(item));
  return isEnded ? { kind: 'erasing', ...fields } : null;
}

export async function removeMarker(table: Table, id: PlayerId, { version }: ErasureMarker): Promise<void> {
  await table.delete(playerKey(id), { version });
}
