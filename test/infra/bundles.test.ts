import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PutCommand } from '@aws-sdk/lib-dynamodb';
import { expect, it } from 'vitest';
import { EACH_LANGUAGE } from '../../infra/models.ts';
import { Device, SKILL_ID } from '../../src/cli/simulator/device.ts';
import { LOCALES, languageCodeOf, nearestLocale } from '../../src/language/locales.ts';
import { localAwsEnvironment } from '../support/aws-environment.ts';
import { conversation } from '../support/conversation.ts';
import { testDatabase } from '../support/database.ts';
import { everyNth } from '../support/depth.ts';
import { jsonLines, runNode, scratchFolder } from '../support/process.ts';
import { failing } from '../support/proxy.ts';
import { NOON } from '../support/seat.ts';

const INVOKE =
  'const { handler } = require(process.argv[1]); handler(JSON.parse(process.argv[2])).then((reply) => console.log(JSON.stringify({ reply, parameters: handler.length })))';

/** Runs a built function far from the project, with the files of one language and of no other. */
function invoke(file, event, env, language = 'en') {
  const folder = scratchFolder();
  const filter = (path) => (/(?:languages|tables).([a-z]{2})/.exec(path)?.[1] ?? language) === language;
  cpSync('dist/lambda', folder, { recursive: true, filter: (path) => !path.endsWith('.map') && filter(path) });
  return runNode(['-e', INVOKE, join(folder, file), JSON.stringify(event)], { env });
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

it.each(everyNth(4, EACH_LANGUAGE))(
  "the skill's bundle needs only the files of $tag to hear loose words as the source does",
  async ({ tag, listing }) => {
    const player = await conversation();
    await player.say('start a relaxed easy game', `.locale ${nearestLocale(tag)}`);
    await player.say(listing.summary);
    const { request, response } = player.last;
    request.request.requestId += 'again';
    const { stdout } = await invoke('index.js', request, environmentOf(player.database), tag.slice(0, 2));
    const [log, { reply }] = jsonLines(stdout);
    expect([log.intent, log.outcome]).toEqual(['CatchAllIntent', player.logs.at(-1).outcome]);
    expect(reply.response).toEqual(response.response);
  },
);

it.each([...new Set(LOCALES.map(languageCodeOf))])('the card names of %s are a file without the rest', (code) => {
  const { sources } = JSON.parse(readFileSync(`dist/lambda/languages/${code}/themes.js.map`, 'utf8'));
  expect(sources.filter((path) => /examples|index|sentences|lexicon/.test(path))).toEqual([]);
});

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
  const [{ pk, sk }] = await player.database.items('PLAYER');
  await client.send(new PutCommand({ TableName, Item: { pk, sk, format: 1 } }));
  expect(await run()).toMatchObject({ level: 'ERROR', damage: expect.stringContaining(pk) });
});

it('the maintenance bundle fails its invocation when it cannot scan', async () => {
  const { proxy, tableName } = await testDatabase();
  proxy.fault = failing('throttle', ({ operation }) => operation === 'Scan');
  const { status, stdout } = await invoke('maintenance.js', {}, environmentOf({ url: proxy.url, tableName }));
  expect([status, jsonLines(stdout)[0].outcome]).toEqual([1, 'failed']);
});

it('missing and wrong settings fail at start, by name', async () => {
  const { status, stderr } = await invoke('index.js', {}, { SKILL_ID: ' ', ABANDONED_GAME_DAYS: 'soon' });
  expect(stderr).toContain('Settings: TABLE_NAME is missing, SKILL_ID is missing, ABANDONED_GAME_DAYS is not valid');
  expect(status).toBe(1);
});

it("the skill's bundle is ASCII, since one other character makes Node decode it all and keep it at twice the size", () => {
  expect(readFileSync('dist/lambda/index.js', 'utf8').match(/.{0,30}\P{ASCII}/gu)).toBeNull();
});

it("no language, and nothing of the API, the display or the simulator, is in the skill's bundle", () => {
  const { sources } = JSON.parse(readFileSync('dist/lambda/index.js.map', 'utf8'));
  expect(sources).toContain('../../src/alexa/skill.ts');
  expect(
    sources.filter((path) =>
      /^[./]*src\/(api|display|cli|language\/[a-z]{2})\/|\/hono\/|credential-provider-sso\//.test(path),
    ),
  ).toEqual([]);
});
