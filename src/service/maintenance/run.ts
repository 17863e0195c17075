import { NewerItem, UnreadableItem } from '../../store/errors.ts';
import type { Stored, Unreadable } from '../../store/inventory.ts';
import { scanInventory } from '../../store/inventory.ts';
import { Table } from '../../store/table.ts';
import type { Service } from '../service.ts';

/** What to delete or repair. Finishing what crashes and deletions left, and mending the counts, need no asking. */
export interface MaintenancePlan {
  readonly pruneTo?: number;
  readonly abandonedOlderThanDays?: number;
  readonly removeExpired?: boolean;
  readonly repair?: boolean;
  readonly dryRun?: boolean;
  readonly now: number;
}

const CHORES = [
  'filed',
  'erased',
  'orphans',
  'abandoned',
  'expired',
  'pruned',
  'recounted',
  'promoted',
  'mended',
  'discarded',
] as const;
export type Chore = (typeof CHORES)[number];

export interface MaintenanceReport {
  readonly done: Record<Chore, number>;
  /** Why each item that was left alone could not be read. */
  readonly unreadable: Set<string>;
  /** What was wrong with each item that was repaired, and what became of it. */
  readonly repairs: string[];
}

export type OnProgress = (stage: string, itemsRead: number) => void;

export interface Run {
  readonly table: Table;
  readonly plan: MaintenancePlan;
  readonly abandonedDays: number;
  readonly report: MaintenanceReport;
  readonly progress: OnProgress;
  /** The blocks of counts that the run has checked, each when it first met it or one of its entries. */
  readonly blocksChecked: Set<string>;
  /** Under repair: damaged entries that may yet be restored from their records, by key. */
  readonly damagedEntries: Map<string, Unreadable>;
}

export function newRun({ connection, abandonedDays }: Service, plan: MaintenancePlan, progress: OnProgress): Run {
  const done = Object.fromEntries(CHORES.map((chore) => [chore, 0])) as MaintenanceReport['done'];
  const report = { done, unreadable: new Set<string>(), repairs: [] };
  const table = new Table(connection, Number.POSITIVE_INFINITY);
  return { table, plan, abandonedDays, report, progress, blocksChecked: new Set(), damagedEntries: new Map() };
}

export async function eachPage(
  run: Run,
  stage: string,
  visit: (page: Stored[]) => void | Promise<void>,
): Promise<void> {
  let itemsRead = 0;
  await scanInventory(run.table, async (page) => {
    await visit(page);
    itemsRead += page.length;
    run.progress(stage, itemsRead);
  });
}

/** Does the work, unless the run is dry, and counts it so many `times`. Work that gives false found nothing to do. */
export async function doChore(run: Run, chore: Chore, work: () => Promise<unknown>, times = 1): Promise<void> {
  if (times === 0) return;
  await skippingUnreadable(run, async () => {
    if (run.plan.dryRun || (await work()) !== false) run.report.done[chore] += times;
  });
}

export async function skippingUnreadable(run: Run, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    // A run that repairs will come to this item, and the sweep lists it if it is past mending.
    if (!run.plan.repair || error instanceof NewerItem) run.report.unreadable.add(error.message);
  }
}
