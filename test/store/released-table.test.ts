import { expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.ts';
import { clubTables, startClub } from '../../src/service/clubs.ts';
import { eraseHousehold } from '../../src/service/erasure.ts';
import { addPlayer } from '../../src/service/households.ts';
import { topOf } from '../../src/service/leaderboards.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { NOON } from '../support/seat.ts';
import { finish, itemsIn, tableOf } from './released.ts';

/**
 * A whole table as release a270957 left it at NOON, with the ordered deal. Never change it. Its users:
 * - one in mid-game in each mode, with a group found and C3 up, and `web` over HTTP with a win and A1 up;
 * - `champion` (1780 and 1630) and `pruned` (1530, cut at the top 2); `finisher` won the daily; `quitter` gave up;
 * - crashes left `unfiled` (1780) with no record, `uncounted` (1630) with an entry that is not counted,
 *   and `leaver` (1780 twice) half deleted, with one entry gone and both still counted.
 */
const ITEMS = itemsIn('released-table.jsonl');
const released = () => tableOf(ITEMS);

it.each([
  ['classic', 'won'],
  ['relaxed', 'won'],
  ['melee', 'decided'],
  ['grandmaster', 'decided'],
  ['party', 'decided'],
  ['triples', 'won'],
  ['daily', 'won'],
])('plays a %s game on to its end', async (name, ending) => {
  const { user, items } = await released();
  const player = user(name);
  expect((await player.peek()).game).toMatchObject({ groupsFound: 1, faceUp: [{ cell: 'C3' }] });
  expect((await finish(player)).ending.kind).toBe(ending);
  expect(await items(`PLAYER#${player.scope().playerId}`)).toMatchObject([{ format: 3 }, { format: 3, unfiled: [] }]);
});

it("lists old and new wins together, on each channel and on the day's one board", async () => {
  const { user, scores, items } = await released();
  await user('newcomer').win({}, 2);
  await user('newcomer').win({ mode: 'DAILY' });
  await finish(user('web', NOON, 'http'));
  expect([await scores(), await scores('2027-01-15')]).toEqual([
    [1780, 1630, 1630, 1580],
    [1780, 1780],
  ]);
  expect([await topOf(user('web', NOON, 'http').scope(), 'EASY', 10), await items('DAILY')]).toMatchObject([
    [{}, {}],
    [{ format: 1 }],
  ]);
});

it.each(['their next requests', 'maintenance'])('has what crashes left finished by %s', async (finisher) => {
  const { user, scores, blocks, rankOf, items, tidy } = await released();
  if (finisher === 'maintenance') expect((await tidy()).unreadable.size).toBe(0);
  else for (const name of ['unfiled', 'uncounted', 'leaver']) await user(name).send({ type: 'leave', pause: true });

  expect([await scores(), await blocks()]).toEqual([
    [1780, 1780, 1630, 1630],
    [{}, { 1630: 2 }, { 1780: 2 }],
  ]);
  expect([await rankOf('uncounted'), await rankOf('pruned')]).toMatchObject([
    { place: 3 },
    { kind: 'outside', top: 2 },
  ]);
  expect(JSON.stringify(await items())).not.toContain(user('leaver').scope().playerId);
});

it('makes a player the first of a household and a founder of a club, and deletes both their old and new games', async () => {
  const { user, items, tidy, scores } = await released();
  const finisher = user('finisher');
  await addPlayer(finisher.scope(), 'Emma', null);
  await user('finisher', NOON, 'voice', 1).win();
  await startClub(finisher.scope());
  await user('finisher', NOON + DAY_MS).win({ mode: 'DAILY' });
  expect((await clubTables(finisher.scope(), '2027-01-16')).week).toMatchObject([{ score: 1780 + 1800 }]);

  await tidy();
  await eraseHousehold(finisher.scope());
  expect([JSON.stringify(await items()).includes(finisher.scope().playerId), await scores('2027-01-15')]).toEqual([
    false,
    [],
  ]);
  expect(Object.values((await tidy()).done).filter(Boolean)).toEqual([]);
});

it("repairs a player's damaged game without losing their account", async () => {
  const { user, items, spoil, service } = await released();
  const item = (await items(`PLAYER#${user('champion').scope().playerId}`)).at(-1);
  await spoil(item, { player: item.player.map((part, at) => (at === 2 ? 'junk' : part)) });
  await maintain(service(), { now: NOON, repair: true }, () => {});
  expect(await user('champion').peek()).toMatchObject({ game: null, account: { gamesPlayed: 2 } });
});
