import { expect, it } from 'vitest';
import { maintain as maintainCommand } from '../../src/cli/maintain.ts';
import { clubTables, joinClub, nicknameMate, startClub } from '../../src/service/clubs.ts';
import { addPlayer, namePlayer, supportCodeOf } from '../../src/service/households.ts';
import { actor } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { runCommand } from '../support/process.ts';
import { NOON } from '../support/seat.ts';

async function family() {
  const database = await testDatabase();
  const [sam, emma] = [0, 1].map((berth) => actor(database.service(), 'home', NOON, 'voice', berth));
  await sam.start();
  await namePlayer(sam.scope(), 'Sam');
  await addPlayer(sam.scope(), 'Emma', 'her voice');
  await emma.start();
  await emma.flip('A1 C1');
  for (const pair of ['A1 B1', 'C1 D1', 'A2 B2', 'C2 D2', 'A3 B3', 'C3 D3', 'A4 B4', 'C4 D4']) await emma.flip(pair);
  await emma.start();
  const maintain = (...flags) =>
    runCommand(maintainCommand, ['--endpoint', database.url, '--table', database.tableName, ...flags]);
  return { ...database, sam, emma, maintain, code: await supportCodeOf(emma.scope()) };
}

it("exports one player's data by their support code, with no hidden card and nothing of anyone else's", async () => {
  const { sam, emma, maintain, code } = await family();
  const club = await startClub(sam.scope());
  await joinClub(emma.scope(), club.code, NOON);
  await nicknameMate(emma.scope(), (await clubTables(emma.scope(), '2027-01-15')).members[0].id, 'Dad');

  const { stdout, status } = await maintain('--export', code.replace(/\d{4}/g, '$& '));
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    {
      name: 'Emma',
      voicesLinked: 1,
      account: {
        gamesPlayed: 1,
        quickest: { EASY: { seconds: 0, turns: 9 } },
        recall: [{ monday: '2027-01-11', taken: 2, slips: 0 }],
      },
      games: [{ turns: 9 }],
      club: { code: club.code, nicknamesGiven: ['Dad'] },
    },
  ]);
  expect(stdout).not.toMatch(/Sam|"cards"/);
});

it('erases one player by their support code, and a whole account by the id in the log', async () => {
  const { sam, maintain, code, items } = await family();
  const stored = async () => JSON.stringify(await items());
  await maintain('--erase', code, '--dry-run');
  expect(await stored()).toContain('Emma');
  await maintain('--erase', code);
  expect([(await stored()).match(/Emma|Sam/g), await items('BOARD')]).toEqual([['Sam'], []]);
  await maintain('--erase', sam.scope().playerId);
  expect(await stored()).not.toContain(sam.scope().playerId);
});

it('names what is wrong with a code', async () => {
  const { maintain } = await family();
  await expect(maintain('--export', '1234')).rejects.toThrow('--export takes a support code of 12 digits');
  await expect(maintain('--erase', 'Emma')).rejects.toThrow('or a support code of 12 digits');
  await expect(maintain('--export', '000000000000')).rejects.toThrow('No player has the support code');
});

it('exits 1 on damage until it is repaired', async () => {
  const { maintain, items, spoil } = await family();
  await spoil((await items('BOARD'))[0], { turns: 'many' });
  expect(await maintain()).toMatchObject({ status: 1, stdout: expect.stringContaining('is damaged at turns') });
  expect(await maintain('--repair')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('is damaged at turns: mended'),
  });
});
