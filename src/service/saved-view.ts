import type { Visit } from '../engine/commands.ts';
import { inZone } from '../engine/player/arrival.ts';
import { newPlayer } from '../engine/player/player.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import { viewPlayer } from '../engine/player/player-view.ts';
import type { PlayerItem } from '../store/players.ts';
import { tryFiling } from './filing.ts';
import { loadOwn } from './player-file.ts';
import type { Scope } from './service.ts';

type Onlooker = Pick<Visit, 'now' | 'timeZone' | 'usualTimeZone' | 'premium'>;

/** The player as saved. It is no visit and changes nothing; someone unknown looks like a newcomer. */
export async function savedView(scope: Scope, onlooker: Onlooker): Promise<PlayerView> {
  return viewOf(await loadOwn(scope), onlooker);
}

/** For reading leaderboards: a win of their own that a crash left unfiled goes on its board first. */
export async function savedViewAfterFiling(scope: Scope, onlooker: Onlooker): Promise<PlayerView> {
  const stored = await loadOwn(scope);
  if (stored.kind === 'saved') await tryFiling(scope, stored);
  return viewOf(stored, onlooker);
}

function viewOf(stored: PlayerItem, onlooker: Onlooker): PlayerView {
  const player = stored.kind === 'saved' ? stored.player : newPlayer({ adjective: 0, creature: 0 });
  return viewPlayer(inZone(player, onlooker), onlooker);
}
