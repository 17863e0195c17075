import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.ts';
import { clubTables, joinClub, startClub } from '../../src/service/clubs.ts';
import { addPlayer } from '../../src/service/households.ts';
import { finalPlace, topPlayers } from '../../src/service/leaderboards.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { playerKey } from '../../src/store/keys.ts';
import { actor } from '../support/actions.ts';
import { conversation } from '../support/conversation.ts';
import { testDatabase } from '../support/database.ts';
import { failing } from '../support/proxy.ts';

const DAILY = { mode: 'DAILY' };
const [MONDAY, TUESDAY] = ['2027-01-18', '2027-01-19'];

async function world() {
  const database = await testDatabase();
  const person = (name, days = 0, slot = 0) =>
    actor(database.service(), name, Date.parse(`${MONDAY}T12:00Z`) + days * DAY_MS, 'voice', slot);
  const finishers = async (day) => (await topPlayers(person('anyone').scope(), day)).length;
  const join = async (name, code, days = 0) =>
    (await joinClub(person(name).scope(), code, Date.parse(MONDAY) + days * DAY_MS)).kind;
  return { ...database, person, finishers, join };
}

it('an attempt that is finished after its board has closed enters neither the board nor a club, even by joining one', async () => {
  const { person, join } = await world();
  const { code } = await startClub(person('ann').scope());
  for (const name of ['ann', 'bo']) {
    await person(name).almostWin(DAILY);
    await person(name).send({ type: 'pause' });
  }
  for (const name of ['cy', 'di']) await person(name).win(DAILY);
  for (const name of ['ann', 'bo']) await person(name, 1).flip('C4 D4');
  await join('bo', code, 1);
  expect(await finalPlace(person('cy').scope(), MONDAY, 1780)).toEqual({ place: 1, finishers: 2 });
  expect((await clubTables(person('ann').scope(), MONDAY)).week).toEqual([]);
});

describe("a household's ranked attempt", () => {
  it('is that of whoever first turns a card, and not of whoever began', async () => {
    const { person, finishers } = await world();
    await addPlayer(person('home').scope(), 'Emma', null);
    await person('home').start(DAILY);
    await person('home', 0, 1).win(DAILY);
    expect(await finishers(MONDAY)).toBe(1);
    await person('home').win(DAILY);
    expect(await finishers(MONDAY)).toBe(1);
  });

  it('is open for one date though the next is taken, further east', async () => {
    const { person, finishers } = await world();
    await addPlayer(person('home').scope(), 'Emma', null);
    await person('home', 1, 1).win(DAILY);
    await person('home').win(DAILY);
    expect([await finishers(MONDAY), await finishers(TUESDAY)]).toEqual([1, 1]);
  });
});

describe('a club', () => {
  it('can be joined however many look-ups of its code were cut short', async () => {
    const { person, join, proxy } = await world();
    const { code } = await startClub(person('ann').scope());
    proxy.fault = failing('refuse', ({ pk }) => pk.startsWith('CLUB'));
    for (let tries = 0; tries < 10; tries += 1) await expect(join('bo', code)).rejects.toThrow();
    proxy.fault = () => undefined;
    expect(await join('bo', code)).toBe('joined');
  });

  it('keeps a score for its week, and not for ten days, though nobody plays', async () => {
    const { person, service, items } = await world();
    await startClub(person('ann').scope());
    await person('ann').win(DAILY);
    const isKeptAfter = async (days) => {
      await maintain(service(), { now: Date.parse(MONDAY) + days * DAY_MS }, () => {});
      return JSON.stringify(await items('CLUB')).includes(MONDAY);
    };
    expect([await isKeptAfter(7.5), await isKeptAfter(8)]).toEqual([true, false]);
  });

  it('lets two members with one generated name have a nickname each', async () => {
    const database = await world();
    const { person, join, table, spoil } = database;
    const { code } = await startClub(person('someone').scope());
    for (const name of ['ann', 'bo']) {
      await join(name, code);
      await spoil(await table.get(playerKey(person(name).scope().playerId)), { displayName: [4, 51] });
    }
    const { displayName } = await (await conversation({ database, userId: 'ann' })).account();
    await (await conversation({ database })).say(`call ${displayName} Kate`, `call ${displayName} Tom`);
    const { members } = await clubTables(person('someone').scope(), MONDAY);
    expect(members.map(({ nickname }) => nickname)).toEqual([null, 'Kate', 'Tom']);
  });
});
