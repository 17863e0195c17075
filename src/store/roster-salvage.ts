/** Who is in a household whose roster cannot be read. A fact about one member is never lost for a fault in another. */

import * as z from 'zod/mini';
import type { Member } from '../engine/player/household.ts';
import { BERTHS } from '../engine/player/household.ts';
import type { Item } from './keys.ts';

const orNull = <T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T | null> => z.catch(z.nullable(schema), null);

function readRows({ members }: Item): (Omit<Member, 'berth'> & { readonly berth: number | null })[] {
  const [berth, text] = [orNull(z.literal(BERTHS)), orNull(z.string())];
  // Format 2 called a berth a slot.
  const row = z.object({
    berth,
    slot: berth,
    generation: text,
    name: text,
    supportCode: text,
    voices: z.catch(z.array(text), []),
  });
  return (Array.isArray(members) ? members : []).map((member) => {
    const { slot, berth, voices, ...rest } = z.parse(row, { ...member });
    return { ...rest, berth: berth ?? slot, voices: voices.flatMap((voice) => voice ?? []) };
  });
}

/** `living` has the generation in each berth that has a player's item. It tells where those belong whose berth is lost. */
export function salvageMembers(roster: Item, living: ReadonlyMap<number, string | undefined>): Member[] {
  const rows = readRows(roster);
  const members: Member[] = [];
  const isFree = (berth: number): boolean => members.every((member) => member.berth !== berth);
  const unplaced: typeof rows = [];
  for (const row of rows) {
    const berth = [...living].find(([, generation]) => generation === row.generation)?.[0] ?? row.berth;
    if (berth !== null && isFree(berth)) members.push({ ...row, berth });
    else unplaced.push(row);
  }
  for (const row of unplaced) {
    const berth = [...living.keys(), ...(row.name ? BERTHS : [])].find(isFree);
    if (berth !== undefined) members.push({ ...row, berth, generation: living.get(berth) ?? row.generation });
  }
  // During a removal, someone who has an item and no row is the one who is going.
  if (roster.isRemoving === true && Array.isArray(roster.members)) return members;
  const unlisted = [...living.keys()].filter(isFree);
  return [
    ...members,
    ...unlisted.map((berth) => ({ berth, generation: null, name: null, supportCode: null, voices: [] })),
  ];
}
