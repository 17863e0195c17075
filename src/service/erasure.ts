/** Deleting ends a player's life in one write. Clearing up after it can be resumed by anyone. */

import type { Occupant } from '../engine/player/household.ts';
import { isListed, mayBeSame, memberIn, removeMember } from '../engine/player/household.ts';
import { dropFormerMembers } from '../store/clubs.ts';
import { isStoreFault, noteDamage } from '../store/errors.ts';
import { isOfNewerFormat } from '../store/formats/item-format.ts';
import type { PlayerId } from '../store/ids.ts';
import { berthOf, clubIdOf, householdIdOf } from '../store/ids.ts';
import type { Item } from '../store/keys.ts';
import { idIn, lifeOfRecord, rosterKey } from '../store/keys.ts';
import type { ErasureMarker } from '../store/players.ts';
import { endLife, playerItemsOf, removeMarker } from '../store/players.ts';
import { generationIn, hasEnded, profilesOf } from '../store/profiles.ts';
import { recordPages, removeRecords } from '../store/records.ts';
import { backOff } from '../store/retry.ts';
import type { Roster } from '../store/rosters.ts';
import { emptyRoster, generationsIn, loadRoster, mendRoster, saveRoster } from '../store/rosters.ts';
import type { Table } from '../store/table.ts';
import type { Scope } from './service.ts';

type Eraser = Pick<Scope, 'table' | 'playerId'>;

/** Once it has `begun` it has taken effect, and what is left is cleared up by their next request or by maintenance. */
export type Erasure = 'done' | 'begun';

type Ended = readonly [PlayerId, ErasureMarker];

/** Deletes one life, and nobody who has come into its berth since. With no generation, it is whoever is there at first. */
export async function erasePlayer(eraser: Eraser & Pick<Scope, 'generation'>): Promise<Erasure> {
  const { table, playerId } = eraser;
  const householdId = householdIdOf(playerId);
  const berth = berthOf(playerId);
  const generation = eraser.generation ?? (await generationsIn(table, householdId)).get(berth) ?? null;
  let leaver = { berth, generation };
  for (const pause = backOff(); ; await pause()) {
    const roster = await rosterToRemoveFrom(table, householdId);
    if (!roster?.version) {
      const erasure = await clearUpAll(table, await endLives(table, householdId, (one) => mayBeSame(one, leaver)));
      // A roster that was begun meanwhile lists them.
      if (erasure === 'begun' || !roster || !(await table.get(rosterKey(householdId)))) return erasure;
      continue;
    }
    if (!isListed(roster.household, leaver)) break;
    leaver = { berth, generation: leaver.generation ?? memberIn(roster.household, berth)?.generation ?? null };
    const household = removeMember(roster.household, berth);
    if (await saveRoster(table, householdId, { ...roster, household, isRemoving: true })) break;
  }
  return clearUpAll(table, await finishRemovals(table, householdId));
}

/** A damaged one is mended first, since the leaver's name has to go. Null for a newer release's. */
async function rosterToRemoveFrom(table: Table, householdId: PlayerId): Promise<Roster | null> {
  for (;;) {
    const roster = await loadRoster(table, householdId).catch((error) => noteDamage(table.damage, error));
    if (roster) return roster;
    const item = await table.get(rosterKey(householdId));
    if (isOfNewerFormat(item)) return null;
    if (item) await mendRoster(table, item);
  }
}

/** Deletes every player of the account, with their names and voices. */
export async function eraseHousehold({ table, playerId }: Eraser): Promise<Erasure> {
  const householdId = householdIdOf(playerId);
  const hasRoster = await emptyRoster(table, householdId);
  return clearUpAll(
    table,
    await (hasRoster ? finishRemovals(table, householdId) : endLives(table, householdId, () => true)),
  );
}

/** Ends the life of each player whom the roster does not list. */
export async function finishRemovals(table: Table, householdId: PlayerId): Promise<Ended[]> {
  for (const pause = backOff(); ; await pause()) {
    // The items come first: a player who is added after that has an item that these versions cannot touch.
    const items = await playerItemsOf(table, householdId);
    const roster = await loadRoster(table, householdId);
    const ended = await tryEnding(table, items, (one) => !isListed(roster.household, one));
    if (ended && (!roster.isRemoving || (await saveRoster(table, householdId, { ...roster, isRemoving: false }))))
      return ended;
  }
}

/** Removes what a deleted player left, from up to `pages` pages of records, and if that was all, their marker. */
export async function clearUp(table: Table, [player, marker]: Ended, pages = Number.POSITIVE_INFINITY): Promise<void> {
  if (marker.club) await dropFormerMembers(table, clubIdOf(player, marker.club));
  let left = pages;
  for await (const records of recordPages(table, player)) {
    if (left-- === 0) return;
    // They may have begun again, and some of these may be the games of their new life.
    const profiles = await profilesOf(table, [{ player }]);
    await removeRecords(
      table,
      records.filter(({ key }) => hasEnded(lifeOfRecord(key), profiles)),
    );
  }
  await removeMarker(table, player, marker);
}

async function endLives(table: Table, householdId: PlayerId, isLeaving: (one: Occupant) => boolean): Promise<Ended[]> {
  for (const pause = backOff(); ; await pause()) {
    const ended = await tryEnding(table, await playerItemsOf(table, householdId), isLeaving);
    if (ended) return ended;
  }
}

/** Null if any of the items has changed since it was read. */
async function tryEnding(
  table: Table,
  items: readonly Item[],
  isLeaving: (one: Occupant) => boolean,
): Promise<Ended[] | null> {
  const ended: Ended[] = [];
  for (const item of items) {
    const player = idIn<PlayerId>(item.pk);
    if (!isLeaving({ berth: berthOf(player), generation: generationIn(item) ?? null })) continue;
    const marker = await endLife(table, item);
    if (!marker) return null;
    ended.push([player, marker]);
  }
  return ended;
}

async function clearUpAll(table: Table, ended: readonly Ended[]): Promise<Erasure> {
  try {
    for (const one of ended) await clearUp(table, one);
    return 'done';
  } catch (error) {
    if (isStoreFault(error)) return 'begun';
    throw error;
  }
}
