import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listenOnLoopback } from '../../src/cli/loopback.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { readPlayer } from '../../src/store/players.ts';
import { failing } from '../support/proxy.ts';
import { bareSkill, intent, saying } from './bare-skill.ts';

const ours = (entitled, purchasable = 'PURCHASABLE') => ({
  productId: 'pass',
  referenceName: 'theme_pass',
  entitled,
  purchasable,
});
const selling =
  (...inSkillProducts) =>
  () => [200, { inSkillProducts }];
const SPACE = saying('start a game with space');
const LAUNCH = { type: 'LaunchRequest' };
const OUTAGES = [[[204]], [[401, {}]], [[429, {}]], [[500, {}]], [[200, { nonsense: true }]], [null]];

/** The skill, with the SDK's real clients calling a stand-in for Alexa. An answer of null never comes. */
async function withAlexa(answers = {}) {
  const alexa = { zone: () => [200, 'UTC'], products: selling(ours('NOT_ENTITLED')), ...answers, calls: [] };
  const server = await listenOnLoopback(
    createServer(async (request, response) => {
      alexa.calls.push(request);
      const answer = request.url.includes('timeZone')
        ? alexa.zone()
        : await alexa.products(new URL(request.url, 'http://localhost').searchParams);
      if (answer) response.writeHead(answer[0], { 'content-type': 'application/json' }).end(JSON.stringify(answer[1]));
    }),
  );
  onTestFinished(server.close);
  const skill = await bareSkill({ apiEndpoint: server.url, apiAccessToken: 'SECRET' });
  return { ...skill, alexa, saved: async () => readPlayer((await skill.database.items())[0]).player };
}

it('each service is asked once a session, with the token', async () => {
  const { send, alexa } = await withAlexa();
  await send(saying('list themes'), (await send(LAUNCH)).sessionAttributes);
  expect(alexa.calls.map(({ headers }) => headers.authorization)).toEqual(['Bearer SECRET', 'Bearer SECRET']);
});

it('both are asked again if the first reply was an apology', async () => {
  const { send, database, saved } = await withAlexa({
    zone: () => [200, 'Pacific/Auckland'],
    products: selling(ours('ENTITLED')),
  });
  database.proxy.fault = failing('refuse', undefined, 1);
  expect((await send(SPACE, (await send(LAUNCH)).sessionAttributes)).text).toTell(
    '{starts.dealt: CLASSIC, EASY, space}',
  );
  expect((await saved()).account.lastVisit).toBe('2027-01-16');
});

describe('the time zone', () => {
  it('sets the date', async () => {
    const { send, saved } = await withAlexa({ zone: () => [200, 'Pacific/Auckland'] });
    await send(LAUNCH);
    expect((await saved()).account.lastVisit).toBe('2027-01-16');
  });

  it('that is first known on a later visit puts the earlier one on its right date', async () => {
    const { send, alexa } = await withAlexa({ zone: () => [500, {}] });
    const mondayEvening = { timestamp: '2027-01-18T19:00:00-08:00' };
    await send({ ...saying('daily challenge'), ...mondayEvening });
    await send({ ...intent('FlipIntent', { first: 'A1' }), ...mondayEvening });
    await send({ ...saying('give up'), ...mondayEvening });
    alexa.zone = () => [200, 'America/Los_Angeles'];
    const { text } = await send({ ...LAUNCH, timestamp: '2027-01-19T09:00:00-08:00' });
    expect(text).toSay('… {daily.offer: partners}');
  });

  it.each([...OUTAGES, [[403, {}]], [[200, 'Mars/Olympus']]])(
    'falls back to UTC on %j, and logs no token',
    async (answer) => {
      const { send, saved, lines } = await withAlexa({ zone: () => answer });
      expect((await send(LAUNCH)).text).toTell('{greetings.welcome}');
      expect([(await saved()).account.lastVisit, lines.join()]).toEqual([
        '2027-01-15',
        expect.not.stringContaining('SECRET'),
      ]);
    },
  );
});

describe('the entitlement', () => {
  it('is found on a later page', async () => {
    const first = {
      inSkillProducts: [{ ...ours('NOT_ENTITLED'), referenceName: 'other' }],
      isTruncated: true,
      nextToken: 'two',
    };
    const { send } = await withAlexa({
      products: (query) => (query.get('nextToken') === 'two' ? selling(ours('ENTITLED'))() : [200, first]),
    });
    expect((await send(SPACE)).text).toTell('{starts.dealt: CLASSIC, EASY, space}');
  });

  it.each(OUTAGES)('holds as last seen on %j', async (answer) => {
    const { send, alexa } = await withAlexa({ products: selling(ours('ENTITLED')) });
    await send(LAUNCH);
    alexa.products = () => answer;
    expect((await send(SPACE)).text).toTell('{starts.dealt: CLASSIC, EASY, space}');
    expect((await send(SPACE, undefined, 'stranger')).text).toTell('{refusals.themeLocked: Space}');
  });

  it('is waited for longer by a request about the shop', async () => {
    const { send } = await withAlexa({ products: () => sleep(1100, selling(ours('NOT_ENTITLED'))()) });
    expect((await send(saying('buy the theme pass'))).response.directives).toMatchObject([{ name: 'Buy' }]);
  });

  it('is asked for again by the shop after an outage', async () => {
    const { send, alexa } = await withAlexa({ products: () => [500, {}] });
    const down = await send(saying('what can I buy'));
    alexa.products = selling(ours('NOT_ENTITLED'));
    const up = await send(saying('what can I buy'), down.sessionAttributes);
    expect([down.text, up.text]).toEqual([expect.toTell('{shop.down}'), expect.toTell('{shop.onSale}')]);
  });

  it.each([[[]], [[ours('NOT_ENTITLED', 'NOT_PURCHASABLE')]], [[ours('SOMETHING_NEW', 'SOMETHING_NEW')]]])(
    'from the products %j is simply not available',
    async (products) => {
      const { text, response } = await (await withAlexa({ products: selling(...products) })).send(SPACE);
      expect([text, response.directives]).toEqual([expect.toTell('{refusals.themeLocked: Space}'), undefined]);
      expect(text).not.toContain(ENGLISH.listing.product.name);
    },
  );
});

describe('the return from a purchase', () => {
  it.each([
    ['Upsell', '200', 'ACCEPTED', '{starts.dealt: CLASSIC, EASY, space}'],
    ['Buy', '200', 'ALREADY_PURCHASED', '{starts.dealt: CLASSIC, EASY, space}'],
    ['Upsell', '200', 'DECLINED', '{shop.back}'],
    ['Buy', '200', 'PENDING_PURCHASE', '{shop.pending}'],
    ['Buy', '200', 'ERROR', '{shop.back}'],
    ['Buy', '200', 'SOMETHING_NEW', '{shop.back}'],
    ['Buy', '500', 'ACCEPTED', '{shop.back}'],
    ['Cancel', '200', 'ACCEPTED', '{shop.back}'],
    ['Cancel', '200', 'NOT_ENTITLED', '{shop.back}'],
  ])('%s %s %s gives "%s", though the service lags', async (name, code, purchaseResult, heard) => {
    const { send, saved } = await withAlexa();
    const [{ token, payload }] = (await send(SPACE)).response.directives;
    const { text } = await send({
      type: 'Connections.Response',
      name,
      token,
      status: { code },
      payload: { purchaseResult },
    });
    expect([payload.InSkillProduct.productId, text, (await saved()).subscribed]).toEqual([
      'pass',
      expect.toTell(heard),
      heard.includes('space'),
    ]);
  });

  it('makes no second offer while a purchase is pending', async () => {
    const { send } = await withAlexa();
    const payload = { purchaseResult: 'PENDING_PURCHASE' };
    const pending = await send({ type: 'Connections.Response', name: 'Buy', status: { code: '200' }, payload });
    expect((await send(SPACE, pending.sessionAttributes)).response.directives).toBeUndefined();
  });

  it('does without a token that is not ours', async () => {
    const returned = {
      type: 'Connections.Response',
      name: 'Buy',
      token: 'pie',
      status: { code: '200' },
      payload: { purchaseResult: 'ACCEPTED' },
    };
    expect((await (await withAlexa()).send(returned)).text).toTell('{shop.unlocked}');
  });
});
