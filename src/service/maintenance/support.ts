/** What the operator does for a player who writes in. */

import { memberIn } from '../../engine/player/household.ts';
import { viewPlayer } from '../../engine/player/player-view.ts';
import { clubMemberIdOf, loadClub } from '../../store/clubs.ts';
import type { PlayerId } from '../../store/ids.ts';
import { berthOf, clubIdOf, householdIdOf, supportCodeOf } from '../../store/ids.ts';
import { scanInventory } from '../../store/inventory.ts';
import { idIn, kindOf } from '../../store/keys.ts';
import { loadPlayer } from '../../store/players.ts';
import { recordsOfLife } from '../../store/records.ts';
import { loadRoster } from '../../store/rosters.ts';
import type { Table } from '../../store/table.ts';

/** The players with a support code, which is almost always one or none. Their items need not be readable. */
export async function playersWithCode(table: Table, code: string): Promise<PlayerId[]> {
  const players: PlayerId[] = [];
  await scanInventory(table, (page) => {
    for (const { key, item } of page) {
      const player = idIn<PlayerId>(key.pk);
      if (kindOf(key) === 'player' && item.erasing !== true && supportCodeOf(player) === code) players.push(player);
    }
  });
  return players;
}

/** All that is kept of a player, and nothing of anyone else's. A game in progress is shown as they would see it. */
export async function exportPlayer(table: Table, playerId: PlayerId, now: number): Promise<object> {
  const stored = await loadPlayer(table, playerId);
  if (stored.kind !== 'saved') return { player: playerId };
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
