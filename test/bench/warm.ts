import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { playerKey } from '../../src/store/keys.ts';
import { itemSize } from '../support/item-size.ts';
import { catchAll, flipEnvelope, intentEnvelope, LONG_PHRASES, SKILL } from './rig.ts';
import { ms, race, ratio } from './timing.ts';

/** The built bundle in this process, against the same two calls on a stock client and an item of the same size. */
export async function measureWarm(rig) {
  Object.assign(process.env, rig.environment);
  const { handler } = createRequire(import.meta.url)(SKILL);
  const client = DynamoDBDocumentClient.from(
    new DynamoDBClient({ endpoint: rig.url, credentials: { accessKeyId: 'local', secretAccessKey: 'local' } }),
  );
  const TableName = rig.connection.tableName;
  await rig.seatVeteran('warm');
  const Key = playerKey(await rig.seatVeteran('bare'));
  const size = itemSize(await rig.table.get(Key));

  let flips = 0;
  let attributes: object | undefined;
  async function flip() {
    const reply = await handler(flipEnvelope('warm', flips++, attributes));
    attributes = reply.sessionAttributes;
    assert(reply.response.outputSpeech.ssml.includes(' 8, '));
  }
  async function bare() {
    const { Item } = await client.send(new GetCommand({ TableName, Key, ConsistentRead: true }));
    const condition = {
      ConditionExpression: 'version = :version',
      ExpressionAttributeValues: { ':version': Item.version },
    };
    await client.send(new PutCommand({ TableName, Item, ...condition }));
  }

  const ask = (intent) => async () =>
    assert(!(await handler(intentEnvelope('warm', intent, attributes))).sessionAttributes.failures);

  const { write } = process.stdout;
  process.stdout.write = () => true;
  const times = await race({ flip, bare }, 2000, 1000);
  const asked = await race(['status', ...LONG_PHRASES].map(catchAll).map(ask), 200, 100);
  const [plain, ...phrases] = Object.values(asked);
  Object.assign(process.stdout, { write });
  return [
    [
      'A warm flip ÷ its two calls made bare',
      '',
      `${ratio(times.flip, times.bare)} (${ms(times.flip)}; bare ${ms(times.bare)})`,
    ],
    ['Understanding a phrase, warm', '5 ms', `at most ${ms(Math.max(...phrases) - plain)} more than its plain form`],
    ["A veteran's item, late in a hard game", '2 KB', `${size} bytes`],
  ];
}
