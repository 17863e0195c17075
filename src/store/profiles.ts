import * as z from 'zod/mini';
import type { DisplayName } from '../engine/player/account.ts';
import type { ClubCode } from '../engine/player/club.ts';
import { clubCode, displayName } from './formats/player-format.ts';
import { fromFormat1 } from './formats/released/format-1.ts';
import type { Life, PlayerId } from './ids.ts';
import type { Item } from './keys.ts';
import { idIn, playerKey } from './keys.ts';
import type { Table } from './table.ts';

/** What others may know of a player. Where their item is damaged, a part may be unknown. */
export interface Profile {
  readonly generation: string | undefined;
  readonly displayName: DisplayName | undefined;
  readonly club: ClubCode | null | undefined;
}

export type Profiles = ReadonlyMap<PlayerId, Profile>;

const anyDisplayName = z.union([displayName, fromFormat1('displayName', (old) => old)]);

/** Of a player's item, which need not be readable. */
export const generationIn = (item: Item): string | undefined =>
  item.format === 1 ? '' : z.safeParse(z.string(), item.generation).data;

/** In one call for a hundred players. Those who are deleted have none. */
export async function profilesOf(table: Table, lives: readonly Pick<Life, 'player'>[]): Promise<Profiles> {
  const keys = [...new Set(lives.map(({ player }) => player))].map(playerKey);
  const items = await table.getMany(keys, ['pk', 'format', 'erasing', 'generation', 'displayName', 'club']);
  const profileOf = (item: Item): Profile => ({
    generation: generationIn(item),
    displayName: z.safeParse(anyDisplayName, item.displayName).data,
    club: item.format === 1 ? null : z.safeParse(clubCode, item.club).data,
  });
  return new Map(
    items.filter((item) => item.erasing !== true).map((item) => [idIn<PlayerId>(item.pk), profileOf(item)]),
  );
}

/** Only when that is certain. The profiles must be read after whatever named the life. */
export function hasEnded({ player, generation }: Life, profiles: Profiles): boolean {
  const profile = profiles.get(player);
  return !profile || (profile.generation ?? generation) !== generation;
}

/** The name to show for a life, unless it may have ended. */
export function displayNameOf({ player, generation }: Life, profiles: Profiles): DisplayName | undefined {
  const profile = profiles.get(player);
  return profile?.generation === generation ? profile.displayName : undefined;
}
