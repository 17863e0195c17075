/** The scheduled function: maintenance with no flags, which finishes what was left and deletes nothing unasked. */
import { describeError, logTo } from '../log.ts';
import { deployedService, readSettings } from '../settings.ts';
import { goOnWithRound } from './rounds.ts';

const service = deployedService(readSettings(process.env, ['TABLE_NAME']));
const log = logTo(process.stdout);

// The stack gives it fifteen minutes, and the page in hand has the rest.
const WORKING_MS = 12 * 60_000;

export async function handler(event?: { readonly resumeOnly?: unknown } | null): Promise<void> {
  const entry = { intent: 'maintenance', startedAt: performance.now() };
  try {
    const { unreadable } = await goOnWithRound(service, {
      now: Date.now(),
      mayBegin: event?.resumeOnly !== true,
      hasTime: () => performance.now() < entry.startedAt + WORKING_MS,
    });
    log({ ...entry, outcome: 'answered', scope: { damage: [...unreadable] } });
  } catch (error) {
    log({ ...entry, outcome: 'failed', error: describeError(error) });
    // Lambda then counts an error, which the stack alarms on, and tries again from the bookmarks.
    throw error;
  }
}
