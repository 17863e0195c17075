import { describe, expect, it } from 'vitest';
import { after, conversation } from '../support/conversation.ts';
import { bareSkill, intent, saying } from './bare-skill.ts';

/** What the table holds of anyone. A day's deal and the counts of scores are nobody's. */
const traces = async ({ items }) => (await items()).filter(({ pk }) => !/^(DAILY|COUNTS)#/.test(pk));

describe('deleting data', () => {
  it.each([
    [['no']],
    [['okay']],
    [['repeat', 'yes']],
    [['status', 'yes']],
    [['purple', 'yes']],
    [['.silence', 'yes']],
    [['alpha one', 'no', 'yes']],
  ])('does not follow from %j', async (lines) => {
    const player = await after('start a game', 'A1', 'give up', 'delete my data', ...lines);
    expect((await player.account()).gamesPlayed).toBe(1);
  });

  it('follows a clear yes, and ends the session', async () => {
    const player = await conversation();
    await player.win();
    expect(await player.say('delete my data', 'yes')).toSay('{account.deleted}');
    expect([player.response().shouldEndSession, await player.database.items()]).toMatchObject([true, [{ counts: '' }]]);
  });

  it.each([{ format: 99 }, { player: 'damaged' }])('is the way out for a player whose item has %j', async (change) => {
    const player = await after('start a game');
    await player.database.spoil((await player.database.items())[0], change);
    await player.hears(`
      > delete my data
        … {questions.delete}
      > yes
        {account.deleted}
      > open flip match
        {greetings.welcome} …`);
  });
});

describe('in a household', () => {
  /** Sam and Emma, each with a voice, a daily score and a place in the club of a friend who has a nickname for Emma. */
  async function household() {
    const friend = await conversation({ userId: 'friend' });
    await friend.say('start a club');
    const join = `join club ${(await friend.account()).club}`;
    const alone = await traces(friend.database);
    const home = await conversation({ database: friend.database });
    for (const arrival of [['call me Sam'], ['.voice hers', 'this is Emma', 'yes']]) {
      await home.say(...arrival, join, 'daily challenge');
      await home.finish();
    }
    expect(await friend.say(`call ${(await home.account()).displayName} Pickle`)).toTell('{club.nicknamed: Pickle}');
    return { home, friend, alone };
  }

  it('"just me" takes one player, with her name, voice, scores and nickname', async () => {
    const { home, friend } = await household();
    const hers = [home.logs.at(-1).player, '"Emma"', 'Pickle', '"voices":["'];
    const tracesOfHer = async () => {
      const table = JSON.stringify(await traces(home.database));
      return hers.filter((trace) => table.includes(trace));
    };
    expect(await tracesOfHer()).toEqual(hers);
    await home.hears(`
      > delete my data
        … {household.whoseData: Emma}
      > yes
        {household.whoseData.again: Emma}
      > just me
        {household.removed: Emma} …`);
    expect(await tracesOfHer()).toEqual([]);
    expect([await home.say('my stats'), await friend.say("how's my club doing")]).toEqual([
      expect.toTell('{account.wins.all: 1, DAILY}'),
      expect.toTell('{club.score: 1, 1760} {club.weekIsToday}'),
    ]);
  });

  it('"everyone" leaves the table as it was before they came', async () => {
    const { home, alone } = await household();
    expect(await home.say('delete my data', 'everyone')).toTell('{account.deleted}');
    const contents = (items) => items.map(({ pk, sk, members }) => ({ pk, sk, members }));
    expect(contents(await traces(home.database))).toEqual(contents(alone));
  });

  it('disabling the skill deletes everyone', async () => {
    const { send, database } = await bareSkill();
    const { sessionAttributes } = await send(saying('this is Emma'));
    expect((await send(intent('AMAZON.YesIntent'), sessionAttributes)).text).toTell('{household.welcome: Emma}');
    await send({ type: 'AlexaSkillEvent.SkillDisabled', body: { userInformationPersistenceStatus: 'NOT_PERSISTED' } });
    expect(await database.items()).toEqual([]);
  });
});

it("the support code is the player's own, spoken in groups and sent as a card", async () => {
  const home = await conversation();
  const [, code] = /((?:\d \d \d \d[,.] ){3})/.exec(await home.say("what's my support code"));
  expect(home.response().card.content).toContain(code.replace(/ /g, '').replace(/,/g, ' ').slice(0, -1));
  expect(await home.say('stop', "what's my support code")).toContain(code);
  expect(await home.say('this is Emma', 'yes', "what's my support code")).not.toContain(code);
});

it.each([
  ['en-US', 'delete my data', 'just Emma', true],
  ['en-US', 'delete my data', 'Emma', true],
  ['en-US', 'delete my data', 'just Sam', false],
  ['en-US', 'delete my data', 'not Emma', false],
  ['de-DE', 'lösche meine daten', 'nur Emma', true],
  ['es-ES', 'borra mis datos', 'solo los de Emma', true],
])('in %s, after "%s" in a household, whether "%s" deletes Emma is %s', async (locale, order, answer, isDeleted) => {
  const person = await conversation();
  await person.say('call me Sam', 'this is Emma', 'yes', `.locale ${locale}`, order, answer, '.locale en-US');
  expect(await person.say("who's playing")).toTell(isDeleted ? 'Sam … {household.alone}' : '{household.players: Emma}');
});
