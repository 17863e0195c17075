import { generateName } from '../engine/player/account.ts';
import { newPlayer } from '../engine/player/player.ts';
import type { PlayerFile, PlayerItem, SavedPlayer } from '../store/players.ts';
import { loadPlayer, savePlayer } from '../store/players.ts';
import { clearUp } from './erasure.ts';
import { admit } from './households.ts';
import type { Scope } from './service.ts';
import { optionally } from './service.ts';

/** A player's file and the version that it would replace. A newcomer's is not saved yet. */
export interface OpenFile {
  readonly file: PlayerFile;
  readonly saved: SavedPlayer | null;
  readonly version: string | null;
}

/** The item of the request's own life. Whoever else is in the berth is no business of theirs, and looks absent. */
export async function loadOwn({ table, playerId, generation }: Scope): Promise<PlayerItem> {
  const stored = await loadPlayer(table, playerId);
  const isAnother = stored.kind === 'saved' && generation !== null && stored.generation !== generation;
  return isAnother ? { kind: 'absent', version: stored.version } : stored;
}

/** After a deletion they begin a new life at once. A little of the old one is cleared up first, and maintenance does the rest. */
export async function openFile(scope: Scope): Promise<OpenFile> {
  let stored = await loadOwn(scope);
  if (stored.kind === 'erasing') {
    const marker = stored;
    await optionally(scope, (hurried) => clearUp(hurried.table, [scope.playerId, marker], 1));
    stored = await loadOwn(scope);
  }
  if (stored.kind === 'saved') return { file: stored, saved: stored, version: stored.version };
  const player = newPlayer(generateName(scope.random));
  const file = { player, generation: '', club: null, requests: [], events: [], unfiled: [] };
  return { file, saved: null, version: stored.version };
}

/** Null after a conflict. A newcomer gets their generation here. */
export async function saveFile(
  scope: Scope,
  { saved, version }: OpenFile,
  next: PlayerFile,
): Promise<SavedPlayer | null> {
  const generation = saved ? saved.generation : await admit(scope);
  return savePlayer(scope.table, scope.playerId, { ...next, generation }, version);
}
