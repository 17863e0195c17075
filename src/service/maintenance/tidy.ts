import { DAY_MS } from '../../engine/calendar.ts';
import { removeEntry } from '../../store/entries.ts';
import { deleteStored, type Stored } from '../../store/inventory.ts';
import type { PlayerId } from '../../store/keys.ts';
import { displayNames, loadPlayer } from '../../store/players.ts';
import { eraseFully, finishErasure, removeRecord } from '../erasure.ts';
import { fileEndedGames } from '../filing.ts';
import { type MaintenancePlan, perform, type Run, skippingUnreadable } from './run.ts';

/** Finishes what crashes left in a page of items, and removes those that the plan asks for. */
export async function tidy(run: Run, page: readonly Stored[]): Promise<void> {
  const { table, plan, abandonedDays } = run;
  const gone = await playersGone(run, page);
  for (const stored of page) {
    if (stored.kind === 'unreadable') {
      run.report.unreadable.add(stored.why);
    } else if (stored.kind === 'player') {
      const { id: playerId, slot } = stored;
      if (slot.kind === 'erasing') await perform(run, 'erased', () => finishErasure({ table, playerId }, slot));
      else if (playerId === plan.erase) await perform(run, 'erased', () => eraseFully({ table, playerId }));
      else if (slot.unfiled.length > 0)
        await perform(run, 'filed', () => fileEndedGames({ table, playerId, abandonedDays }, slot));
    } else if (stored.kind === 'record' && gone.has(stored.record.player)) {
      await perform(run, 'orphans', () => removeRecord(table, stored.record));
    } else if (stored.kind === 'entry' && gone.has(stored.entry.player)) {
      await perform(run, 'orphans', () => removeEntry(table, stored.entry));
    } else if (isOldAbandonedGame(stored, plan)) {
      await perform(run, 'abandoned', () => deleteStored(table, stored));
    } else if (plan.removeExpired && stored.expiresAtMs !== null && stored.expiresAtMs < plan.now) {
      await perform(run, 'expired', () => deleteStored(table, stored));
    }
  }
}

/** The owners of a page's records and entries who have deleted their data. */
async function playersGone(run: Run, page: readonly Stored[]): Promise<Set<PlayerId>> {
  const owners = page.flatMap((stored) =>
    stored.kind === 'record' ? [stored.record.player] : stored.kind === 'entry' ? [stored.entry.player] : [],
  );
  const named = await displayNames(run.table, owners);
  const gone = new Set<PlayerId>();
  for (const id of new Set(owners.filter((owner) => !named.has(owner)))) {
    await skippingUnreadable(run, async () => {
      if ((await loadPlayer(run.table, id)).kind === 'absent') gone.add(id);
    });
  }
  return gone;
}

function isOldAbandonedGame(stored: Stored, { abandonedOlderThanDays: days, now }: MaintenancePlan): boolean {
  if (stored.kind !== 'record' || days === undefined) return false;
  const { ending, endedAt } = stored.record.result;
  return ending.kind === 'abandoned' && endedAt <= now - days * DAY_MS;
}
