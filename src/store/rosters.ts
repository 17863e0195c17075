import * as z from 'zod/mini';
import type { Household } from '../engine/player/household.ts';
import { BERTHS, LONE_PLAYER, MOST_PLAYERS } from '../engine/player/household.ts';
import { isOfNewerFormat, itemFormat, readItem, writeItem } from './formats/item-format.ts';
import { fromFormat2 } from './formats/released/format-2.ts';
import { salvage } from './formats/salvage.ts';
import { count, day } from './formats/values.ts';
import type { PlayerId } from './ids.ts';
import { berthOf, memberIdOf, newVersion } from './ids.ts';
import type { Item, Key } from './keys.ts';
import { idIn, rosterKey } from './keys.ts';
import { profilesOf } from './profiles.ts';
import { backOff } from './retry.ts';
import { salvageMembers } from './roster-salvage.ts';
import type { Table } from './table.ts';
import { unchangedSince } from './table.ts';

/** A household as it is stored. Most accounts need none until their first daily challenge. */
export interface Roster {
  readonly household: Household;
  /** Someone has been removed, and their player's item may still be there. */
  readonly isRemoving: boolean;
  readonly version: string | null;
}

const berth = count.check(z.refine((value) => value < MOST_PLAYERS));
const text = z.nullable(z.string());

const rosterItem = itemFormat(
  3,
  () =>
    z
      .object({
        version: z.string(),
        isRemoving: z.boolean(),
        members: z.readonly(
          z.array(
            z.object({
              berth,
              generation: text,
              name: text,
              supportCode: text,
              voices: z.readonly(z.array(z.string())),
            }),
          ),
        ),
        lastBerth: berth,
        firstDailies: z.readonly(z.array(z.object({ day, berth: z.nullable(berth) }))),
        lookUps: z.nullable(z.object({ day, failed: count, pending: z.readonly(z.array(z.string())) })),
      })
      .check(z.refine(({ members, isRemoving }) => members.length > 0 || isRemoving)),
  {
    2: fromFormat2('roster', ({ members, lastSlot, firstDaily, lookUps, ...old }) => ({
      ...old,
      members: members.map(({ slot, ...member }) => ({ ...member, berth: slot, generation: null, supportCode: null })),
      lastBerth: lastSlot,
      firstDailies: firstDaily ? [{ day: firstDaily.day, berth: firstDaily.slot }] : [],
      lookUps: lookUps && { ...lookUps, pending: [] },
    })),
  },
);

export function readRoster(item: Item): Roster {
  const { version, isRemoving, ...household } = readItem(rosterItem, item);
  return { household, isRemoving, version };
}

export async function loadRoster(table: Table, householdId: PlayerId): Promise<Roster> {
  const item = await table.get(rosterKey(householdId));
  return item ? readRoster(item) : { household: LONE_PLAYER, isRemoving: false, version: null };
}

/** False if the roster is no longer at the version that was read. Once everyone is gone, it goes too. */
export function saveRoster(
  table: Table,
  householdId: PlayerId,
  { household, isRemoving, version }: Roster,
): Promise<boolean> {
  const condition = version === null ? 'absent' : { version };
  if (household.members.length === 0 && !isRemoving) return table.delete(rosterKey(householdId), condition);
  return table.put(rosterItemOf(householdId, household, isRemoving), condition);
}

/** Removes everyone in one write, without reading who they are. False if that leaves no roster. */
export async function emptyRoster(table: Table, householdId: PlayerId): Promise<boolean> {
  for (const pause = backOff(); ; await pause()) {
    const item = await table.get(rosterKey(householdId));
    if (!item) return false;
    const emptied = rosterItemOf(householdId, { ...LONE_PLAYER, members: [] }, true);
    if (isOfNewerFormat(item)) await table.delete(rosterKey(householdId), unchangedSince(item));
    else if (await table.put(emptied, unchangedSince(item))) return true;
  }
}

/** What can be made of a roster that cannot be read, with every player who has an item. */
export async function salvageRoster(table: Table, unreadable: Item): Promise<Household> {
  const householdId = idIn<PlayerId>(unreadable.pk);
  const members = salvageMembers(unreadable, await generationsIn(table, householdId));
  const blank = rosterItemOf(householdId, LONE_PLAYER, false);
  const kept = salvage(rosterItem, { ...unreadable, members: [], isRemoving: true }, blank);
  const { version: _, isRemoving: __, ...shared } = kept ?? readItem(rosterItem, blank);
  return { ...shared, members };
}

/** It is left as after a removal, in case the damage came in the middle of one. */
export async function mendRoster(table: Table, damaged: Item): Promise<boolean> {
  const household = await salvageRoster(table, damaged);
  return table.put(rosterItemOf(idIn<PlayerId>(damaged.pk), household, true), unchangedSince(damaged));
}

/** The generation of each player of a household who has an item, by berth. It is undefined where it is damaged. */
export async function generationsIn(table: Table, householdId: PlayerId): Promise<Map<number, string | undefined>> {
  const players = BERTHS.map((berth) => memberIdOf(householdId, berth));
  const profiles = await profilesOf(
    table,
    players.map((player) => ({ player })),
  );
  const living = players.filter((player) => profiles.has(player));
  return new Map(living.map((player) => [berthOf(player), profiles.get(player)?.generation]));
}

function rosterItemOf(householdId: PlayerId, household: Household, isRemoving: boolean): Key & Item {
  return writeItem(rosterKey(householdId), rosterItem, { ...household, isRemoving, version: newVersion() });
}
