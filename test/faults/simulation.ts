import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, utcDay } from '../../src/engine/calendar.ts';
import { rankedWin } from '../../src/engine/game/result.ts';
import { chance, pick, seededRandom } from '../../src/engine/random.ts';
import { topPlayers } from '../../src/service/leaderboards.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { goOnWithRound } from '../../src/service/maintenance/rounds.ts';
import { createService, openScope } from '../../src/service/service.ts';
import { StoreUnavailable } from '../../src/store/errors.ts';
import { readStored } from '../../src/store/inventory.ts';
import { keyOf, kindOf } from '../../src/store/keys.ts';
import { rankOfScore } from '../../src/store/rank-counts.ts';
import { Table, unchangedSince } from '../../src/store/table.ts';
import { itemsOf } from '../support/items.ts';
import { NOON } from '../support/seat.ts';
import { Family } from './family.ts';
import { faultyLink } from './network.ts';
import { Visitor } from './visitor.ts';

const DAMAGE = {
  entry: { turns: 'junk' },
  leader: { turns: 'junk' },
  best: { entrySk: 0 },
  block: { counts: '?' },
  dailyDeal: { cards: '' },
};
const OPERATOR_WAKES_MS = 2000;

/**
 * Plays visitors and families against a faulty database, and throws at the first departure from their models.
 * Their choices and faults are seeded; how they interleave is up to the machine.
 */
export async function simulate({ database, seed, visitors, families, requests, sabotage = (_input) => {} }) {
  const tally = {
    requests: 0,
    apologies: 0,
    deletions: 0,
    replacements: 0,
    damaged: 0,
    slowestMs: 0,
    faults: {},
    modes: {},
    clubs: {},
  };
  const world = { database, tally, sabotage, clubs: [], boards: new Set(), isCalm: false };
  const table = new Table(database.connection, Number.POSITIVE_INFINITY);
  const crowd = [
    ...Array.from({ length: visitors }, () => Visitor),
    ...Array.from({ length: families }, () => Family),
  ].map((Kind, at) => new Kind(`p${at}`, 10_000 * seed + 2 * at, world));

  const failures = [];
  const keepStepping = async (one) => {
    while (tally.requests < requests && failures.length === 0) {
      await one.step().catch((error) => failures.push(error));
      // A table in memory answers without ever letting a timer fire.
      await new Promise(setImmediate);
    }
  };
  await Promise.all([...crowd, operator(world, table, seed)].map(keepStepping));
  if (failures.length > 0) throw failures[0];

  world.isCalm = true;
  for (const one of crowd) await one.returnOnce();
  const { unreadable } = await maintain(createService(database.connection), { now: NOON, repair: true }, () => {});
  assert.deepEqual([...unreadable], []);
  return { ...tally, boards: world.boards.size, ...(await audit(database, table, crowd)) };
}

/** Now and then damages something that all share, and runs maintenance through the same faults as everyone else. */
function operator(world, table, seed) {
  const [random, link] = [seededRandom(seed), faultyLink(world, seed)];
  return {
    async step() {
      await sleep(OPERATOR_WAKES_MS);
      const shared = (await itemsOf(world.database)).filter((item) => kindOf(keyOf(item)) in DAMAGE);
      const item = shared.length > 0 && pick(shared, random);
      if (item && (await table.put({ ...item, ...DAMAGE[kindOf(keyOf(item))] }, unchangedSince(item))))
        world.tally.damaged += 1;
      const shift = { now: NOON, mayBegin: true, hasTime: () => chance(50, random) };
      await goOnWithRound(createService(link.connection), shift).catch((error) => {
        if (!(error instanceof StoreUnavailable)) throw error;
      });
      await link.revive();
    },
  };
}

/** What each living player should have left in the table. */
function expectedOf(one) {
  if (one instanceof Family) {
    return [...one.members].map(([berth, { results, club, scores }]) => ({
      id: one.scopeOf(berth).playerId,
      games: results.length,
      wins: results.flatMap((result) => rankedWin(result) ?? []),
      club,
      scores,
    }));
  }
  const contestOf = (day) => (day === 'EASY' ? day : utcDay(NOON + day * DAY_MS));
  const wins = one.model.wins.map(({ board, score }) => ({ contest: contestOf(board), score }));
  return [{ id: one.scope.playerId, games: one.model.ended, wins }];
}

/** Once all has settled: each game has one record, each win one entry, each member one row, and every rank is exact. */
async function audit(database, table, crowd) {
  const stored = (await itemsOf(database)).map(readStored);
  const all = (kind) => stored.filter((one) => one.kind === kind);
  const players = crowd.flatMap(expectedOf);
  const wins = players.flatMap(({ id, wins }) => wins.map((win) => ({ ...win, id })));
  const same = (found, expected) => assert.deepEqual(found.sort(), expected.sort());

  same(
    stored.filter(({ item }) => item.unfiled?.length || item.erasing || item.step || item.isRemoving),
    [],
  );
  same(
    all('player').filter((one) => !players.some(({ id }) => id === one.id)),
    [],
  );
  same(
    all('record').map(({ record }) => record.life.player),
    players.flatMap(({ id, games }) => Array(games).fill(id)),
  );
  same(
    all('entry').map(({ entry }) => `${entry.leaderboard} ${entry.score} ${entry.player}`),
    wins.map(({ contest, score, id }) => `voice#${contest} ${score} ${id}`),
  );
  for (const { contest, score } of [...wins, { contest: 'EASY', score: 0 }]) {
    const above = wins.filter((win) => win.contest === contest && win.score > score).length;
    assert.equal((await rankOfScore(table, `voice#${contest}`, score)).place, above + 1, `${contest} ${score}`);
  }
  await auditLists(database, all, wins);

  const rows = all('club').flatMap(({ id, club }) =>
    club.map((row) => ({ ...row, club, name: `${id} ${row.id.split(' ')[0]}` })),
  );
  const members = players
    .filter(({ club }) => club)
    .map((member) => ({ ...member, name: `voice#${member.club} ${member.id}` }));
  same(
    rows.map(({ name }) => name),
    members.map(({ name }) => name),
  );
  const lastPlayed = all('record').reduce((latest, { record }) => Math.max(latest, record.result.endedAt), NOON);
  for (const { name, club, scores, nicknames } of rows) {
    const [latest] = Object.entries(members.find((member) => member.name === name).scores).slice(-1);
    const isExpired = latest && Date.parse(latest[0]) + 7 * DAY_MS < lastPlayed;
    if (latest && !isExpired) assert.equal(scores[latest[0]], latest[1], name);
    assert.ok(club.length <= 20 && Object.keys(nicknames).every((named) => club.some(({ id }) => id === named)), name);
  }
  await maintain(createService(database.connection), { now: lastPlayed + 10 * DAY_MS }, () => {});
  assert.doesNotMatch(JSON.stringify(await itemsOf(database, 'CLUB')), /\d{4}-\d\d-\d\d/);
  return { games: all('record').length, entries: wins.length, clubMembers: rows.length };
}

/** The spoken list is the model's, and would be behind any number of one player's wins, since every best has its leader. */
async function auditLists(database, all, wins) {
  const scope = openScope(createService(database.connection, { deadlineMs: 60_000 }), 'voice', 'auditor');
  for (const difficulty of ['EASY', 'MEDIUM', 'HARD']) {
    const worstFirst = wins.filter(({ contest }) => contest === difficulty).sort((a, b) => a.score - b.score);
    const bests = new Map(worstFirst.map(({ id, score }) => [id, score]));
    const listed = (await topPlayers(scope, difficulty)).map(({ score }) => score);
    assert.deepEqual(listed, [...bests.values()].sort((a, b) => b - a).slice(0, 10));
    const leaders = all('leader').filter(({ entry }) => entry.leaderboard === `voice#${difficulty}`);
    assert.deepEqual(new Map(leaders.toReversed().map(({ entry }) => [entry.player, entry.score])), bests);
    assert.equal(all('best').filter(({ key }) => key.sk.endsWith(difficulty)).length, bests.size);
  }
}
