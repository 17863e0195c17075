import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PutCommand, ScanCommand } from '@aws-sdk/lib-dynamodb';
import { expect, it } from 'vitest';
import { Device, SKILL_ID } from '../../src/cli/simulator/device.ts';
import { localAwsEnvironment } from '../support/aws-environment.ts';
import { conversation } from '../support/conversation.ts';
import { jsonLines, runNode, scratchFolder } from '../support/process.ts';
import { NOON } from '../support/seat.ts';

const INVOKE =
  'const { handler } = require(process.argv[1]); handler(JSON.parse(process.argv[2])).then((reply) => console.log(JSON.stringify({ reply, parameters: handler.length })))';

/** Runs a built function in an otherwise empty folder. */
function invoke(file, event, env) {
  const path = join(scratchFolder(), file);
  cpSync(join('dist/lambda', file), path);
  return runNode(['-e', INVOKE, path, JSON.stringify(event)], { env });
}

const environmentOf = ({ url, tableName }) => ({ ...localAwsEnvironment(url), TABLE_NAME: tableName, SKILL_ID });

it("the skill's bundle carries on a game from the simulator, and logs one line", async () => {
  const player = await conversation();
  await player.say('start an easy game', 'alpha one');
  const deployed = async (envelope) => {
    const [log, { reply, parameters }] = jsonLines(
      (await invoke('index.js', envelope, environmentOf(player.database))).stdout,
    );
    // The nodejs24.x runtime refuses a handler that takes a callback.
    expect([log.intent, log.outcome, parameters]).toEqual(['FlipIntent', 'answered', 1]);
    return reply;
  };
  const intent = { name: 'FlipIntent', slots: { first: { name: 'first', value: 'bravo won' } } };
  await new Device({ userId: 'someone', locale: 'en-US', now: () => NOON }).send(deployed, {
    type: 'IntentRequest',
    intent,
  });
  expect((await player.game()).pairsFound).toBe(1);
});

it.each([
  ['en-GB', 'could you give us a rundown of the current situation'],
  ['de-DE', 'sag mir doch bitte mal wie der Spielstand gerade aussieht'],
  ['es-ES', 'oye dime un poco cómo va la partida ahora'],
  ['es-MX', 'oye dime un poco cómo va la partida ahora'],
])(
  "the skill's bundle understands loose words in %s from its packed tables, as the source does",
  async (locale, words) => {
    const player = await conversation();
    await player.say('start a relaxed easy game', `.locale ${locale}`);
    await player.say(words);
    const { request, response } = player.last;
    request.request.requestId += 'again';
    const [log, { reply }] = jsonLines((await invoke('index.js', request, environmentOf(player.database))).stdout);
    expect([log.intent, log.outcome]).toEqual(['CatchAllIntent', 'answered']);
    expect(reply.response).toEqual(response.response);
  },
);

it("the API's bundle answers an API Gateway event", async () => {
  const { database } = await conversation();
  const requestContext = {
    domainName: 'api.test',
    http: { method: 'POST' },
    authorizer: { jwt: { claims: { sub: 'someone' } } },
  };
  const event = { version: '2.0', rawPath: '/api/memorysnap/start', headers: {}, requestContext };
  expect(jsonLines((await invoke('api.js', event, environmentOf(database))).stdout)[1].reply.statusCode).toBe(200);
});

it("the maintenance bundle reports a damaged item in the field that the stack's alarm watches", async () => {
  const player = await conversation();
  await player.say('start an easy game');
  const run = async () => jsonLines((await invoke('maintenance.js', {}, environmentOf(player.database))).stdout)[0];
  expect(await run()).toMatchObject({ level: 'INFO', intent: 'maintenance', outcome: 'answered' });

  const { client, tableName: TableName } = player.database.service().connection;
  const [{ pk, sk }] = (await client.send(new ScanCommand({ TableName }))).Items;
  await client.send(new PutCommand({ TableName, Item: { pk, sk, format: 1 } }));
  expect(await run()).toMatchObject({ level: 'ERROR', damage: expect.stringContaining(pk) });
});

it('missing and wrong settings fail at start, by name', async () => {
  const { status, stderr } = await invoke('index.js', {}, { SKILL_ID: ' ', ABANDONED_GAME_DAYS: 'soon' });
  expect(stderr).toContain('Settings: TABLE_NAME is missing, SKILL_ID is missing, ABANDONED_GAME_DAYS is not valid');
  expect(status).toBe(1);
});

it("the skill's bundle is ASCII, since one other character makes Node decode it all and keep it at twice the size", () => {
  expect(readFileSync('dist/lambda/index.js', 'utf8').match(/.{0,30}\P{ASCII}/gu)).toBeNull();
});

it("nothing of the API, the display or the simulator is in the skill's bundle", () => {
  const { sources } = JSON.parse(readFileSync('dist/lambda/index.js.map', 'utf8'));
  expect(sources).toContain('../../src/alexa/skill.ts');
  expect(
    sources.filter((path) => /^[./]*src\/(api|display|cli)\/|\/hono\/|credential-provider-(sso|imds)\//.test(path)),
  ).toEqual([]);
});
