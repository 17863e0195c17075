/** A club is one item, so its size is decided by one conditional write, and a member goes with all that names them. */

import * as z from 'zod/mini';
import type { Club } from '../engine/player/club.ts';
import { keepMembers } from '../engine/player/club.ts';
import { noteDamage } from './errors.ts';
import { itemFormat, readItem, writeItem } from './formats/item-format.ts';
import { fromFormat2 } from './formats/released/format-2.ts';
import { salvage } from './formats/salvage.ts';
import { count, day } from './formats/values.ts';
import type { ClubId, Life, PlayerId } from './ids.ts';
import { clubIdOf, newVersion } from './ids.ts';
import type { Item, Key } from './keys.ts';
import { clubKey, keyOf } from './keys.ts';
import type { Profiles } from './profiles.ts';
import { hasEnded, profilesOf } from './profiles.ts';
import { backOff } from './retry.ts';
import type { Table } from './table.ts';
import { unchangedSince } from './table.ts';

const clubItem = itemFormat(
  3,
  () =>
    z.object({
      version: z.string(),
      members: z.readonly(
        z.array(
          z.object({
            id: z.string().check(z.regex(/^\w+#\S+ \w*$/)),
            scores: z.record(day, count),
            nicknames: z.record(z.string(), z.string()),
            joined: count,
            askedUpTo: count,
          }),
        ),
      ),
    }),
  {
    2: fromFormat2('club', ({ version, members }) => ({
      version,
      members: members.map((member) => ({ ...member, joined: 0, askedUpTo: 0 })),
    })),
  },
);

/** A member is one life of a player, so nothing of theirs comes back after a deletion. */
export const clubMemberIdOf = ({ player, generation }: Life): string => `${player} ${generation}`;

export function lifeOfMember(id: string): Life {
  const [player, generation = ''] = id.split(' ');
  return { player: player as PlayerId, generation };
}

export const readClub = (item: Item): Club => readItem(clubItem, item).members;

/** Keeps every member, score and nickname that can be read. Null if that is nobody. */
export function salvageClub(damaged: Item): (Key & Item) | null {
  const club = salvage(clubItem, { ...damaged, version: newVersion() });
  return club?.members.length ? writeItem(keyOf(damaged), clubItem, club) : null;
}

/** One that does not exist has no members. */
export async function loadClub(table: Table, id: ClubId): Promise<Club> {
  const item = await table.get(clubKey(id));
  return item ? readClub(item) : [];
}

/** Returns the club as it is left. `change` runs again after a conflict, and gives null for no change. An empty club goes. */
export async function changeClub(
  table: Table,
  id: ClubId,
  change: (club: Club) => Club | null | Promise<Club | null>,
): Promise<Club> {
  for (const pause = backOff(); ; await pause()) {
    const item = await table.get(clubKey(id));
    const club = item ? readClub(item) : [];
    const members = await change(club);
    if (!members || (!item && members.length === 0)) return club;
    const isSaved =
      members.length === 0
        ? await table.delete(clubKey(id), unchangedSince(item))
        : await table.put(writeItem(clubKey(id), clubItem, { version: newVersion(), members }), unchangedSince(item));
    if (isSaved) return members;
  }
}

/** The club without those who have been deleted, or have moved on to another, since it was written. */
export function presentMembers(id: ClubId, club: Club, profiles: Profiles): Club {
  return keepMembers(club, (member) => {
    const life = lifeOfMember(member);
    const code = profiles.get(life.player)?.club;
    return !hasEnded(life, profiles) && (code === undefined || (code !== null && clubIdOf(life.player, code) === id));
  });
}

export const profilesOfMembers = (table: Table, club: Club): Promise<Profiles> =>
  profilesOf(
    table,
    club.map(({ id }) => lifeOfMember(id)),
  );

/** Removes the rows of those who are no longer members. A club that cannot be read is left for repair. */
export async function dropFormerMembers(table: Table, id: ClubId): Promise<void> {
  await changeClub(table, id, async (club) => {
    const present = presentMembers(id, club, await profilesOfMembers(table, club));
    return present.length < club.length ? present : null;
  }).catch((error) => noteDamage(table.damage, error));
}
