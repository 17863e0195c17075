import { DIFFICULTIES } from '../../engine/game/difficulty.ts';
import { entryPages, removeEntries } from '../../store/entries.ts';
import type { LeaderboardId } from '../../store/ids.ts';
import { CHANNELS, leaderboardIdOf } from '../../store/ids.ts';
import { notePruning } from '../../store/rank-counts.ts';
import type { Service } from '../service.ts';
import { checkLeaderboards } from './rebuild.ts';
import { discardDamagedEntries } from './repair.ts';
import type { MaintenancePlan, MaintenanceReport, OnProgress, Run } from './run.ts';
import { doChore, eachPage, newRun, skippingUnreadable } from './run.ts';
import { finishWork, sweep } from './tidy.ts';

const ENTRIES_IN_A_PAGE = 200;

/** The whole table in one run, for the operator. Every step is safe to repeat, so an interrupted run is mended by the next. */
export async function maintain(
  service: Service,
  plan: MaintenancePlan,
  progress: OnProgress,
): Promise<MaintenanceReport> {
  const run = newRun(service, plan, progress);
  await eachPage(run, 'Finishing', (page) => finishWork(run, page));
  const { pruneTo } = plan;
  if (pruneTo !== undefined) {
    const classic = CHANNELS.flatMap((channel) =>
      DIFFICULTIES.map((difficulty) => leaderboardIdOf(channel, difficulty)),
    );
    for (const leaderboard of classic) await skippingUnreadable(run, () => prune(run, leaderboard, pruneTo));
  }

  await eachPage(run, 'Sweeping', async (page) => {
    await sweep(run, page);
    await checkLeaderboards(run, page);
  });
  await discardDamagedEntries(run);
  return run.report;
}

async function prune(run: Run, leaderboard: LeaderboardId, top: number): Promise<void> {
  const { table, plan } = run;
  let read = 0;
  let lowest = 0;
  for await (const entries of entryPages(table, leaderboard, ENTRIES_IN_A_PAGE)) {
    const kept = entries.slice(0, Math.max(0, top - read));
    const cut = entries.slice(kept.length);
    lowest = kept.at(-1)?.score ?? lowest;
    // Noted before anything goes, so that nobody is ever told a rank that pruning has flattered.
    if (cut.length > 0 && read <= top && !plan.dryRun) await notePruning(table, leaderboard, { top, lowest });
    await doChore(run, 'pruned', () => removeEntries(table, cut), cut.length);
    read += entries.length;
    run.progress(`Pruning ${leaderboard}`, read);
  }
}
