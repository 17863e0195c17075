/** Checks the way entries are counted: the real code, with its calls in seeded orders, and crashes, lost replies and late writes. */

import { BatchGetCommand, QueryCommand } from '@aws-sdk/lib-dynamodb';
import { expect, it, vi } from 'vitest';
import { chance, pick, seededRandom } from '../../src/engine/random.ts';
import { addEntry, finishSteps, removeEntries } from '../../src/store/entries.ts';
import { blockKey, entryRef } from '../../src/store/keys.ts';
import { readBlock, recount } from '../../src/store/rank-counts.ts';
import { Table } from '../../src/store/table.ts';
import { depth, IS_THOROUGH } from '../support/depth.ts';
import { itemsOf } from '../support/items.ts';
import { databaseError, memoryTable } from './memory-table.ts';

// The schedule decides who goes next, so nobody waits.
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));

const SCHEDULES = Number(process.env.SCHEDULES ?? depth(150, 3000));
const BLOCK = { leaderboard: 'voice#EASY', block: 17 };
const ENTRIES = [1780, 1780, 1770].map((score, at) => ({
  ...entryRef(BLOCK.leaderboard, score, 5, 0, `game${at}`),
  ...{ player: 'voice#ann', generation: '', score, turns: 8, seconds: 5, theme: 'food', achievedAt: 0 },
}));
const KEYS = ENTRIES.map(({ sk }) => sk);

const JOBS = [
  (table, entry) => addEntry(table, entry),
  (table, entry) => addEntry(table, entry),
  (table, entry) => addEntry(table, entry),
  (table, entry) => removeEntries(table, [entry]),
  (table) => removeEntries(table, ENTRIES),
  (table) => finishSteps(table, BLOCK, KEYS),
  (table) => recount(table, BLOCK),
];

/** Whether the counts are right once the marks are cleared, which takes no recount. */
async function countsRight(seed, sabotage = (_input) => {}) {
  const random = seededRandom(seed);
  const database = memoryTable();
  const { client } = database.connection;
  const waiting = [];

  function worker() {
    // Some workers are far slower than others, so that a stale read can outlast a whole job.
    const haste = pick([1, 4, 16], random);
    const turn = (weight = haste) => new Promise((go) => waiting.push(...Array(weight).fill(go)));
    let isDead = false;
    async function send(command) {
      await turn();
      isDead ||= chance(3, random);
      if (isDead) throw databaseError('Crash');
      sabotage(command.input);
      if (command instanceof QueryCommand) return client.send(new QueryCommand({ ...command.input, Limit: 1 }));
      if (command instanceof BatchGetCommand) return getOneByOne(command.input.RequestItems.memory.Keys);
      if (chance(4, random)) turn(1).then(() => client.send(command).catch(() => {}));
      else if (chance(96, random)) return client.send(command);
      else await client.send(command);
      throw databaseError('Timeout', 500);
    }
    async function getOneByOne(keys) {
      const memory = [];
      for (const key of keys) {
        memory.push(
          ...(await client.send(new BatchGetCommand({ RequestItems: { memory: { Keys: [key] } } }))).Responses.memory,
        );
        await turn();
      }
      return { Responses: { memory } };
    }
    return new Table({ client: { send }, tableName: 'memory' }, Number.POSITIVE_INFINITY);
  }

  const table = new Table(database.connection, Number.POSITIVE_INFINITY);
  for (const entry of ENTRIES) if (chance(30, random)) await addEntry(table, entry);
  const jobs = Promise.allSettled(Array.from({ length: 5 }, () => pick(JOBS, random)(worker(), pick(ENTRIES, random))));
  for (await new Promise(setImmediate); waiting.length > 0; await new Promise(setImmediate)) {
    const go = pick(waiting, random);
    waiting.splice(0, waiting.length, ...waiting.filter((other) => other !== go));
    go();
  }
  for (const { reason } of await jobs) if (reason && reason.name !== 'StoreUnavailable') throw reason;

  await finishSteps(table, BLOCK, KEYS);
  const block = await table.get(blockKey(BLOCK));
  const counted = Object.entries(block ? readBlock(block).counts : {}).flatMap(([score, n]) =>
    Array(n).fill(Number(score)),
  );
  return (
    counted.sort().join() ===
    (await itemsOf(database, 'BOARD'))
      .map(({ score }) => score)
      .sort()
      .join()
  );
}

it(`never miscounts in ${SCHEDULES} schedules`, { timeout: 0 }, async () => {
  const wrong = [];
  for (let seed = 1; seed <= SCHEDULES; seed += 1) if (!(await countsRight(seed))) wrong.push(seed);
  expect(wrong).toEqual([]);
});

it.runIf(IS_THOROUGH).each([
  ["a block's notes", ({ Item }) => Item?.stepped && Object.assign(Item, { stepped: {} })],
  ["a block's version", (input) => input.Item?.stepped && Object.assign(input, { ConditionExpression: '' })],
  [
    "an entry's version",
    (input) => input.Item?.score && !input.Item.step && Object.assign(input, { ConditionExpression: '' }),
  ],
])('miscounts without %s', async (_, sabotage) => {
  let seed = 1;
  while (seed < 2000 && (await countsRight(seed, sabotage))) seed += 1;
  expect(seed).toBeLessThan(2000);
});
