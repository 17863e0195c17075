import { describe, expect, it } from 'vitest';
import { clubTables, joinClub, nicknameMate, startClub } from '../../src/service/clubs.ts';
import { eraseHousehold, erasePlayer } from '../../src/service/erasure.ts';
import {
  addPlayer,
  linkVoice,
  namePlayer,
  notePlaying,
  openHousehold,
  PlayerRemoved,
  peekHousehold,
} from '../../src/service/households.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { actor } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { everyNth } from '../support/depth.ts';
import { crashingAfter, failing } from '../support/proxy.ts';
import { MONDAY, NOON } from '../support/seat.ts';

/** Sam, who was there first, and Emma, whose voice is known. */
async function family(now = NOON) {
  const database = await testDatabase();
  const [sam, emma] = [0, 1].map((berth) => actor(database.service(), 'home', now, 'voice', berth));
  await sam.win();
  await namePlayer(sam.scope(), 'Sam');
  await addPlayer(sam.scope(), 'Emma', 'amzn1.person.emma');
  const names = async () => (await peekHousehold(sam.scope(), null)).household.members.map(({ name }) => name);
  const opensAs = async (personId = null) => (await openHousehold(sam.scope(), personId)).member.name;
  return { ...database, sam, emma, names, opensAs };
}

it('costs an account with one player one read, and no item', async () => {
  const { service, proxy, items } = await testDatabase();
  const { member } = await openHousehold(actor(service()).scope(), 'someone');
  expect([member.berth, proxy.calls.length, await items()]).toEqual([0, 1, []]);
});

it('keeps the first player whole, and lets two play at once at one read and one write a flip', async () => {
  const { sam, emma, proxy } = await family();
  await Promise.all([sam.start(), emma.start()]);
  proxy.calls.length = 0;
  const views = (await Promise.all([sam.flip('A1'), emma.flip('B2')])).map(({ view }) => view);
  expect(views.map(({ game, account }) => [game.faceUp[0].cell, account.gamesPlayed])).toEqual([
    ['A1', 1],
    ['B2', 0],
  ]);
  expect(proxy.calls).toHaveLength(4);
});

it('opens as the player whose voice it is, or else the one who played last', async () => {
  const { sam, opensAs, items } = await family();
  await notePlaying(sam.scope());
  expect([await opensAs('stranger'), await opensAs('amzn1.person.emma'), await opensAs()]).toEqual([
    'Sam',
    'Emma',
    'Emma',
  ]);
  await linkVoice(sam.scope(), 'amzn1.person.emma');
  expect(await opensAs('amzn1.person.emma')).toBe('Sam');
  expect(JSON.stringify(await items())).not.toContain('amzn1');
});

it('holds six players, however many are added at once', async () => {
  const { sam, names } = await family();
  const added = await Promise.all([...'abcdefg'].map((name) => addPlayer(sam.scope(), name, null)));
  expect([(await names()).length, added.filter(({ refusal }) => refusal === 'householdFull').length]).toEqual([6, 3]);
});

it('takes a name however it is written, once, and as text', async () => {
  const { sam, names, proxy } = await family();
  proxy.fault = failing('loseReply', (call) => call.isWrite, 1);
  for (const name of ['  Zoë ', 'ZOE', 'emma', '<b>__proto__']) await addPlayer(sam.scope(), name, null);
  expect(await names()).toEqual(['Sam', 'Emma', 'Zoë', '<b>__proto__']);
  const refused = await Promise.all(['EMMA', ' ', '?!', 'x'.repeat(21)].map((name) => namePlayer(sam.scope(), name)));
  expect(refused.map(({ refusal }) => refusal)).toEqual(['nameTaken', 'badName', 'badName', 'badName']);
});

describe("the account's first daily attempt", () => {
  const firstOf = async ({ sam }) => (await peekHousehold(sam.scope(), null)).household.firstDailies[0]?.berth;

  it('is claimed by whoever turns a card, and stays taken when they are removed', async () => {
    const home = await family();
    await home.emma.start({ mode: 'DAILY' });
    await home.emma.flip('A1');
    await home.sam.start({ mode: 'DAILY' });
    await home.sam.flip('A1');
    expect(await firstOf(home)).toBe(1);
    await erasePlayer(home.emma.scope());
    expect(await firstOf(home)).toBeNull();
  });

  it('is not claimed by a start that is refused, or replaced before any flip', async () => {
    const home = await family(Date.parse(`${MONDAY}T12:00Z`));
    await home.emma.start();
    await home.emma.send({ type: 'start', request: { mode: 'DAILY' }, guard: 'any' });
    expect(await firstOf(home)).toBeUndefined();
    await home.emma.start({ mode: 'DAILY' });
    await home.emma.start();
    await home.sam.start({ mode: 'DAILY' });
    await home.sam.flip('A1');
    expect(await firstOf(home)).toBe(0);
  });
});

describe('erasure', () => {
  /** Both have won, and are in the club of a friend, with nicknames each way. */
  async function entangled() {
    const home = await family();
    const friend = actor(home.service(), 'friend');
    const { code } = await startClub(friend.scope());
    for (const player of [home.sam, home.emma]) await joinClub(player.scope(), code, NOON);
    await home.emma.win({ mode: 'DAILY' });
    const [host, , emma] = (await clubTables(friend.scope(), '2027-01-15')).members;
    await nicknameMate(friend.scope(), emma.id, 'Niece');
    await nicknameMate(home.emma.scope(), host.id, 'Uncle');
    const traces = async (id) =>
      JSON.stringify(await home.items()).match(
        new RegExp(`${id.replace('.', '[.]')}|Emma|Niece|Uncle|voices":\\["`, 'g'),
      ) ?? [];
    return { ...home, traces };
  }

  it('of one player leaves the others, and a session that outlives her cannot make her again', async () => {
    const { sam, emma, names, traces, opensAs } = await entangled();
    expect(await erasePlayer(emma.scope())).toBe('done');
    await expect(emma.start()).rejects.toThrow(PlayerRemoved);
    expect([await names(), await opensAs('amzn1.person.emma'), await traces(emma.scope().playerId)]).toEqual([
      ['Sam'],
      'Sam',
      [],
    ]);
    expect((await sam.peek()).account.gamesPlayed).toBe(1);
  });

  it('of the first player frees his place for someone new', async () => {
    const { sam, emma } = await family();
    await erasePlayer(sam.scope());
    const { member } = await addPlayer(emma.scope(), 'Tom', null);
    expect([member.berth, (await sam.start()).view.account.gamesPlayed]).toEqual([0, 0]);
  });

  it.each([{}, { members: 'junk' }, { format: 99 }])(
    'of everyone leaves nothing, with %j in the roster',
    async (junk) => {
      const { sam, traces, items, spoil } = await entangled();
      await spoil((await items(`HOUSEHOLD#${sam.scope().playerId}`))[0], junk);
      expect([await eraseHousehold(sam.scope()), await traces(sam.scope().playerId)]).toEqual(['done', []]);
    },
  );

  it.each(everyNth(3, [1, 2, 3, 4, 5, 7, 10, 13], 2))(
    'of everyone is finished by maintenance after a crash that follows write %i',
    async (writes) => {
      const { sam, traces, proxy, service } = await entangled();
      proxy.fault = crashingAfter(writes);
      await eraseHousehold(sam.scope()).catch(() => {});
      proxy.fault = () => undefined;
      await maintain(service(), { now: NOON }, () => {});
      expect(await traces(sam.scope().playerId)).toEqual([]);
    },
  );

  it.each([1, 2])(
    'of one player is finished by the next session after a crash that follows write %i',
    async (writes) => {
      const { emma, traces, proxy, opensAs } = await entangled();
      proxy.fault = crashingAfter(writes);
      await erasePlayer(emma.scope()).catch(() => {});
      proxy.fault = () => undefined;
      expect([await opensAs(), await traces(emma.scope().playerId)]).toEqual(['Sam', []]);
    },
  );
});
