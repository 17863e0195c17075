import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { CreateTableCommand } from '@aws-sdk/client-dynamodb';
import { installPeers } from './peers.ts';
import { flipEnvelope } from './rig.ts';
import { ms, race, ratio } from './timing.ts';

const ROUNDS = 31;
const LOAD = 'require(process.argv[1])';
const INVOKE = `${LOAD}.handler(JSON.parse(process.argv[2])).then((reply) => { console.log(JSON.stringify(reply)); process.exit(); })`;

/** Whole processes, with an emptied environment. */
export async function measureCold(rig) {
  const handlers = { skill: resolve('dist/lambda/index.js'), ...installPeers() };
  const env = { ...rig.environment, AWS_SDK_JS_SUPPRESS_MAINTENANCE_MODE_MESSAGE: '1' };
  const node = (...args) => execFileSync(process.execPath, ['-e', ...args], { env, encoding: 'utf8' });

  const load = await race(
    Object.fromEntries(Object.entries(handlers).map(([name, path]) => [name, () => node(LOAD, path)])),
    ROUNDS,
    2,
  );

  await rig.seatVeteran('cold');
  await rig.connection.client.send(
    new CreateTableCommand({
      TableName: 'stock',
      BillingMode: 'PAY_PER_REQUEST',
      AttributeDefinitions: [{ AttributeName: 'id', AttributeType: 'S' }],
      KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
    }),
  );
  let flips = 0;
  const invoke = (path, flip) => node(INVOKE, path, JSON.stringify(flipEnvelope('cold', flip)));
  const first = await race(
    {
      skill: () => assert.match(invoke(handlers.skill, flips++), /"answered".* 8, /s),
      stock: () => assert.match(invoke(handlers.stock, 0), /Hello, world/),
    },
    ROUNDS,
    2,
  );

  const peers = `stock ${ms(load.stock)}, Jovo ${ms(load.jovo)}, empty ${ms(load.empty)}`;
  return [
    ["Loading the skill's bundle", '0.65 of stock', `${ratio(load.skill, load.stock)} (${ms(load.skill)}; ${peers})`],
    [
      'Cold start to the first saved flip',
      '0.75 of stock',
      `${ratio(first.skill, first.stock)} (${ms(first.skill)}; stock ${ms(first.stock)})`,
    ],
  ];
}
