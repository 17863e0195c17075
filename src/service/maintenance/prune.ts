import { dropEntry, entryPages } from '../../store/entries.ts';
import type { BoardId } from '../../store/keys.ts';
import { notePruning, recount } from '../../store/rank-counts.ts';
import { perform, type Run } from './run.ts';

const ENTRIES_IN_A_PAGE = 200;

export async function prune(run: Run, board: BoardId, top: number): Promise<void> {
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
