import { DAY_MS } from '../engine/calendar.ts';
import { DIFFICULTIES } from '../engine/difficulty.ts';
import { dropEntry, entryPages, removeEntry } from '../store/entries.ts';
import { UnreadableItem } from '../store/errors.ts';
import { deleteStored, inventoryPages, type Stored } from '../store/inventory.ts';
import { type BoardId, boardIdOf, CHANNELS, type PlayerId } from '../store/keys.ts';
import { displayNames, loadPlayer } from '../store/players.ts';
import { type BoardScore, notePruning, recount } from '../store/rank-counts.ts';
import { Table } from '../store/table.ts';
import { finishErasure, removeRecord } from './erasure.ts';
import { fileEndedGames } from './filing.ts';
import type { Service } from './service.ts';

/** Finishing what crashes left and mending the rank counts need no asking. Everything that deletes does. */
export interface MaintenancePlan {
  readonly pruneTo?: number;
  readonly abandonedOlderThanDays?: number;
  readonly removeExpired?: boolean;
  readonly dryRun?: boolean;
  readonly now: number;
}

export type Chore = 'filed' | 'erased' | 'orphans' | 'abandoned' | 'expired' | 'pruned' | 'recounted';

export interface MaintenanceReport {
  readonly done: Record<Chore, number>;
  /** Why each item that was left alone could not be read. */
  readonly unreadable: Set<string>;
}

export type Progress = (stage: string, itemsRead: number) => void;

interface Run {
  readonly table: Table;
  readonly plan: MaintenancePlan;
  readonly abandonedDays: number;
  readonly report: MaintenanceReport;
  readonly progress: Progress;
}

const ENTRIES_IN_A_PAGE = 200;

/** Every step is safe to repeat, and the counts are checked last, so an interrupted run is mended by the next. */
export async function maintain(
  service: Service,
  plan: MaintenancePlan,
  progress: Progress,
): Promise<MaintenanceReport> {
  const done = { filed: 0, erased: 0, orphans: 0, abandoned: 0, expired: 0, pruned: 0, recounted: 0 };
  const report = { done, unreadable: new Set<string>() };
  const table = new Table(service.connection, Number.POSITIVE_INFINITY);
  const run: Run = { table, plan, abandonedDays: service.abandonedDays, report, progress };

  await eachPage(run, 'Tidying', (page) => tidy(run, page));
  const { pruneTo } = plan;
  if (pruneTo !== undefined) {
    const boards = CHANNELS.flatMap((channel) => DIFFICULTIES.map((difficulty) => boardIdOf(channel, difficulty)));
    for (const board of boards) await skippingUnreadable(run, () => prune(run, board, pruneTo));
  }
  await mendCounts(run);
  return report;
}

async function tidy(run: Run, page: readonly Stored[]): Promise<void> {
  const { table, plan, abandonedDays } = run;
  const gone = await playersGone(run, page);
  for (const stored of page) {
    if (stored.kind === 'unreadable') {
      run.report.unreadable.add(stored.why);
    } else if (stored.kind === 'player') {
      const { id: playerId, slot } = stored;
      if (slot.kind === 'erasing') await perform(run, 'erased', () => finishErasure({ table, playerId }, slot));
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

async function prune(run: Run, board: BoardId, top: number): Promise<void> {
  let place = 0;
  let lowest = 0;
  const scoresCut = new Set<number>();
  for await (const entries of entryPages(run.table, board, ENTRIES_IN_A_PAGE)) {
    for (const entry of entries) {
      place += 1;
      if (place <= top) lowest = entry.score;
      // Noted before anything goes, so that nobody is ever told a rank that pruning has flattered.
      if (place === top + 1 && !run.plan.dryRun) await notePruning(run.table, board, { top, lowest });
      if (place <= top) continue;
      scoresCut.add(entry.score);
      await perform(run, 'pruned', () => dropEntry(run.table, entry));
    }
    run.progress(`Pruning ${board}`, place);
  }
  if (!run.plan.dryRun) for (const score of scoresCut) await recount(run.table, { board, score });
}

async function mendCounts(run: Run): Promise<void> {
  const errors = new Map<string, BoardScore & { readonly by: number }>();
  const add = (board: BoardId, score: number, entries: number): void => {
    errors.set(`${board} ${score}`, { board, score, by: (errors.get(`${board} ${score}`)?.by ?? 0) + entries });
  };
  await eachPage(run, 'Checking rank counts', (page) => {
    for (const stored of page) {
      if (stored.kind === 'entry') add(stored.entry.board, stored.entry.score, 1);
      if (stored.kind !== 'block') continue;
      for (const [score, entries] of Object.entries(stored.counts)) add(stored.board, Number(score), -entries);
    }
  });
  for (const error of errors.values())
    if (error.by !== 0) await perform(run, 'recounted', () => recount(run.table, error));
}

async function eachPage(run: Run, stage: string, visit: (page: Stored[]) => void | Promise<void>): Promise<void> {
  let itemsRead = 0;
  for await (const page of inventoryPages(run.table)) {
    await visit(page);
    itemsRead += page.length;
    run.progress(stage, itemsRead);
  }
}

function perform(run: Run, chore: Chore, work: () => Promise<void>): Promise<void> {
  return skippingUnreadable(run, async () => {
    if (!run.plan.dryRun) await work();
    run.report.done[chore] += 1;
  });
}

async function skippingUnreadable(run: Run, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    run.report.unreadable.add(error.message);
  }
}
