/** Entries are the truth. What is derived from them, the counts and the leaders, is checked as a scan comes by. */

import type { Entry } from '../../store/entries.ts';
import type { Stored } from '../../store/inventory.ts';
import { deleteStored } from '../../store/inventory.ts';
import type { BlockRef } from '../../store/keys.ts';
import { blockAt, blockOf, entryAt, entryKey, kindOf } from '../../store/keys.ts';
import { promote, unpromoted } from '../../store/leaders.ts';
import { hasEnded, profilesOf } from '../../store/profiles.ts';
import { isMiscounted, recount } from '../../store/rank-counts.ts';
import type { Run } from './run.ts';
import { doChore } from './run.ts';

export async function checkLeaderboards(run: Run, page: readonly Stored[]): Promise<void> {
  for (const stored of page) await checkBlock(run, stored);
  await promoteBests(
    run,
    page.flatMap((stored) => (stored.kind === 'entry' && stored.entry) || []),
  );
  await dropStrayLeaders(run, page);
}

function blockAround({ key }: Stored): BlockRef | null {
  if (kindOf(key) === 'block') return blockAt(key);
  return kindOf(key) === 'entry' ? blockOf(entryAt(key)) : null;
}

async function checkBlock(run: Run, stored: Stored): Promise<void> {
  const { table, plan, report, blocksChecked } = run;
  const at = blockAround(stored);
  if (!at || blocksChecked.has(JSON.stringify(at))) return;
  blocksChecked.add(JSON.stringify(at));
  if (await (plan.dryRun ? isMiscounted : recount)(table, at)) report.done.recounted += 1;
}

/** Wins from before format 3 get their leaders here. */
async function promoteBests(run: Run, entries: readonly Entry[]): Promise<void> {
  const { table } = run;
  const bests = await unpromoted(table, entries);
  const profiles = await profilesOf(table, bests);
  for (const entry of bests)
    if (!hasEnded(entry, profiles)) await doChore(run, 'promoted', () => promote(table, entry));
}

/** A race can leave a leader whose entry was pruned. */
async function dropStrayLeaders(run: Run, page: readonly Stored[]): Promise<void> {
  const { table } = run;
  const leaders = page.filter((stored) => stored.kind === 'leader');
  const entries = await table.getMany(
    leaders.map(({ key }) => entryKey(entryAt(key))),
    ['sk'],
  );
  for (const leader of leaders) {
    if (!entries.some(({ sk }) => sk === leader.key.sk))
      await doChore(run, 'pruned', () => deleteStored(table, leader));
  }
}
