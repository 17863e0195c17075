import { expect, it } from 'vitest';
import { clubTables, joinClub, leaveClub, startClub } from '../../src/service/clubs.ts';
import { addPlayer, openHousehold, peekHousehold } from '../../src/service/households.ts';
import { rankIn, topOf } from '../../src/service/leaderboards.ts';
import { logTo } from '../../src/service/log.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { UnreadableItem } from '../../src/store/errors.ts';
import { keyOf, kindOf } from '../../src/store/keys.ts';
import { actor } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { NOON } from '../support/seat.ts';

/** An item of every kind. Ann has won with 1780 and is in mid-game, and Bo has won with 1630. */
async function lived() {
  const database = await testDatabase();
  const [ann, bo] = ['ann', 'bo'].map((name) => actor(database.service(), name));
  await ann.win();
  await bo.win({}, 1);
  await bo.win({}, 2);
  await addPlayer(ann.scope(), 'Emma', null);
  await actor(database.service(), 'ann', NOON, 'voice', 1).start();
  const { code } = await startClub(ann.scope());
  await ann.start({ mode: 'DAILY' });
  const run = (plan = {}) => maintain(database.service(), { now: NOON, ...plan }, () => {});
  await run({ pruneTo: 2 });

  /** Ann's item of a kind, or the one that bears on her win. */
  const find = async (kind) =>
    (await database.items()).find(
      (item) =>
        kindOf(keyOf(item)) === kind &&
        !/\.1 |BLOCK#1[56]/.test(`${item.pk} ${item.sk}`) &&
        !`${item.pk} ${item.player}`.includes(bo.scope().playerId),
    );
  const spoil = async (kind, junk) => database.spoil(await find(kind), junk);

  /** What Bo hears of the leaderboard, and the level of his log line. */
  async function ask() {
    const scope = bo.scope();
    const scores = (await topOf(scope, 'EASY', 10)).map(({ score }) => score);
    const { place } = await rankIn(scope, 'EASY', (await bo.peek()).account);
    const lines = [];
    logTo({ write: (line) => lines.push(JSON.parse(line)) })({
      intent: 'test',
      outcome: 'answered',
      startedAt: 0,
      scope,
    });
    return [scores, place, lines[0].damage];
  }
  return { ...database, ann, bo, code, run, find, spoil, ask };
}

const ALARM = expect.stringContaining('is damaged');
const SOUND = [[1780, 1630], 2, undefined];
const JUNK = {
  player: { events: 7 },
  record: { result: 7 },
  entry: { theme: 7 },
  block: { counts: 7, version: 7 },
  pruning: { top: 'x' },
  dailyDeal: { cards: 7 },
  roster: { members: 7 },
  club: { members: 7 },
};

it('passes over a damaged entry with an alarm, and repair restores it from its record', async () => {
  const { spoil, ask, run } = await lived();
  await spoil('entry', JUNK.entry);
  expect(await ask()).toEqual([[1630], 2, ALARM]);
  await run({ repair: true });
  expect(await ask()).toEqual(SOUND);
});

it('removes an entry from the list and the counts if its record is damaged too', async () => {
  const { spoil, ask, run } = await lived();
  for (const kind of ['entry', 'record']) await spoil(kind, JUNK[kind]);
  expect([(await run({ repair: true })).done.discarded, await ask()]).toEqual([2, [[1630], 1, undefined]]);
});

it('rebuilds damaged counts on meeting them, to read a rank or to add a win', async () => {
  const { spoil, ask, service, blocks } = await lived();
  await spoil('block', JUNK.block);
  expect([await ask(), await ask()]).toEqual([[[1780, 1630], 2, ALARM], SOUND]);
  await spoil('block', JUNK.block);
  await actor(service(), 'cy').win();
  expect((await blocks()).at(-1)).toEqual({ 1780: 2 });
});

it('ranks without a damaged note of pruning', async () => {
  const { spoil, ask } = await lived();
  await spoil('pruning', JUNK.pruning);
  expect(await ask()).toEqual([[1780, 1630], 2, ALARM]);
});

it('lets everyone play past a damaged roster, and repair keeps every player', async () => {
  const { spoil, ann, run } = await lived();
  await spoil('roster', JUNK.roster);
  expect((await openHousehold(ann.scope(), null)).household.members).toHaveLength(2);
  await expect(addPlayer(ann.scope(), 'Tom', null)).rejects.toThrow(UnreadableItem);
  await run({ repair: true });
  expect((await peekHousehold(ann.scope(), null)).household.members).toMatchObject([{ berth: 0 }, { berth: 1 }]);
});

it('lets a member finish the challenge in a damaged club, and leave it', async () => {
  const { spoil, bo, code, run } = await lived();
  await joinClub(bo.scope(), code, NOON);
  await spoil('club', JUNK.club);
  await bo.win({ mode: 'DAILY' });
  expect((await run()).done.filed).toBe(0);
  expect([await leaveClub(bo.scope()), await clubTables(bo.scope(), '2027-01-15')]).toEqual([true, null]);
});

it.each([
  ['only their game', (parts) => parts.map((part, at) => (at === 2 ? 'junk' : part)), 1],
  ['everything', () => 'junk', 0],
])('repairs a player who has lost %s, so that they can play', async (_, damage, gamesKept) => {
  const { find, spoil, ann, run } = await lived();
  await spoil('player', { player: damage((await find('player')).player) });
  await expect(ann.start()).rejects.toThrow(UnreadableItem);
  await run({ repair: true });
  expect((await ann.start()).view.account.gamesPlayed).toBe(gamesKept);
});

it('reports damage of every kind, changes nothing in a dry run, and leaves none after repair', async () => {
  const { spoil, run, items } = await lived();
  for (const [kind, junk] of Object.entries(JUNK)) await spoil(kind, junk);
  const before = await items();
  expect((await run({ repair: true, dryRun: true })).done).toMatchObject({ mended: 3, discarded: 4, recounted: 1 });
  expect([await items(), (await run()).unreadable.size]).toEqual([before, 7]);
  await run({ repair: true });
  expect((await run()).unreadable.size).toBe(0);
});

it('never overwrites an item of a newer format, in play or in repair', async () => {
  const { spoil, run, items, ann, bo, ask } = await lived();
  for (const kind of Object.keys(JUNK)) await spoil(kind, { format: 99 });
  const newer = async () => (await items()).filter(({ format }) => format === 99);
  const before = await newer();

  expect(await ask()).toEqual([[1630], 2, expect.stringContaining('format 99')]);
  await bo.win();
  expect((await ask())[0]).toEqual([1780, 1630]);
  for (const player of [ann, bo]) await expect(player.start({ mode: 'DAILY' })).rejects.toThrow(UnreadableItem);
  expect((await run({ repair: true, pruneTo: 1, removeExpired: true, now: 2 * NOON })).unreadable.size).toBe(8);
  expect(await newer()).toEqual(before);
});
