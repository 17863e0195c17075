/** What the operator does for a player who writes in. */

import { memberIn } from '../../engine/player/household.ts';
import { viewPlayer } from '../../engine/player/player-view.ts';
import { clubMemberIdOf, loadClub } from '../../store/clubs.ts';
import type { PlayerId } from '../../store/ids.ts';
import { berthOf, clubIdOf, householdIdOf, memberIdOf } from '../../store/ids.ts';
import { scanInventory } from '../../store/inventory.ts';
import { idIn, kindOf } from '../../store/keys.ts';
import { loadPlayer } from '../../store/players.ts';
import { recordsOfLife } from '../../store/records.ts';
import { loadRoster, salvageRoster } from '../../store/rosters.ts';
import type { Table } from '../../store/table.ts';

/** A player as a support code names them. Only a damaged item leaves the generation unknown. */
export interface CodeHolder {
  readonly playerId: PlayerId;
  readonly generation: string | null;
}

/** The players with a support code, which is almost always one or none. Their items need not be readable. */
export async function playersWithCode(table: Table, code: string): Promise<CodeHolder[]> {
  const holders: CodeHolder[] = [];
  await scanInventory(table, async (page) => {
    for (const stored of page.filter(({ key }) => kindOf(key) === 'roster')) {
      const { members } = stored.kind === 'roster' ? stored.roster.household : await salvageRoster(table, stored.item);
      for (const { berth, generation } of members.filter(({ supportCode }) => supportCode === code))
        holders.push({ playerId: memberIdOf(idIn<PlayerId>(stored.key.pk), berth), generation });
    }
  });
  return holders;
}

/** All that is kept of a player, and nothing of anyone else's. A game in progress is shown as they would see it. */
export async function exportPlayer(table: Table, { playerId, generation }: CodeHolder, now: number): Promise<object> {
  const stored = await loadPlayer(table, playerId);
  if (stored.kind !== 'saved' || stored.generation !== (generation ?? stored.generation)) return { player: playerId };
  const life = { player: playerId, generation: stored.generation };
  const member = memberIn((await loadRoster(table, householdIdOf(playerId))).household, berthOf(playerId));
  const club = stored.club ? await loadClub(table, clubIdOf(playerId, stored.club)) : [];
  const row = club.find(({ id }) => id === clubMemberIdOf(life));
  const games = new Map(stored.unfiled.map((result) => [result.gameId, result]));
  for (const { result } of await recordsOfLife(table, life)) games.set(result.gameId, result);
  return {
    player: playerId,
    name: member?.name ?? null,
    voicesLinked: member?.voices.length ?? 0,
    ...stored.player,
    game: viewPlayer(stored.player, { now, premium: 'unknown' }).game,
    club: row ? { code: stored.club, scores: row.scores, nicknamesGiven: Object.values(row.nicknames) } : null,
    games: [...games.values()],
  };
}
