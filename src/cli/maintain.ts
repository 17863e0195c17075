import { maintain as runMaintenance } from '../service/maintenance/maintain.ts';
import type { Chore, MaintenanceReport } from '../service/maintenance/run.ts';
import { createService } from '../service/service.ts';
import { connectToAws, disconnect } from '../store/connection.ts';
import { StoreUnavailable } from '../store/errors.ts';
import { playerIdOf } from '../store/keys.ts';
import { type Database, openDatabase } from './database.ts';
import { maintainOptions, readOptions } from './options.ts';
import { UserError } from './user-error.ts';

const LABELS: Readonly<Record<Chore, string>> = {
  filed: 'players whose ended games were filed',
  erased: 'deletions of players finished',
  orphans: 'leftovers of deleted players removed',
  abandoned: 'abandoned games removed',
  expired: 'expired items removed',
  pruned: 'leaderboard entries pruned',
  recounted: 'rank counts rebuilt',
};

export async function maintain(args: string[]): Promise<number> {
  const options = readOptions(maintainOptions, args);
  if (options.region && !options.aws) throw new UserError('--region goes with --aws.');
  const subject = options['erase-subject'];
  if (subject && options.erase) throw new UserError('Pass either --erase or --erase-subject.');
  const database = options.aws ? deployedDatabase(options.table, options.region) : await openDatabase(options);
  const plan = {
    pruneTo: options.prune,
    abandonedOlderThanDays: options['abandoned-days'],
    removeExpired: options.expired,
    erase: subject ? playerIdOf('http', subject) : options.erase,
    dryRun: options['dry-run'],
    now: Date.now(),
  };
  let isEmpty = true;
  try {
    const report = await runMaintenance(createService(database.connection), plan, (stage, itemsRead) => {
      isEmpty &&= itemsRead === 0;
      if (itemsRead > 0) console.error(`${stage}: ${itemsRead} read`);
    });
    if (isEmpty) console.log('The table is empty. Is this the database that you meant?');
    if (plan.erase && report.done.erased === 0) console.log(`No player ${plan.erase} was found to erase.`);
    print(report, plan.dryRun ?? false);
    return report.unreadable.size > 0 ? 1 : 0;
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    throw new UserError(`The database failed (${error.message}). It is safe to run this again.`);
  } finally {
    await database.close();
  }
}

function deployedDatabase(table?: string, region?: string): Omit<Database, 'url'> {
  if (!table || !region) throw new UserError('--aws needs both --table and --region.');
  const connection = connectToAws(table, region);
  return { connection, close: async () => disconnect(connection) };
}

function print({ done, unreadable }: MaintenanceReport, isDryRun: boolean): void {
  if (isDryRun) console.log('Dry run: nothing was changed. A real run would report about:');
  for (const [chore, label] of Object.entries(LABELS))
    console.log(`${String(done[chore as Chore]).padStart(7)}  ${label}`);
  for (const why of unreadable) console.log(`Left untouched: ${why}`);
}
