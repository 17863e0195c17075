import { describe, expect, it } from 'vitest';
import { INTENT_HANDLERS } from '../../src/alexa/intents.ts';
import { toSsml } from '../../src/alexa/ssml.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { bareSkill, intent, resolved, saying } from './bare-skill.ts';

const flip = (first, second?) => intent('FlipIntent', { first, ...(second && { second }) });
const start = (kind = 'a') => saying(`start ${kind} game`);

const MAY_END_THE_SESSION = /^AMAZON\.(Stop|Cancel|Pause|NavigateHome)Intent$/;

// test/conversation/every-moment.test.ts tries each intent in many more states, without the database.
it.each([
  ['first in a first session', []],
  ['once time has run out', [{ ...start('a hard'), timestamp: '2027-01-15T11:00:00Z' }]],
])('%s, every intent gives a valid, prompting reply', async (_, steps) => {
  const { send, lastLog } = await bareSkill();
  for (const name of INTENT_HANDLERS.keys()) {
    let attributes: unknown;
    for (const step of steps) attributes = (await send(step, attributes, name)).sessionAttributes;
    const { text, response } = await send(intent(name), attributes, name);
    expect([name, text !== '', lastLog().level]).toEqual([name, true, 'INFO']);
    if (!MAY_END_THE_SESSION.test(name)) expect(response.shouldEndSession, name).toBe(false);
  }
});

describe('a slot', () => {
  it.each([
    [resolved('be three', 'ER_SUCCESS_MATCH', 'D3'), 'B3, zebra'],
    [resolved('bravo three', 'ER_SUCCESS_MATCH', 'D3', 'B3'), 'B3, zebra'],
    [resolved('see free', 'ER_SUCCESS_NO_MATCH'), 'C3, monkey'],
    [resolved('a. 1', 'ER_ERROR_TIMEOUT'), 'A1, lion'],
    [{ name: 'first' }, '{repair.beforeQuestion}'],
    [null, '{repair.beforeQuestion}'],
    ['?', '{repair.beforeQuestion}'],
    ['hint', '{questions.confirm.hint}'],
    ['cancel', '{greetings.gameSaved}'],
    ['exit', '{greetings.gameSaved}'],
    ['start a hard game', '{starts.dealt: CLASSIC, HARD}'],
  ])('holding %j gives "%s"', async (first, heard) => {
    const { send } = await bareSkill();
    await send(start());
    expect((await send(flip(first))).text).toTell(heard);
  });

  it('may hold half a cell, which is asked about, or a cell where a setting belongs', async () => {
    const { send } = await bareSkill();
    await send(start());
    expect((await send(flip('bravo', 'three'))).text).toSay('… {questions.didYouMean: B3}');
    expect((await send(intent('SettingIntent', { settingWords: 'alpha three' }))).text).toContain('A3, zebra');
  });

  it.each(['<audio src="x"/> & </speak>', 'a1 '.repeat(5000), '__proto__', '"}\n{"'])(
    'stays text in every intent, case %#',
    async (value) => {
      const { send, lines, database } = await bareSkill();
      const slots = { first: value };
      await send(start());
      for (const name of INTENT_HANDLERS.keys()) {
        expect(JSON.stringify(await send(intent(name, slots)))).not.toContain(JSON.stringify(value).slice(1, 20));
      }
      // A party's names are kept with its game, and no longer.
      await send(start());
      expect(lines.filter((line) => JSON.parse(line).level !== 'INFO')).toEqual([]);
      expect(JSON.stringify(await database.items())).not.toContain(JSON.stringify(value).slice(1, 20));
    },
  );
});

it('a typed name loses its emoji', async () => {
  const { send } = await bareSkill();
  expect((await send(saying('call me Zoë 👋🏽'))).text).toTell('{household.named: Zoë}');
});

describe('a loose resolution', () => {
  const loosely = (words, id) => resolved(words, 'ER_SUCCESS_MATCH', id);

  it.each([
    [flip(loosely('P3', 'B3')), /^(Did you mean )?B3( or D3)?\?$/],
    [flip(loosely('no B3', 'B3')), /^Nothing has been flipped yet/],
    [flip(loosely('what was B3', 'B3')), /^B3 is face down/],
    [flip(loosely('B3 C4', 'B3')), /^B3, zebra\. C4, koala\./],
    [saying(loosely('hard flowers', 'hint_1')), /A hard game: Flowers/],
    [saying(loosely(undefined, 'hint_1')), /^Sorry/],
  ])('gives way to the words, case %#', async (request, heard) => {
    const { send } = await bareSkill();
    expect((await send(request, (await send(start())).sessionAttributes)).text).toMatch(heard);
  });
});

it('a correction whose cell was lost is a correction still', async () => {
  const { send } = await bareSkill();
  await send(start());
  const lost = await send(saying('no I said blah'), (await send(flip('A1'))).sessionAttributes);
  expect((await send(flip('C1'), lost.sessionAttributes)).text).toTell('{flips.takenBack: A1} C1, tiger.');
});

it.each(['AMAZON.MoreIntent', 'AMAZON.NextIntent'])('%s goes on with a list', async (name) => {
  const { send } = await bareSkill();
  expect((await send(intent(name), (await send(saying('list themes'))).sessionAttributes)).text).toMatch(/^Animals: /);
});

it('escapes text once, and protects letters and scores', () => {
  expect(toSsml(["<it's> & 1780 ", { cell: 'A1' }], { nato: false, sounds: true, speed: 0 }, ENGLISH)).toBe(
    '&lt;it\'s&gt; &amp; <say-as interpret-as="cardinal">1780</say-as> <say-as interpret-as="characters">A</say-as> 1',
  );
});

describe('an envelope', () => {
  it('for another skill, or of no kind, is rejected untouched', async () => {
    const { skill, envelope, database, lastLog } = await bareSkill({ application: { applicationId: 'theirs' } });
    await expect(skill(envelope(start()))).rejects.toThrow('ID verification failed');
    await expect(skill({ request: {} })).rejects.toThrow('Not an Alexa request');
    expect([lastLog().outcome, database.proxy.calls]).toEqual(['rejected', []]);
  });

  it.each([
    { type: 'SessionEndedRequest', reason: 'ERROR', error: { type: 'INVALID_RESPONSE', message: 'bad' } },
    { type: 'System.ExceptionEncountered', error: { type: 'INVALID_RESPONSE', message: 'bad' } },
    { type: 'AlexaSkillEvent.SkillEnabled' },
    { type: 'AlexaSkillEvent.SkillDisabled', body: { userInformationPersistenceStatus: 'NOT_PERSISTED' } },
    { type: 'constructor' },
  ])('of type $type gets an empty response and makes no player', async (request) => {
    const { send, database, lastLog } = await bareSkill();
    expect([(await send(request)).response, await database.items()]).toEqual([{}, []]);
    expect(lastLog().error).toBe(request.error && 'INVALID_RESPONSE: bad');
  });

  it.each([
    [undefined, 1],
    [{ userInformationPersistenceStatus: 'PERSISTED' }, 1],
    [{ userInformationPersistenceStatus: 'NOT_PERSISTED' }, 0],
  ])('that disables the skill with %j leaves %i items', async (body, left) => {
    const { send, skill, envelope, database } = await bareSkill();
    await send(start());
    await skill({
      ...envelope({ type: 'AlexaSkillEvent.SkillDisabled', body, locale: undefined }),
      session: undefined,
    });
    expect(await database.items()).toHaveLength(left);
  });

  it.each([
    { timestamp: 'now' },
    { timestamp: 1431520496000 },
    { timestamp: '1901-01-01' },
    { locale: 'string' },
    { requestId: 7 },
  ])('with %j is still answered', async (oddity) => {
    expect((await (await bareSkill()).send({ ...start(), ...oddity }, { question: 'nonsense' })).text).toTell(
      '{starts.dealt: CLASSIC, EASY}',
    );
  });

  it('that is sent twice is applied once and answered alike', async () => {
    const { send } = await bareSkill();
    await send(start());
    const again = { ...flip('A1', 'C1'), requestId: 'same' };
    expect((await send(again)).response).toEqual((await send(again)).response);
    expect((await send(saying('status'))).text).toTell('{status.noneYet: 1}');
  });
});

it('logs one line a request, with a hashed player and no card', async () => {
  const { send, lines } = await bareSkill();
  for (const request of [start(), flip('A1'), saying('hint'), flip('H8'), flip('purple')]) await send(request);
  expect(lines.map((line) => JSON.parse(line).outcome)).toEqual([
    'answered',
    'answered',
    'answered',
    'refused',
    'notUnderstood',
  ]);
  expect(JSON.parse(lines[1])).toEqual({
    level: 'INFO',
    intent: 'FlipIntent',
    outcome: 'answered',
    durationMs: expect.any(Number),
    player: expect.stringMatching(/^voice#[\w-]{22}$/),
    requestId: 'request-1',
  });
  expect(lines.join()).not.toMatch(/SOMEONE|lion|purple/);
});

it("the log line tells a session's start, and why speech was not understood and under which question", async () => {
  const { send, lastLog } = await bareSkill({}, 'FlipMatch');
  const { sessionAttributes } = await send({ type: 'LaunchRequest' });
  expect(lastLog()).toMatchObject({ Sessions: 1 });
  await send(intent('AMAZON.FallbackIntent'), sessionAttributes);
  expect(lastLog()).toMatchObject({ NotUnderstood: 1, reason: 'wordless', question: 'play' });
  expect(lastLog()).not.toHaveProperty('Sessions');
});
