/** Scheduled maintenance goes round the table in as many runs as that takes, each going on from the last one's bookmarks. */

import { loadBookmark, saveBookmark } from '../../store/bookmarks.ts';
import { pagesOfSegment, SEGMENTS } from '../../store/inventory.ts';
import { allFinished } from '../../store/retry.ts';
import type { Service } from '../service.ts';
import { checkLeaderboards } from './rebuild.ts';
import type { MaintenanceReport, Run } from './run.ts';
import { newRun } from './run.ts';
import { finishWork, sweep } from './tidy.ts';

// A round begins every twelve hours. While each ends before the next is due, nothing waits for more than a day.
const ROUND_OVERDUE_MS = 11 * 3_600_000;

export interface Shift {
  readonly now: number;
  /** Otherwise it only goes on with a round that is unfinished. */
  readonly mayBegin: boolean;
  readonly hasTime: () => boolean;
}

export class RoundOverdue extends Error {
  override readonly name: string = 'RoundOverdue';
}

/** Does at least a page of each segment that it takes on, and more for as long as `hasTime`. */
export async function goOnWithRound(service: Service, shift: Shift): Promise<MaintenanceReport> {
  const run = newRun(service, { now: shift.now }, () => {});
  await allFinished(SEGMENTS.map((segment) => goOnWithSegment(run, segment, shift)));
  return run.report;
}

async function goOnWithSegment(run: Run, segment: number, { now, mayBegin, hasTime }: Shift): Promise<void> {
  const { table } = run;
  const bookmark = await loadBookmark(table, segment);
  if (bookmark && !bookmark.after && !mayBegin) return;

  const beganAt = bookmark?.after ? bookmark.beganAt : now;
  for await (const page of pagesOfSegment(table, segment, bookmark?.after)) {
    await finishWork(run, page);
    await sweep(run, page);
    await checkLeaderboards(run, page);
    const last = page.at(-1);
    if (!last) continue;
    await saveBookmark(table, segment, { beganAt, after: last.key });
    if (hasTime()) continue;
    if (now - beganAt < ROUND_OVERDUE_MS) return;
    throw new RoundOverdue(`The round that began at ${new Date(beganAt).toISOString()} is still unfinished`);
  }
  await saveBookmark(table, segment, { beganAt, after: null });
}
