import { expect, it } from 'vitest';
import { goOnWithRound, RoundOverdue } from '../../src/service/maintenance/rounds.ts';
import { StoreUnavailable } from '../../src/store/errors.ts';
import { actor } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { putItems } from '../support/items.ts';
import { failing, itemsRead } from '../support/proxy.ts';
import { NOON } from '../support/seat.ts';

const HOUR_MS = 3_600_000;
const PLAYERS = 1000;

/** A table of two pages a segment. */
async function crowded() {
  const database = await testDatabase();
  await actor(database.service()).start();
  const [player] = await database.items('PLAYER');
  await putItems(
    database,
    Array.from({ length: PLAYERS }, (_, at) => ({ ...player, pk: `PLAYER#voice#${at}` })),
  );
  const run = (hours, hasTime = false) =>
    goOnWithRound(database.service(), {
      now: NOON + hours * HOUR_MS,
      mayBegin: hours % 12 === 0,
      hasTime: () => hasTime,
    });
  /** On a busy machine a page may time out and be asked for again, so each counts once between two looks. */
  function scanned() {
    const scans = database.proxy.calls.splice(0).filter(({ operation }) => operation === 'Scan');
    return itemsRead([...new Map(scans.map((call) => [JSON.stringify(call.body), call])).values()]);
  }
  return { ...database, run, scanned };
}

it('in a crowd, goes on from where time ran out or a scan failed, reads each item once a round, and then rests', async () => {
  const { run, scanned, proxy } = await crowded();
  await run(0);
  const first = scanned();
  proxy.fault = failing('refuse', ({ operation }) => operation === 'Scan');
  await expect(run(1)).rejects.toThrow(StoreUnavailable);
  proxy.fault = () => undefined;
  await run(2, true);
  // The scan may meet its own four bookmarks.
  expect([first < PLAYERS, first + scanned() - PLAYERS]).toEqual([true, expect.toBeOneOf([1, 2, 3, 4, 5])]);
  await run(11, true);
  expect(scanned()).toBe(0);
  await run(12);
  expect(scanned()).toBeGreaterThan(0);
  await expect(run(23)).rejects.toThrow(RoundOverdue);
});
