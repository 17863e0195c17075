import { expect, it } from 'vitest';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { joinClub, startClub } from '../../src/service/clubs.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { loadPlayer } from '../../src/store/players.ts';
import { actor } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { NOON } from '../support/seat.ts';

/** Ann has won with Food, and is in the middle of another game. */
async function lived() {
  const database = await testDatabase();
  const ann = actor(database.service(), 'ann');
  await ann.win({ theme: 'food' });
  await ann.start({ theme: 'food' });
  const repair = () => maintain(database.service(), { now: NOON, repair: true }, () => {});
  const saved = () => loadPlayer(database.table, ann.scope().playerId);
  const item = (await database.items('PLAYER')).find(({ sk }) => sk === 'STATE');
  return { ...database, ann, repair, saved, item };
}

const rewritten = (item, from, to) => JSON.parse(JSON.stringify(item).replaceAll(from, to));

it.each([
  ['a theme', '"food"', '"robots"'],
  ['a mode', '"CLASSIC"', '"RELAY"'],
  ['a card', '"1122', '"zz22'],
  ['an event', 'gameStarted', 'gameBlessed'],
])('leaves alone all that names %s of a later release', async (_, known, unknown) => {
  const { items, spoil, repair } = await lived();
  for (const item of await items()) await spoil(rewritten(item, known, unknown), {});
  const before = await items();
  const { unreadable, repairs } = await repair();
  expect([await items(), repairs, unreadable.size > 0]).toEqual([before, [], true]);
});

it.each([
  ['generation', { generation: 7 }],
  ['format', { format: 'x' }],
  ['version and requests', { version: 7, requests: [7] }],
])("loses nothing of a player or their wins for a fault in the item's %s", async (_, junk) => {
  const { item, spoil, repair, saved, items } = await lived();
  const { player, generation } = await saved();
  await spoil(item, junk);
  await repair();
  expect([await saved(), await items('BOARD')]).toMatchObject([{ player, generation }, [{ generation }]]);
});

it('loses one count of a player for a fault in it, and keeps the rest', async () => {
  const { item, spoil, repair, saved } = await lived();
  const { player } = await saved();
  const [[, ...statistics], ...rest] = item.player;
  await spoil(item, { player: [[-1, ...statistics], ...rest] });
  await repair();
  expect((await saved()).player).toEqual({ ...player, account: { ...player.account, gamesPlayed: 0 } });
});

it('keeps every member of a damaged club, with each score that can be read', async () => {
  const { ann, service, items, spoil, repair } = await lived();
  const { code } = await startClub(ann.scope());
  await joinClub(actor(service(), 'bo').scope(), code, NOON);
  const [club] = await items('CLUB');
  const withScores = (...all) => club.members.map((member, at) => ({ ...member, scores: all[at] }));
  await spoil(club, { members: withScores({ '2027-01-14': 'junk', '2027-01-15': 900 }, { '2027-01-15': 800 }) });
  await repair();
  expect((await items('CLUB'))[0]?.members).toEqual(withScores({ '2027-01-15': 900 }, { '2027-01-15': 800 }));
});

it('never deals a day twice: a damaged deal is read from its spare copy, and a lost one is not replaced', async () => {
  const { service, items, spoil, repair, table } = await lived();
  async function dealTo(name, seed) {
    const player = actor(service({ dealer: shuffledDealer(seededRandom(seed)) }), name);
    await player.start({ mode: 'DAILY' });
    return (await loadPlayer(table, player.scope().playerId)).player.game.board.cards;
  }
  const cards = await dealTo('bo', 1);
  await spoil((await items('DAILY'))[0], { cards: 7 });
  expect(await dealTo('cy', 2)).toEqual(cards);
  expect([(await repair()).done.mended, await dealTo('di', 3)]).toEqual([1, cards]);

  await spoil((await items('DAILY'))[0], { cards: 7, spare: 7 });
  expect((await repair()).unreadable.size).toBe(1);
  await expect(dealTo('ed', 4)).rejects.toThrow('is damaged');
});

it('gives a restored entry its leader in the same run', async () => {
  const { items, spoil, repair } = await lived();
  for (const kind of ['BOARD', 'LEADERS']) await spoil((await items(kind))[0], { turns: 'many' });
  await repair();
  expect(await items('LEADERS')).toMatchObject([{ score: 1780, turns: 8 }]);
});
