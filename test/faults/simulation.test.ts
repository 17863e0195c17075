import { expect, it } from 'vitest';
import { simulate } from './simulation.ts';

const RUN = { seed: 1, players: 16, requests: 1200 };
const isPlayerWrite = (call) => call.body.Item?.sk.S === 'STATE';

it('holds to the model through every kind of fault', async () => {
  const { faults, entries, apologies } = await simulate(RUN);
  expect(Object.keys(faults)).toHaveLength(9);
  expect(Math.min(entries, apologies)).toBeGreaterThan(0);
});

it('catches a store without the version check', async () => {
  const sabotage = (call) => {
    if (isPlayerWrite(call))
      Object.assign(call.body, { ConditionExpression: undefined, ExpressionAttributeValues: undefined });
  };
  await expect(simulate({ ...RUN, sabotage })).rejects.toThrow('broke the model');
});

it('catches a store without the request memory', async () => {
  const sabotage = (call) => {
    if (isPlayerWrite(call) && call.body.Item.requests) call.body.Item.requests = { L: [] };
  };
  await expect(simulate({ ...RUN, sabotage })).rejects.toThrow('broke the model');
});
