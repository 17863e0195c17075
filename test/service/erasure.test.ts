import { expect, it } from 'vitest';
import { erasePlayer } from '../../src/service/erasure.ts';
import { fileEndedGames } from '../../src/service/filing.ts';
import { rankIn, topOf } from '../../src/service/leaderboards.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { loadPlayer } from '../../src/store/players.ts';
import { actor } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { everyNth } from '../support/depth.ts';
import { crashingAfter } from '../support/proxy.ts';
import { NOON } from '../support/seat.ts';

async function twoWinners() {
  const database = await testDatabase();
  const [leaver, stayer] = ['leaver', 'stayer'].map((name) => actor(database.service(), name));
  await stayer.win({}, 1);
  await leaver.win();
  const traces = async () =>
    (await database.items()).filter((item) => JSON.stringify(item).includes(leaver.scope().playerId));
  const rankOfStayer = async () => (await rankIn(stayer.scope(), 'EASY', (await stayer.peek()).account)).place;
  return { ...database, leaver, stayer, traces, rankOfStayer };
}

it('removes every item of the player, daily entries included, and mends the ranks of others', async () => {
  const { leaver, traces, rankOfStayer } = await twoWinners();
  await leaver.win({ mode: 'DAILY' });
  expect([(await traces()).length, await rankOfStayer()]).toEqual([8, 2]);
  expect(await erasePlayer(leaver.scope())).toBe('done');
  expect([await traces(), await rankOfStayer()]).toEqual([[], 1]);
});

it.each(everyNth(3, [1, 2, 3, 4, 5, 6], 2))(
  'is finished by the next request after a crash that follows write %i',
  async (writes) => {
    const { leaver, stayer, proxy, traces, rankOfStayer } = await twoWinners();
    proxy.fault = crashingAfter(writes);
    expect(await erasePlayer(leaver.scope())).toBe('begun');
    proxy.fault = () => undefined;
    expect(await topOf(stayer.scope(), 'EASY', 1)).toMatchObject([{ score: 1630 }]);

    await leaver.send({ type: 'leave', pause: true });
    expect([await traces(), await rankOfStayer()]).toEqual([[], 1]);
  },
);

it('keeps the count right when the entry that it removes had never been counted', async () => {
  const { leaver, stayer, proxy, blocks } = await twoWinners();
  await stayer.win();
  await leaver.almostWin();
  proxy.fault = crashingAfter(3);
  await leaver.flip('C4 D4');
  proxy.fault = () => undefined;
  await erasePlayer(leaver.scope());
  expect(await blocks()).toEqual([{ 1630: 1 }, { 1780: 1 }]);
});

it('takes back a win that was being filed while the player was deleted', async () => {
  const { leaver, proxy, traces, rankOfStayer, table } = await twoWinners();
  await leaver.almostWin();
  proxy.fault = async (call) => {
    if (call.body.Item?.result) await erasePlayer({ ...leaver.scope(), table });
  };
  await leaver.flip('C4 D4');
  expect([await traces(), await rankOfStayer()]).toEqual([[], 1]);
});

it('does not let a win that was read before the deletion come back in a new life', async () => {
  const { leaver, proxy, service, table, stayer, items } = await twoWinners();
  await leaver.almostWin();
  proxy.fault = crashingAfter(1);
  await leaver.flip('C4 D4');
  proxy.fault = () => undefined;
  const before = await loadPlayer(table, leaver.scope().playerId);

  await erasePlayer(leaver.scope());
  for (let games = 0; games < 3; games += 1) await leaver.start().then(() => leaver.send({ type: 'giveUp' }));
  // The late filer dies before it can notice, so only the generation keeps its entry off the list.
  proxy.fault = crashingAfter(4);
  await fileEndedGames(leaver.scope(), before).catch(() => {});
  proxy.fault = () => undefined;
  expect([(await items('BOARD')).length, await topOf(stayer.scope(), 'EASY', 10)]).toMatchObject([
    2,
    [{ score: 1630 }],
  ]);

  await maintain(service(), { now: NOON }, () => {});
  expect([(await items('BOARD')).length, (await items('PLAYER')).filter((item) => item.result).length]).toEqual([1, 4]);
});

it.each([
  ['player', 'STATE', { player: 'junk', version: 7, generation: null }],
  ['newer player', 'STATE', { format: 99 }],
  ['record', 'GAME', { result: 'junk' }],
])('needs no %s to be readable', async (_, sk, junk) => {
  const { leaver, stayer, service, items, spoil, traces, rankOfStayer } = await twoWinners();
  await spoil(
    (await items(`PLAYER#${leaver.scope().playerId}`)).find((item) => item.sk.startsWith(sk)),
    junk,
  );
  expect(await erasePlayer(leaver.scope())).toBe('done');

  expect((await leaver.start()).view.account.gamesPlayed).toBe(0);
  expect(await topOf(stayer.scope(), 'EASY', 10)).toMatchObject([{ score: 1630 }]);
  await maintain(service(), { now: NOON }, () => {});
  expect([await traces(), await rankOfStayer()]).toMatchObject([[{ sk: 'STATE' }], 1]);
});
