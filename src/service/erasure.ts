import { removeEntry } from '../store/entries.ts';
import { isStoreFault, StoreUnavailable } from '../store/errors.ts';
import { blockKey } from '../store/keys.ts';
import { type ErasureMarker, loadPlayer, markForErasure, removeMarker, type SavedPlayer } from '../store/players.ts';
import { deleteRecord, type GameRecord, recordPages } from '../store/records.ts';
import type { Table } from '../store/table.ts';
import type { Scope } from './service.ts';

type Eraser = Pick<Scope, 'table' | 'playerId'>;

/** Deletes everything of a player's. Once it has `begun`, their next request or maintenance will finish it. */
export async function erasePlayer(scope: Eraser): Promise<'done' | 'begun'> {
  const marker = await placeMarker(scope);
  try {
    if (marker) await finishErasure(scope, marker);
    return 'done';
  } catch (error) {
    if (isStoreFault(error)) return 'begun';
    throw error;
  }
}

/** For callers with no player to tell that a deletion has only begun. */
export async function eraseFully(scope: Eraser): Promise<void> {
  if ((await erasePlayer(scope)) !== 'done') throw new StoreUnavailable('A deletion was cut short');
}

/** The saved player, or null for none. A deletion that was cut short is finished first. */
export async function loadAfterErasure(scope: Eraser): Promise<SavedPlayer | null> {
  for (;;) {
    const slot = await loadPlayer(scope.table, scope.playerId);
    if (slot.kind !== 'erasing') return slot.kind === 'saved' ? slot : null;
    await finishErasure(scope, slot);
  }
}

export async function finishErasure({ table, playerId }: Eraser, marker: ErasureMarker): Promise<void> {
  for await (const records of recordPages(table, playerId)) {
    // Someone else may have finished already, and these may be the games of a player who has started afresh.
    if ((await loadPlayer(table, playerId)).version !== marker.version) return;
    await Promise.all(
      inLanes(records).map(async (lane) => {
        for (const record of lane) await removeRecord(table, record);
      }),
    );
  }
  await removeMarker(table, playerId, marker);
}

export async function removeRecord(table: Table, record: GameRecord): Promise<void> {
  if (record.entry) await removeEntry(table, record.entry);
  await deleteRecord(table, record);
}

async function placeMarker({ table, playerId }: Eraser): Promise<ErasureMarker | null> {
  for (;;) {
    const slot = await loadPlayer(table, playerId);
    if (slot.kind !== 'saved') return slot.kind === 'erasing' ? slot : null;
    const marker = await markForErasure(table, playerId, slot.version);
    if (marker) return marker;
  }
}

/** Records go side by side, except those whose entries share a block of counts and would conflict. */
function inLanes(records: readonly GameRecord[]): GameRecord[][] {
  const lanes = new Map<string, GameRecord[]>();
  for (const record of records) {
    const lane = record.entry ? JSON.stringify(blockKey(record.entry.board, record.entry.score)) : record.result.gameId;
    lanes.set(lane, [...(lanes.get(lane) ?? []), record]);
  }
  return [...lanes.values()];
}
