/** What becomes of a damaged item under `--repair`. Counts need none: every run checks and rebuilds them. */

import { randomInt } from 'node:crypto';
import { generateName } from '../../engine/player/account.ts';
import { memberIn } from '../../engine/player/household.ts';
import { newPlayer } from '../../engine/player/player.ts';
import { salvageClub } from '../../store/clubs.ts';
import { salvageDailyDeal } from '../../store/daily-deals.ts';
import { removeEntries, restoreEntry } from '../../store/entries.ts';
import type { PlayerId } from '../../store/ids.ts';
import { berthOf, householdIdOf, newGeneration } from '../../store/ids.ts';
import type { Unreadable } from '../../store/inventory.ts';
import { deleteStored } from '../../store/inventory.ts';
import type { Item, ItemKind, Key } from '../../store/keys.ts';
import {
  entryAt,
  entryKey,
  formatKey,
  idIn,
  keyOf,
  kindOf,
  lifeOfRecord,
  recordsOf,
  rosterKey,
} from '../../store/keys.ts';
import { promote } from '../../store/leaders.ts';
import { mendPlayer } from '../../store/players.ts';
import { generationIn } from '../../store/profiles.ts';
import type { GameRecord } from '../../store/records.ts';
import { salvageRecord } from '../../store/records.ts';
import { mendRoster, salvageRoster } from '../../store/rosters.ts';
import type { Table } from '../../store/table.ts';
import { unchangedSince } from '../../store/table.ts';
import { entryOf } from '../filing.ts';
import type { Chore, Run } from './run.ts';
import { doChore } from './run.ts';

/** A lost deal stays, since removing it would have its day dealt again. It expires like any other. */
export function willBeRepaired({ plan }: Run, { key, item, isNewer }: Unreadable): boolean {
  if (isNewer || (kindOf(key) === 'dailyDeal' && !salvageDailyDeal(item))) return false;
  return plan.repair === true || kindOf(key) === 'block';
}

/** Each gives the item with all that could be kept of it, or null if that is nothing. */
const SALVAGES: Partial<Record<ItemKind, (damaged: Item) => (Key & Item) | null>> = {
  club: salvageClub,
  record: salvageRecord,
  dailyDeal: salvageDailyDeal,
};

export async function repair(run: Run, damaged: Unreadable): Promise<void> {
  const { table } = run;
  const { key, item } = damaged;
  const kind = kindOf(key);
  if (!willBeRepaired(run, damaged) || kind === null || kind === 'block') return;
  if (kind === 'player') return doRepair(run, damaged, 'mended', () => repairPlayer(table, item));
  if (kind === 'roster') return doRepair(run, damaged, 'mended', () => mendRoster(table, item));
  const salvaged = SALVAGES[kind]?.(item);
  if (salvaged) await doRepair(run, damaged, 'mended', () => table.put(salvaged, unchangedSince(item)));
  else if (kind === 'entry') run.damagedEntries.set(formatKey(key), damaged);
  else await doRepair(run, damaged, 'discarded', () => deleteStored(table, damaged));
}

/** The scan may have passed the entry while it was damaged, so its leader is seen to here. */
export async function restoreDamagedEntry(run: Run, { life, result }: GameRecord): Promise<void> {
  const entry = run.damagedEntries.size > 0 && entryOf(life, result);
  const damaged = entry && run.damagedEntries.get(formatKey(entryKey(entry)));
  if (!damaged) return;
  run.damagedEntries.delete(formatKey(damaged.key));
  await doRepair(run, damaged, 'mended', async () => {
    await restoreEntry(run.table, entry, damaged.item);
    await promote(run.table, entry);
  });
}

/** Those that no record named. */
export async function discardDamagedEntries(run: Run): Promise<void> {
  for (const damaged of run.damagedEntries.values()) {
    await doRepair(run, damaged, 'discarded', () => removeEntries(run.table, [entryAt(damaged.key)]));
  }
}

async function repairPlayer(table: Table, item: Item): Promise<boolean> {
  const generation = generationIn(item) ?? (await lostGeneration(table, idIn<PlayerId>(item.pk)));
  return mendPlayer(table, item, newPlayer(generateName((bound) => randomInt(bound))), generation);
}

/** Another one would disown their games. The roster may have it, and else the key of their latest record. */
async function lostGeneration(table: Table, player: PlayerId): Promise<string> {
  const roster = await table.get(rosterKey(householdIdOf(player)));
  const listed = roster && memberIn(await salvageRoster(table, roster), berthOf(player))?.generation;
  if (typeof listed === 'string') return listed;
  const keys: Key[] = [];
  for await (const page of table.query(recordsOf(player))) keys.push(...page.map(keyOf));
  const gameOf = ({ sk }: Key): string => sk.slice(sk.lastIndexOf('#'));
  const [latest] = keys.sort((a, b) => (gameOf(a) < gameOf(b) ? 1 : -1));
  return latest ? lifeOfRecord(latest).generation : newGeneration();
}

function doRepair(run: Run, { why }: Unreadable, chore: Chore, work: () => Promise<unknown>): Promise<void> {
  run.report.repairs.push(`${why}: ${chore}`);
  return doChore(run, chore, work);
}
