import { expect, it } from 'vitest';
import { testDatabase } from '../support/database.ts';
import { depth, IS_THOROUGH } from '../support/depth.ts';
import { memoryTable } from './memory-table.ts';
import { FAULT_RATES } from './network.ts';
import { simulate } from './simulation.ts';

const RUN = { seed: 1, visitors: 12, families: 12, requests: 2400 };
// A sabotaged run stops at its first departure, which needs the right fault at the right moment.
const UNTIL_CAUGHT = { ...RUN, requests: 40_000 };
const isPlayerWrite = ({ Item }) => Item?.sk === 'STATE';

it('holds to the models through every kind of fault', async () => {
  const { faults, entries, apologies, deletions, replacements, clubMembers } = await simulate({
    ...RUN,
    database: await depth(memoryTable, testDatabase)(),
  });
  expect(Object.keys(faults).sort()).toEqual(Object.keys(FAULT_RATES).sort());
  expect(Math.min(entries, apologies, deletions, replacements, clubMembers)).toBeGreaterThan(0);
});

it.runIf(IS_THOROUGH)('catches a store without the version check', async () => {
  const sabotage = (input) => isPlayerWrite(input) && Object.assign(input, { ConditionExpression: undefined });
  await expect(simulate({ ...UNTIL_CAUGHT, sabotage, database: memoryTable() })).rejects.toThrow('broke the model');
});

it.runIf(IS_THOROUGH).each([{ visitors: 0 }, { families: 0 }])(
  'catches a store without the request memory, with %j',
  async (crowd) => {
    const sabotage = (input) =>
      isPlayerWrite(input) && input.Item.requests && Object.assign(input.Item, { requests: [] });
    await expect(simulate({ ...UNTIL_CAUGHT, ...crowd, sabotage, database: memoryTable() })).rejects.toThrow(
      'broke the model',
    );
  },
);
