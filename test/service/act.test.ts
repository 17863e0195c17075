import { describe, expect, it } from 'vitest';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { topOf } from '../../src/service/leaderboards.ts';
import { readDailyDeal } from '../../src/store/daily-deals.ts';
import { StoreUnavailable } from '../../src/store/errors.ts';
import { readPlayer } from '../../src/store/players.ts';
import { actor } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { crashingAfter, failing } from '../support/proxy.ts';
import { NOON } from '../support/seat.ts';

async function playing(request = {}) {
  const database = await testDatabase();
  const player = actor(database.service());
  await player.start(request);
  database.proxy.calls.length = 0;
  return { ...database, player, operations: () => database.proxy.calls.map((call) => call.operation) };
}

describe('a move', () => {
  it.each([{}, { mode: 'MELEE', difficulty: 'HARD' }])(
    'in %j costs one consistent read and one write',
    async (request) => {
      const { player, proxy, operations } = await playing(request);
      await player.flip('A1 C1');
      expect([operations(), proxy.calls[0].body.ConsistentRead]).toEqual([['GetItem', 'PutItem'], true]);
    },
  );

  it.each([
    [{}, ['GetItem', 'PutItem']],
    [{ relaxed: true }, ['GetItem']],
  ])('that is refused in %j makes the calls %j', async (request, expected) => {
    const { player, operations } = await playing(request);
    await player.flip('H8');
    expect(operations()).toEqual(expected);
  });

  it('is answered again, not applied again, when it is repeated', async () => {
    const { player } = await playing();
    const first = await player.flip('A1 C1', 'request');
    expect(await player.flip('A1 C1', 'request')).toMatchObject({
      events: first.events,
      view: { game: first.view.game },
    });

    for (let later = 0; later < 7; later += 1) await player.flip('A2 C2');
    const stale = await player.flip('A1 C1', 'request');
    expect([stale.events, stale.view.game.turns]).toEqual([[{ type: 'alreadyApplied' }], 8]);
  });

  it('is applied once when the reply to its write is lost', async () => {
    const { player, proxy } = await playing();
    proxy.fault = failing('loseReply', (call) => call.isWrite, 1);
    const { events, view } = await player.flip('A1 C1');
    expect([events.at(-1).type, view.game.turns]).toEqual(['turnMissed', 1]);
  });

  it('is decided again when another device got there first', async () => {
    const { player } = await playing();
    await Promise.all(['A1 B1', 'C1 D1', 'A2 B2', 'A2 B2'].map((cells) => player.flip(cells)));
    expect((await player.peek()).game).toMatchObject({ turns: 3, groupsFound: 3 });
  });

  it('throws if it could not be saved', async () => {
    const { player, proxy } = await playing();
    proxy.fault = failing('refuse', (call) => call.isWrite);
    await expect(player.flip('A1')).rejects.toThrow(StoreUnavailable);
    expect((await player.peek()).game.hasFlips).toBe(false);
  });
});

describe('a read over HTTP', () => {
  it('writes only when it finds that the time is up', async () => {
    const { service, proxy } = await testDatabase();
    const after = (seconds) => actor(service(), 'someone', NOON + 1000 * seconds, 'http');
    await after(0).start({ difficulty: 'HARD' });
    proxy.calls.length = 0;
    const reads = await Promise.all(Array.from({ length: 40 }, () => after(290).send({ type: 'look' })));
    expect(new Set(reads.map(({ view }) => view.game.secondsLeft))).toEqual(new Set([10]));
    expect(proxy.calls.filter((call) => call.isWrite)).toEqual([]);

    await after(301).send({ type: 'look' });
    expect((await after(301).peek()).game.ending).toEqual({ kind: 'abandoned', reason: 'timeUp' });
  });
});

describe('an ended game', () => {
  it.each([1, 2, 3, 4, 5])('is filed once by the next request, after a crash that follows write %i', async (writes) => {
    const { player, proxy, items } = await playing();
    await player.almostWin();
    proxy.fault = crashingAfter(writes);
    expect((await player.flip('C4 D4')).view.game.ending.kind).toBe('won');

    proxy.fault = () => undefined;
    await player.send({ type: 'look' });
    expect(await items().then((all) => all.filter(({ pk }) => !/^(BEST|LEADERS)#/.test(pk)))).toMatchObject([
      { score: 1780 },
      { counts: '1780:1' },
      { entry: { leaderboard: 'voice#EASY' } },
      { unfiled: [] },
    ]);
  });

  it('is not held up by an earlier one that cannot be filed', async () => {
    const { player, proxy, items } = await playing();
    proxy.fault = failing('refuse', (call) => call.body.Item?.score?.N === '1780');
    await player.win();
    for (let games = 0; games < 5; games += 1) await player.win({}, 1);
    expect([(await items('BOARD')).length, (await items('PLAYER')).at(-1).unfiled.length]).toEqual([5, 1]);
  });

  it('expires after the set number of days if it was abandoned, and never if it was won', async () => {
    const database = await testDatabase();
    const player = actor(database.service({ abandonedDays: 2 }));
    await player.win({ relaxed: true });
    await player.start();
    await player.send({ type: 'giveUp' });
    const expiries = (await database.items()).filter((item) => item.result).map((record) => record.expiresAt);
    expect(expiries).toEqual([undefined, Date.parse('2027-01-17T12:00Z') / 1000]);
  });
});

describe('the daily challenge', () => {
  it('is one board, even for first players who arrive together', async () => {
    const database = await testDatabase();
    const players = [1, 2, 3].map((seed) =>
      actor(database.service({ dealer: shuffledDealer(seededRandom(seed)) }), `user${seed}`),
    );
    await Promise.all(players.map((player) => player.start({ mode: 'DAILY' })));
    const boards = (await database.items('PLAYER'))
      .map((item) => readPlayer(item).player.game)
      .map((game) => game.theme + game.board.cards);
    expect([boards.length, new Set(boards).size]).toEqual([3, 1]);
  });

  it('is another board over HTTP', async () => {
    const database = await testDatabase();
    const service = database.service({ dealer: shuffledDealer(seededRandom(1)) });
    for (const channel of ['voice', 'http']) await actor(service, 'someone', NOON, channel).start({ mode: 'DAILY' });
    const [voice, http] = (await database.items('DAILY')).map(readDailyDeal);
    expect(voice.cards).not.toEqual(http.cards);
  });

  it('has a leaderboard of its own, which expires', async () => {
    const { player, items } = await playing();
    await player.win({ mode: 'DAILY' });
    expect([await topOf(player.scope(), '2027-01-15', 10), await topOf(player.scope(), 'EASY', 10)]).toMatchObject([
      [{ score: 1760 }],
      [],
    ]);
    const shared = (await items()).filter(({ pk }) => !/^(PLAYER|HOUSEHOLD)/.test(pk));
    expect(shared.map((item) => item.expiresAt * 1000)).toEqual(Array(3).fill(Date.parse('2027-02-14')));
  });
});
