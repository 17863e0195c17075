import { UnreadableItem } from '../../store/errors.ts';
import { inventoryPages, type Stored } from '../../store/inventory.ts';
import type { PlayerId } from '../../store/keys.ts';
import type { Table } from '../../store/table.ts';

/** What to delete. Finishing what crashes left, a player's own deletion included, and mending the counts need no asking. */
export interface MaintenancePlan {
  readonly pruneTo?: number;
  readonly abandonedOlderThanDays?: number;
  readonly removeExpired?: boolean;
  readonly erase?: PlayerId;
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

export interface Run {
  readonly table: Table;
  readonly plan: MaintenancePlan;
  readonly abandonedDays: number;
  readonly report: MaintenanceReport;
  readonly progress: Progress;
}

export async function eachPage(
  run: Run,
  stage: string,
  visit: (page: Stored[]) => void | Promise<void>,
): Promise<void> {
  let itemsRead = 0;
  for await (const page of inventoryPages(run.table)) {
    await visit(page);
    itemsRead += page.length;
    run.progress(stage, itemsRead);
  }
}

export function perform(run: Run, chore: Chore, work: () => Promise<void>): Promise<void> {
  return skippingUnreadable(run, async () => {
    if (!run.plan.dryRun) await work();
    run.report.done[chore] += 1;
  });
}

export async function skippingUnreadable(run: Run, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    run.report.unreadable.add(error.message);
  }
}
