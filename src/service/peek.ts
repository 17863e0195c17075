import type { Visit } from '../engine/commands.ts';
import { inZone, newPlayer } from '../engine/player.ts';
import { type PlayerView, viewPlayer } from '../engine/player-view.ts';
import { loadPlayer, type PlayerSlot } from '../store/players.ts';
import { tryFiling } from './filing.ts';
import type { Scope } from './service.ts';

type Onlooker = Pick<Visit, 'now' | 'timeZone' | 'premium'>;

/** The player as saved. It is no visit and changes nothing; someone unknown looks like a nameless newcomer. */
export async function peek(scope: Scope, onlooker: Onlooker): Promise<PlayerView> {
  return viewOf(await loadPlayer(scope.table, scope.playerId), onlooker);
}

/** For reading leaderboards: a win of their own that a crash left unfiled goes on its board first. */
export async function peekAfterFiling(scope: Scope, onlooker: Onlooker): Promise<PlayerView> {
  const slot = await loadPlayer(scope.table, scope.playerId);
  if (slot.kind === 'saved') await tryFiling(scope, slot);
  return viewOf(slot, onlooker);
}

function viewOf(slot: PlayerSlot, onlooker: Onlooker): PlayerView {
  const player = slot.kind === 'saved' ? slot.player : newPlayer('');
  return viewPlayer(inZone(player, onlooker.timeZone, onlooker.now), onlooker);
}
