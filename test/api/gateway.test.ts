import { expect, it } from 'vitest';
import { createGateway } from '../../src/api/gateway.ts';
import { testDatabase } from '../support/database.ts';

async function gateway() {
  const handler = createGateway({ service: (await testDatabase()).service(), allThemesFree: false, log: () => {} });
  return async (sub, line, extra = {}) => {
    const [method, path] = line.split(' ');
    const requestContext = {
      domainName: 'api.test',
      http: { method },
      authorizer: sub && { jwt: { claims: { sub } } },
    };
    const event = {
      version: '2.0',
      rawPath: `/api/memorysnap${path}`,
      rawQueryString: '',
      headers: {},
      requestContext,
      ...extra,
    };
    const { statusCode, body } = await handler(event);
    return { status: statusCode, ...JSON.parse(body) };
  };
}

it("takes the token's subject for the player, and never X-Player", async () => {
  const call = await gateway();
  const asAnn = { headers: { 'x-player': 'ann' } };
  await call('ann', 'POST /start');
  const statuses = [
    await call('ann', 'GET /status'),
    await call('bo', 'GET /status', asAnn),
    await call(undefined, 'GET /status', asAnn),
  ];
  expect(statuses.map(({ status }) => status)).toEqual([200, 404, 401]);
});

it('reads a body in base 64, and honours an Idempotency-Key', async () => {
  const call = await gateway();
  await call('ann', 'POST /start');
  const flip = { body: btoa('{"coordinate":"a1"}'), isBase64Encoded: true, headers: { 'idempotency-key': 'one' } };
  const answers = [await call('ann', 'POST /flip', flip), await call('ann', 'POST /flip', flip)];
  expect(answers).toMatchObject(Array(2).fill({ status: 200, message: 'A1, lion.' }));
});

it.each([
  ['POST /start', { body: ' '.repeat(16_385) }, 413],
  ['POST /start', { body: '{' }, 400],
  ['GET /account', { body: '{}' }, 200],
  ['GET /leaderboard', { rawQueryString: 'limit=x' }, 400],
])('answers %s with odd input, case %#', async (line, extra, status) => {
  expect((await (await gateway())('ann', line, extra)).status).toBe(status);
});
