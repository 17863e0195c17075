import type { BoardId } from '../../store/keys.ts';
import { type BoardScore, recount } from '../../store/rank-counts.ts';
import { eachPage, perform, type Run } from './run.ts';

/** Recounts every score whose entries and stored count disagree. */
export async function mendCounts(run: Run): Promise<void> {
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
