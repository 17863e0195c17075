import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listenOnLoopback } from '../../src/cli/loopback.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { toText } from '../../src/language/speech.ts';
import { readPlayer } from '../../src/store/players.ts';
import { after, conversation } from '../support/conversation.ts';
import { DAY } from '../support/seat.ts';
import { bareSkill, intent, saying } from './bare-skill.ts';

const { reminders } = ENGLISH.says;
const told = (outcome) => toText(reminders.outcomes[outcome]);
const OFFER = toText(reminders.offer.cue);
const AT_EIGHT = 'remind me every day at eight in the morning';

const timesHeld = async (person) =>
  (await person.resources()).reminders.map(({ trigger }) =>
    /FREQ=DAILY;BYHOUR=(\d+);BYMINUTE=(\d+)/.exec(trigger.recurrence.recurrenceRules[0]).slice(1).join(':'),
  );

it('is set after a yes and the permission, told, replaced and removed', async () => {
  const person = await after(AT_EIGHT);
  expect(person.response().directives).toBeUndefined();
  await person.say('yes');
  expect([person.response().directives[0].name, await timesHeld(person)]).toEqual(['AskFor', []]);
  expect([await person.say('yes'), await timesHeld(person)]).toEqual([expect.stringContaining(told('set')), ['8:0']]);
  await person.say('remind me at half past seven', 'in the evening', 'yes');
  expect(await timesHeld(person)).toEqual(['19:30']);
  expect(await person.say('when is my reminder')).toContain('7:30 in the evening');
  await person.say('stop reminding me');
  expect(await timesHeld(person)).toEqual([]);
});

it.each(['no', '.silence'])(
  'is not set when the permission gets "%s", and the game and its clock are kept',
  async (line) => {
    const person = await after('start a hard game', 'alpha one', AT_EIGHT, 'yes', '.wait 900');
    expect(await person.say(line)).toContain(told('notAllowed'));
    await person.say('bravo one');
    expect([await person.game(), await timesHeld(person)]).toMatchObject([
      { pairsFound: 1, timeElapsedSeconds: 0 },
      [],
    ]);
  },
);

it('belongs to the account, and goes when everyone is deleted', async () => {
  const person = await after(AT_EIGHT, 'yes', 'yes', '.user other');
  expect(await timesHeld(person)).toEqual([]);
  await person.say('.user someone');
  expect(await timesHeld(person)).toEqual(['8:0']);
  await person.say('delete my data', 'yes');
  expect(await timesHeld(person)).toEqual([]);
});

it('is offered once, after a third day in a row', async () => {
  const person = await conversation();
  const offers = [];
  for (let day = 0; day < 4; day += 1) {
    await person.say('.open', 'daily challenge');
    offers.push((await person.finish()).includes(OFFER));
    await person.say('.silence', `.wait ${DAY}`);
  }
  expect(offers).toEqual([false, false, true, false]);
});

describe("when Alexa's service fails", () => {
  const ONE_HELD = [200, { alerts: [{ alertToken: 'old', status: 'ON' }] }];

  /** An answer of null never comes. */
  async function inMidGame(answers) {
    const server = await listenOnLoopback(
      createServer(({ url, method }, response) => {
        const answer = url.includes('reminders') ? answers[method] : [204];
        if (answer) response.writeHead(answer[0]).end(JSON.stringify(answer[1]));
      }),
    );
    onTestFinished(server.close);
    const { send, database, lines } = await bareSkill({ apiEndpoint: server.url, apiAccessToken: 'SECRET' });
    const { sessionAttributes } = await send(saying('start a hard game'));
    const agreeTo = async (words) =>
      send(intent('AMAZON.YesIntent'), (await send(saying(words), sessionAttributes)).sessionAttributes);
    return { send, agreeTo, database, lines };
  }

  it.each([
    [{ GET: [403] }, 'unsupported'],
    [{ GET: [503] }, 'down'],
    [{ GET: [200, { alerts: 'nonsense' }] }, 'down'],
    [{ GET: ONE_HELD, POST: [403] }, 'unsupported'],
    [{ GET: ONE_HELD, POST: null }, 'unconfirmed'],
    [{ GET: ONE_HELD, POST: [200, {}], DELETE: [429] }, 'oldOneKept'],
  ])('with %j it says "%s", and pauses the clock', async (answers, outcome) => {
    const { agreeTo, database, lines } = await inMidGame(answers);
    const { text, response } = await agreeTo(AT_EIGHT);
    const { game } = readPlayer((await database.items())[0]).player;
    expect([text, response.shouldEndSession, game.clock.paused]).toEqual([
      expect.stringContaining(told(outcome)),
      false,
      true,
    ]);
    expect(lines.join()).not.toContain('SECRET');
  });

  it('to honour a permission just given, it is not asked for again', async () => {
    const { send, agreeTo } = await inMidGame({ GET: [401] });
    const [{ name, token }] = (await agreeTo(AT_EIGHT)).response.directives;
    const back = await send({
      type: 'Connections.Response',
      name,
      token,
      status: { code: '200' },
      payload: { status: 'ACCEPTED' },
    });
    expect([back.text, back.response.directives]).toEqual([expect.stringContaining(told('notAllowed')), undefined]);
  });

  it('to answer at all, data is deleted all the same', async () => {
    const { agreeTo, database } = await inMidGame({ GET: null });
    expect((await agreeTo('delete my data')).text).toContain(toText(reminders.mayRemain));
    expect(JSON.stringify(await database.items())).not.toContain('HARD');
  });
});
