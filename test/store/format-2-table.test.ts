import { expect, it } from 'vitest';
import { clubTables } from '../../src/service/clubs.ts';
import { erasePlayer } from '../../src/service/erasure.ts';
import { addPlayer, openHousehold, PlayerRemoved } from '../../src/service/households.ts';
import { asMember } from '../../src/service/service.ts';
import { readStored } from '../../src/store/inventory.ts';
import { finish, itemsIn, tableOf } from './released.ts';

/**
 * A whole table as release 970b406 left it at NOON, with the ordered deal. Never change it. Its users:
 * - one in mid-game in each mode, with a group found and C2 up, `web` over HTTP with a win, and `quitter`, who gave up;
 * - `home`: Sam (1630, and 1530 cut at the top 2), Emma (1580, known by her voice), and one who has never played;
 * - `friend`, whose club has Sam and Emma, nicknamed Niece. All three won the daily, and Sam was first at home;
 * - crashes left `unfiled` (1780) with no record, `leaver` (1780 twice) half deleted, and the second player of `split`
 *   (1780) off the roster but otherwise whole.
 */
const ITEMS = itemsIn('format-2-table.jsonl');

it('opens every item, and each kind is there', () => {
  const kinds = new Set(ITEMS.map((item) => readStored(item).kind));
  expect(kinds).toEqual(new Set(['player', 'record', 'roster', 'club', 'entry', 'block', 'pruning', 'dailyDeal']));
});

it.each([
  ['classic', 'won', { hints: { used: 1 } }],
  ['relaxed', 'won', { theme: 'sounds' }],
  ['melee', 'decided', { opponent: { style: 'ALEXA' } }],
  ['grandmaster', 'decided', { opponent: { style: 'GRANDMASTER' } }],
  ['party', 'decided', { standings: { names: ['Ann', 'Bo', 'Cy'], pairs: [1, 0, 0] } }],
  ['triples', 'won', { groupSize: 3 }],
  ['daily', 'won', { day: '2027-01-15', columns: 4, rows: 4 }],
  ['practice', 'cleared', { mode: 'PRACTICE' }],
  ['journey', 'cleared', { level: 2 }],
])('plays a %s game on to its end', async (name, ending, parts) => {
  const player = (await tableOf(ITEMS)).user(name);
  expect((await player.peek()).game).toMatchObject({ groupsFound: 1, faceUp: [{ cell: 'C2' }], ...parts });
  expect((await finish(player)).ending.kind).toBe(ending);
});

it("keeps a journey's stars, achievements, slips, and a club with its scores and nicknames", async () => {
  const { user } = await tableOf(ITEMS);
  expect([await user('journey').peek(), await user('home').peek(), await user('quitter').peek()]).toMatchObject([
    { account: { journey: [3] } },
    { account: { gamesPlayed: 2, themesWon: ['animals'], unlocked: { wins1: expect.any(Number) } } },
    { lastResult: { slips: { count: 1 } } },
  ]);
  const { members, today } = await clubTables(user('friend').scope(), '2027-01-15');
  expect([members.map(({ nickname }) => nickname), today.map(({ score }) => score)]).toEqual([
    [null, null, 'Niece'],
    [1780, 1780, 1780],
  ]);
});

it('gives each of a household their own life, which a newcomer in their berth does not share', async () => {
  const { user } = await tableOf(ITEMS);
  const sam = user('home');
  const { member: emma, household } = await openHousehold(sam.scope(), 'her voice');
  expect(household.members.map(({ name }) => name)).toEqual(['Sam', 'Emma', 'Unplayed']);
  expect((await user('home', undefined, 'voice', emma.berth).peek()).account.gamesPlayed).toBe(1);

  await erasePlayer(asMember(sam.scope(), emma));
  expect((await addPlayer(sam.scope(), 'Jack', null)).member.berth).toBe(emma.berth);
  await expect(addPlayer(asMember(sam.scope(), emma), 'Tom', null)).rejects.toThrow(PlayerRemoved);
});

it('has what crashes left finished by maintenance', async () => {
  const { user, tidy, scores, blocks, items } = await tableOf(ITEMS);
  expect((await tidy()).unreadable.size).toBe(0);
  expect([await scores(), await blocks()]).toEqual([
    [1780, 1630, 1580],
    [{ 1580: 1 }, { 1630: 1 }, { 1780: 1 }],
  ]);
  const table = JSON.stringify(await items());
  for (const gone of [user('leaver'), user('split', undefined, 'voice', 1)])
    expect(table).not.toContain(gone.scope().playerId);
});
