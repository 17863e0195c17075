import assert from 'node:assert/strict';
import { CreateTableCommand } from '@aws-sdk/client-dynamodb';
import { installPeers } from './peers.ts';
import { flipEnvelope, SKILL } from './rig.ts';
import { ms, race, ratio } from './timing.ts';

const ROUNDS = 31;

export async function measureCold(rig) {
  const handlers = { skill: SKILL, ...(await installPeers()) };

  const load = await race(
    Object.fromEntries(Object.entries(handlers).map(([name, path]) => [name, () => rig.load(path)])),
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
  const skillOn = (envelope, wanted) => assert.match(rig.invoke(handlers.skill, envelope), wanted);
  const first = await race(
    {
      skill: () => skillOn(flipEnvelope('cold', flips++), /"answered".* 8, /s),
      german: () => skillOn(flipEnvelope('cold', flips++, undefined, 'de-DE'), /"answered".* 8, /s),
      floor: () => assert.match(rig.invoke(handlers.floor, flipEnvelope('cold', 0)), /Hello, world/),
      stock: () => assert.match(rig.invoke(handlers.stock, flipEnvelope('cold', 0)), /Hello, world/),
    },
    ROUNDS,
    2,
  );

  const peers = `stock ${ms(load.stock)}, Jovo ${ms(load.jovo)}, empty ${ms(load.empty)}`;
  return [
    [
      "Loading the skill's bundle ÷ the stock skill",
      '',
      `${ratio(load.skill, load.stock)} (${ms(load.skill)}; ${peers})`,
    ],
    [
      'Cold start to the first saved flip ÷ the stock skill',
      '',
      `${ratio(first.skill, first.stock)} (${ms(first.skill)}; stock ${ms(first.stock)})`,
    ],
    ['… in German', '', `${ratio(first.german, first.stock)} (${ms(first.german)})`],
    [
      '… the floor, loaded and to its first save',
      '',
      `${ratio(load.floor, load.stock)}, ${ratio(first.floor, first.stock)}`,
    ],
  ];
}
