import { describe, expect, it } from 'vitest';
import { erasePlayer } from '../../src/service/erasure.ts';
import { addPlayer } from '../../src/service/households.ts';
import { finalPlace, rankIn, topOf, topPlayers } from '../../src/service/leaderboards.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { Cache } from '../../src/store/cache.ts';
import { keyOf } from '../../src/store/keys.ts';
import { actor } from '../support/actions.ts';
import { manyWins } from '../support/crowd.ts';
import { testDatabase } from '../support/database.ts';
import { crashingAfter, itemsRead } from '../support/proxy.ts';
import { NOON } from '../support/seat.ts';

const places = (placings) => placings.map(({ place, score }) => `${place} ${score}`);

it('names each player once by voice, with a shared place for equal scores, and every win over HTTP', async () => {
  const database = await testDatabase();
  const regular = await manyWins(database, 'regular', 30);
  await actor(database.service(), 'equal').win();
  await actor(database.service(), 'third').win({}, 1);
  expect(places(await topPlayers(regular.scope(), 'EASY'))).toEqual(['1 1780', '1 1780', '3 1630']);
  expect(places(await topOf(regular.scope(), 'EASY', 3))).toEqual(['1 1780', '2 1780', '3 1780']);
});

it("gives a final place among a day's finishers, of whom a household has one", async () => {
  const { service } = await testDatabase();
  const first = actor(service(), 'home');
  const lastMove = await first.almostWin({ mode: 'DAILY' });
  await actor(service(), 'home', NOON + 70_000).flip(lastMove);
  await addPlayer(first.scope(), 'Emma', null);
  await actor(service(), 'home', NOON, 'voice', 1).win({ mode: 'DAILY' });
  await actor(service(), 'other').win({ mode: 'DAILY' });
  const days = await Promise.all(['2027-01-15', '2027-01-14'].map((day) => finalPlace(first.scope(), day, 1635)));
  expect(days).toEqual([{ place: 2, finishers: 2 }, null]);
});

describe('in a crowd', () => {
  it('reads few items for wins at once on a score that many share, and counts each', async () => {
    const database = await testDatabase();
    await manyWins(database, 'crowd', 1500);
    const winners = Array.from({ length: 8 }, (_, at) => actor(database.service(), `winner${at}`));
    for (const winner of winners) await winner.almostWin();
    database.proxy.calls.length = 0;
    await Promise.all(winners.map((winner) => winner.flip('C4 D4')));
    for (const winner of winners) await winner.send({ type: 'look' });
    expect(itemsRead(database.proxy.calls) / winners.length).toBeLessThan(100);
    expect(await database.blocks()).toEqual([{ 1780: 1508 }]);
  });

  it("deletes a player with work in proportion to their own games, and not to others'", async () => {
    const database = await testDatabase();
    await manyWins(database, 'crowd', 1000);
    const leaver = await manyWins(database, 'leaver', 60);
    database.proxy.calls.length = 0;
    await erasePlayer({ ...leaver.scope(), table: actor(database.service({ deadlineMs: 60_000 })).scope().table });
    expect(itemsRead(database.proxy.calls) / 60).toBeLessThan(5);
    expect(await database.blocks()).toEqual([{ 1780: 1000 }]);
  });

  async function behindALeader() {
    const database = await testDatabase();
    const leader = await manyWins(database, 'leader', 230);
    for (const hints of [2, 1, 3]) await actor(database.service(), 'second').win({}, hints);
    await actor(database.service(), 'third').win({}, 2);
    return { ...database, leader, list: async () => places(await topPlayers(leader.scope(), 'EASY')) };
  }

  it("lists everyone behind one player's many wins, and behind their unfinished deletion, in few reads", async () => {
    const { proxy, service, leader, list, items, blocks } = await behindALeader();
    expect(await list()).toEqual(['1 1780', '2 1630', '3 1580']);
    proxy.fault = crashingAfter(1);
    await erasePlayer(leader.scope());
    proxy.fault = () => undefined;
    proxy.calls.length = 0;
    expect(await list()).toEqual(['1 1630', '2 1580']);
    expect(itemsRead(proxy.calls)).toBeLessThan(210);
    await expect(topOf(leader.scope(), 'EASY', 10)).rejects.toThrow('yet to be cleared up');

    expect((await leader.win({}, 3)).view.account.gamesPlayed).toBe(1);
    await maintain(service(), { now: NOON }, () => {});
    expect([await list(), (await blocks()).at(-1)]).toEqual([['1 1630', '2 1580', '3 1530'], {}]);
    expect([(await items('LEADERS')).length, (await items('BEST')).length]).toEqual([3, 3]);
  });

  it('lists them on a table of an older format too, once maintenance has run', async () => {
    const { table, service, list, items } = await behindALeader();
    await table.deleteMany([...(await items('LEADERS')), ...(await items('BEST'))].map(keyOf));
    await maintain(service(), { now: NOON }, () => {});
    expect([await list(), (await items('LEADERS')).length]).toEqual([['1 1780', '2 1630', '3 1580'], 3]);
  });
});

describe('with a cache', () => {
  // Its copies never lapse, so that no test depends on the time.
  class LastingCache extends Cache {
    keep(slice, items) {
      super.keep(slice, items, Number.POSITIVE_INFINITY);
    }
  }

  async function warm() {
    const database = await testDatabase();
    const cached = database.service({ cache: new LastingCache() });
    const [here, elsewhere] = [cached, database.service()].map((service) => (name) => actor(service, name));
    await here('ann').win({}, 1);
    const ask = async (name) => {
      const view = await here(name).peek();
      const { scope } = here(name);
      return [places(await topPlayers(scope(), 'EASY', view)), (await rankIn(scope(), 'EASY', view.account)).place];
    };
    await ask('ann');
    const queries = () => database.proxy.calls.splice(0).filter(({ operation }) => operation === 'Query').length;
    return { here, elsewhere, ask, queries };
  }

  it("spares the leaderboard's partitions, and shows this process's wins at once", async () => {
    const { here, ask, queries } = await warm();
    await here('bo').win();
    queries();
    expect([await ask('ann'), queries()]).toEqual([[['1 1780', '2 1630'], 2], 0]);
    await erasePlayer(here('bo').scope());
    expect(await ask('ann')).toEqual([['1 1630'], 1]);
  });

  it("may lack another's win elsewhere, but never the asker's own", async () => {
    const { elsewhere, ask } = await warm();
    await elsewhere('bo').win();
    expect([await ask('ann'), await ask('bo')]).toEqual([
      [['1 1630'], 1],
      [['1 1780', '2 1630'], 1],
    ]);
  });

  it("reads the day's deal once", async () => {
    const { here, queries } = await warm();
    queries();
    for (const name of ['ann', 'bo', 'cy']) await here(name).start({ mode: 'DAILY' });
    expect(queries()).toBe(1);
  });
});
