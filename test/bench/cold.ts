import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { CreateTableCommand } from '@aws-sdk/client-dynamodb';
import { installPeers } from './peers.ts';
import { catchAll, flipEnvelope, IDLE_TALK, intentEnvelope, LOOSE_PHRASES } from './rig.ts';
import { median, ms, race, ratio } from './timing.ts';

const ROUNDS = 31;
const LOAD = 'require(process.argv[1])';
const INVOKE = `${LOAD}.handler(JSON.parse(process.argv[2])).then((reply) => { console.log(JSON.stringify(reply)); process.exit(); })`;

/** Whole processes, with an emptied environment. */
export async function measureCold(rig) {
  const handlers = { skill: resolve('dist/lambda/index.js'), ...(await installPeers()) };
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
  const invoke = (path, envelope) => node(INVOKE, path, JSON.stringify(envelope));
  const skillOn = (envelope, wanted) => assert.match(invoke(handlers.skill, envelope), wanted);
  const first = await race(
    {
      skill: () => skillOn(flipEnvelope('cold', flips++), /"answered".* 8, /s),
      german: () => skillOn(flipEnvelope('cold', flips++, undefined, 'de-DE'), /"answered".* 8, /s),
      floor: () => assert.match(invoke(handlers.floor, flipEnvelope('cold', 0)), /Hello, world/),
      stock: () => assert.match(invoke(handlers.stock, flipEnvelope('cold', 0)), /Hello, world/),
    },
    ROUNDS,
    2,
  );

  // By the log's own figure, which leaves out the loading: that is the same for all, and most of the noise.
  const intents = [{ name: 'StatusIntent' }, ...[IDLE_TALK, ...LOOSE_PHRASES].map(catchAll)];
  const logOf = (intent) => JSON.parse(invoke(handlers.skill, intentEnvelope('cold', intent)).split('\n')[0]);
  const rounds = Array.from({ length: ROUNDS }, () => intents.map(logOf));
  assert.deepEqual(
    rounds[0].map(({ outcome }) => outcome),
    ['answered', 'notUnderstood', ...LOOSE_PHRASES.map(() => 'answered')],
  );
  const [, idle, ...phrases] = intents.map((_, at) =>
    median(rounds.map((logs) => logs[at].durationMs - logs[0].durationMs)),
  );

  const peers = `stock ${ms(load.stock)}, Jovo ${ms(load.jovo)}, empty ${ms(load.empty)}`;
  return [
    ["Loading the skill's bundle", '0.40 of stock', `${ratio(load.skill, load.stock)} (${ms(load.skill)}; ${peers})`],
    [
      'Cold start to the first saved flip',
      '0.55 of stock',
      `${ratio(first.skill, first.stock)} (${ms(first.skill)}; stock ${ms(first.stock)})`,
    ],
    ['… in German', '', `${ratio(first.german, first.stock)} (${ms(first.german)})`],
    [
      '… the floor, loaded and to its first save',
      '',
      `${ratio(load.floor, load.stock)}, ${ratio(first.floor, first.stock)}`,
    ],
    ['Understanding a phrase, cold', '25 ms', `${median(phrases)} ms more than its plain form (${phrases.join(', ')})`],
    ['… finding that it means nothing', '', `${idle} ms`],
  ];
}
