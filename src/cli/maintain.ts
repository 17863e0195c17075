import type * as z from 'zod/mini';
import { eraseHousehold, erasePlayer } from '../service/erasure.ts';
import { maintain as runMaintenance } from '../service/maintenance/maintain.ts';
import type { Chore, MaintenanceReport } from '../service/maintenance/run.ts';
import type { CodeHolder } from '../service/maintenance/support.ts';
import { exportPlayer, playersWithCode } from '../service/maintenance/support.ts';
import type { Service } from '../service/service.ts';
import { createService } from '../service/service.ts';
import { connectToAws, disconnect } from '../store/connection.ts';
import { StoreUnavailable, UnreadableItem } from '../store/errors.ts';
import type { PlayerId } from '../store/ids.ts';
import { playerIdOf } from '../store/ids.ts';
import { playerItemsOf } from '../store/players.ts';
import { Table } from '../store/table.ts';
import { type Database, openDatabase } from './database.ts';
import { maintainOptions, readOptions } from './options.ts';
import { UserError } from './user-error.ts';

type Options = z.infer<typeof maintainOptions>;

const LABELS: Readonly<Record<Chore, string>> = {
  filed: 'players whose ended games were filed',
  erased: 'deletions of players finished',
  orphans: 'leftovers of deleted players removed',
  abandoned: 'abandoned games removed',
  expired: 'expired items removed',
  pruned: 'leaderboard entries pruned',
  recounted: 'rank counts rebuilt',
  promoted: 'best wins noted for the spoken lists',
  mended: 'damaged items mended',
  discarded: 'damaged items removed, being past mending',
};

export async function maintain(args: string[]): Promise<number> {
  const options = readOptions(maintainOptions, args);
  if (options.region && !options.aws) throw new UserError('--region goes with --aws.');
  const named = (['erase', 'erase-subject', 'export'] as const).filter((flag) => options[flag]);
  if (named.length > 1) throw new UserError(`Pass either --${named[0]} or --${named[1]}.`);
  const database = options.aws ? deployedDatabase(options.table, options.region) : await openDatabase(options);
  try {
    const table = new Table(database.connection, Number.POSITIVE_INFINITY);
    if (options.export) return await printExport(table, options.export);
    return await tidyUp(createService(database.connection), options, await eraseNamed(table, options));
  } catch (error) {
    if (error instanceof UnreadableItem) throw new UserError(`${error.message}. See maintain --repair.`);
    if (!(error instanceof StoreUnavailable)) throw error;
    throw new UserError(`The database failed (${error.message}). It is safe to run this again.`);
  } finally {
    await database.close();
  }
}

async function printExport(table: Table, code: string): Promise<number> {
  const holder = await playerWithCode(table, code);
  if (!holder) throw new UserError(`No player has the support code ${code}.`);
  console.log(JSON.stringify(await exportPlayer(table, holder, Date.now()), null, 2));
  for (const why of table.damage) console.error(`Left out: ${why}`);
  return table.damage.length > 0 ? 1 : 0;
}

/** A support code names one player, and the id in a log line a whole account. Returns how many there were. */
async function eraseNamed(table: Table, options: Options): Promise<number> {
  const subject = options['erase-subject'];
  const named = subject ? playerIdOf('http', subject) : options.erase;
  if (!named) return 0;
  const isId = named.includes('#');
  const target = isId ? { playerId: named as PlayerId, generation: null } : await playerWithCode(table, named);
  const found = target && isId ? (await playerItemsOf(table, target.playerId)).length : Number(target !== undefined);
  if (found === 0) console.log(`No player ${named} was found to erase.`);
  if (target && !options['dry-run']) await (isId ? eraseHousehold : erasePlayer)({ table, ...target });
  return found;
}

async function playerWithCode(table: Table, code: string): Promise<CodeHolder | undefined> {
  const [player, another] = await playersWithCode(table, code);
  if (another)
    throw new UserError(
      `The support code ${code} fits both ${player?.playerId} and ${another.playerId}. Nothing was done.`,
    );
  return player;
}

async function tidyUp(service: Service, options: Options, erased: number): Promise<number> {
  const plan = {
    pruneTo: options.prune,
    abandonedOlderThanDays: options['abandoned-days'],
    removeExpired: options.expired,
    repair: options.repair,
    dryRun: options['dry-run'],
    now: Date.now(),
  };
  let isEmpty = erased === 0;
  const report = await runMaintenance(service, plan, (stage, itemsRead) => {
    isEmpty &&= itemsRead === 0;
    if (itemsRead > 0) console.error(`${stage}: ${itemsRead} read`);
  });
  if (isEmpty) console.log('The table is empty. Is this the database that you meant?');
  print({ ...report, done: { ...report.done, erased: report.done.erased + erased } }, plan.dryRun ?? false);
  return report.unreadable.size > 0 ? 1 : 0;
}

function deployedDatabase(table?: string, region?: string): Omit<Database, 'url'> {
  if (!table || !region) throw new UserError('--aws needs both --table and --region.');
  const connection = connectToAws(table, region);
  return { connection, close: async () => disconnect(connection) };
}

function print({ done, unreadable, repairs }: MaintenanceReport, isDryRun: boolean): void {
  if (isDryRun) console.log('Dry run: nothing was changed. A real run would report about:');
  for (const [chore, label] of Object.entries(LABELS))
    console.log(`${String(done[chore as Chore]).padStart(7)}  ${label}`);
  for (const repair of repairs) console.log(repair);
  for (const why of unreadable) console.log(`Left untouched: ${why}`);
}
