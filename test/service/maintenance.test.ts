import { expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.ts';
import { erasePlayer } from '../../src/service/erasure.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { StoreUnavailable } from '../../src/store/errors.ts';
import { blockKey, playerKey } from '../../src/store/keys.ts';
import { rankOfScore } from '../../src/store/rank-counts.ts';
import { actor } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { everyNth } from '../support/depth.ts';
import { putItems } from '../support/items.ts';
import { crashingAfter } from '../support/proxy.ts';
import { NOON } from '../support/seat.ts';

/** Wins of 1780, 1630 and 1580, a daily challenge and an abandoned game. */
async function lived() {
  const database = await testDatabase();
  const player = actor(database.service());
  for (const hints of [0, 1, 2]) await player.win({}, hints);
  await player.win({ mode: 'DAILY' });
  await player.start();
  await player.send({ type: 'giveUp' });

  async function run(plan = {}, daysLater = 0) {
    const { done, unreadable } = await maintain(
      database.service(),
      { now: NOON + daysLater * DAY_MS, ...plan },
      () => {},
    );
    return Object.fromEntries(
      Object.entries({ ...done, unreadable: unreadable.size }).filter(([, count]) => count > 0),
    );
  }
  const scores = async () => (await database.items('BOARD#voice#EASY')).map((entry) => entry.score);
  return { ...database, player, run, scores };
}

it('changes nothing unless asked, nor in a dry run', async () => {
  const { run, items } = await lived();
  const before = await items();
  expect(await run({}, 999)).toEqual({});
  expect(await run({ pruneTo: 1, abandonedOlderThanDays: 5, dryRun: true }, 10)).toEqual({ pruned: 2, abandoned: 1 });
  expect(await items()).toEqual(before);
});

it('removes abandoned games by age, and expired items on request', async () => {
  const { run, items } = await lived();
  expect([await run({ abandonedOlderThanDays: 5 }, 4), await run({ abandonedOlderThanDays: 5 }, 6)]).toEqual([
    {},
    { abandoned: 1 },
  ]);
  expect([await run({ removeExpired: true }, 29), await run({ removeExpired: true }, 31)]).toEqual([
    {},
    { expired: 3 },
  ]);
  expect((await items()).filter((item) => item.expiresAt)).toEqual([]);
});

it.each(everyNth(3, [1, 2, 3, 4, 5, 6, 7], 2))(
  'can be interrupted after write %i of a pruning, and run again',
  async (writes) => {
    const { run, proxy, scores, items, blocks } = await lived();
    proxy.fault = crashingAfter(writes);
    await expect(run({ pruneTo: 1 })).rejects.toThrow(StoreUnavailable);
    proxy.fault = () => undefined;
    await run({ pruneTo: 1 });
    expect(await scores()).toEqual([1780]);
    expect([await blocks(), (await items('COUNTS#voice#EASY')).at(-1).lowest]).toEqual([[{}, {}, { 1780: 1 }], 1780]);
  },
);

it('ranks a best below the cut again once deletions have emptied the top', async () => {
  const { run, table, service, player } = await lived();
  await run({ pruneTo: 2 });
  await actor(service(), 'other').win({}, 3);
  const rank = () => rankOfScore(table, 'voice#EASY', 1530);
  expect(await rank()).toEqual({ kind: 'outside', best: 1530, top: 2 });
  await erasePlayer(player.scope());
  expect(await rank()).toEqual({ kind: 'ranked', best: 1530, place: 1 });
});

it('finishes a win and a deletion that crashes left', async () => {
  const { run, proxy, service, player, scores } = await lived();
  const other = actor(service(), 'other');
  await other.almostWin({}, 3);
  proxy.fault = crashingAfter(1);
  await other.flip('C4 D4');
  proxy.fault = crashingAfter(3);
  await erasePlayer(player.scope());
  proxy.fault = () => undefined;
  expect([await run(), await scores(), await run()]).toEqual([{ filed: 1, erased: 1 }, [1530], {}]);
});

it('removes what a deleted player left behind', async () => {
  const { run, table, player, items } = await lived();
  await table.delete(playerKey(player.scope().playerId), 'present');
  await run();
  expect([await items('PLAYER'), await items('BOARD')]).toEqual([[], []]);
});

it('rebuilds counts that are wrong or missing', async () => {
  const { run, table, blocks } = await lived();
  await table.delete(blockKey({ leaderboard: 'voice#EASY', block: 16 }), 'present');
  await table.put(
    { ...blockKey({ leaderboard: 'voice#EASY', block: 17 }), format: 1, version: 'v', counts: '1780:5 1799:1' },
    'present',
  );
  expect(await run()).toEqual({ recounted: 2 });
  expect(await blocks()).toEqual([{ 1580: 1 }, { 1630: 1 }, { 1780: 1 }]);
});

it('reports a player that it cannot read, and leaves them and their games alone', async () => {
  const { run, table, player, items } = await lived();
  await table.put({ ...playerKey(player.scope().playerId), format: 2 }, 'present');
  const before = await items();
  expect([await run(), await items()]).toEqual([{ unreadable: 1 }, before]);
});

it('scans in segments, a page at a time, and tells its progress', async () => {
  const database = await testDatabase();
  const marker = { sk: 'STATE', format: 1, version: 'v', erasing: true };
  await putItems(
    database,
    Array.from({ length: 900 }, (_, at) => ({ ...marker, pk: `PLAYER#voice#${at}` })),
  );
  const progress = [];
  const { done } = await maintain(database.service(), { now: NOON, dryRun: true }, (_, read) => progress.push(read));
  const segments = new Set(database.proxy.calls.map(({ body }) => body.Segment));
  expect([done.erased, segments.size, progress.at(-1)]).toEqual([900, 4, 900]);
  expect(progress[0]).toBeLessThanOrEqual(200);
});
