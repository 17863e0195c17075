import { describe, expect, it } from 'vitest';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { playersWithCode } from '../../src/service/maintenance/support.ts';
import { after, conversation } from '../support/conversation.ts';
import { NOON } from '../support/seat.ts';

/** Emma is playing in the kitchen, and Sam in the hall. */
async function twoEchos(...inKitchen) {
  const kitchen = await after('call me Sam', 'this is Emma', 'yes', ...inKitchen);
  const hall = await conversation({ database: kitchen.database });
  await hall.say('this is Sam');
  return { kitchen, hall, database: kitchen.database };
}

const JACK_FOR_EMMA = ['remove Emma', 'yes', 'this is Jack', 'yes', 'start a game', 'start a club'];
const digitsIn = (heard) => heard.replace(/\D/g, '');

describe('once Emma is removed and Jack is added', () => {
  it.each([
    [['start a game'], 'A1'],
    [['start a game'], 'give up'],
    [[], 'call me Em'],
    [[], 'leave my club'],
    [['delete my data'], 'just me'],
    [['delete my data'], 'everyone'],
  ])('her open session, after %j, does nothing to him with "%s"', async (before, line) => {
    const { kitchen, hall, database } = await twoEchos(...before);
    await hall.say(...JACK_FOR_EMMA);
    const his = async () => [
      await hall.game(),
      (await hall.account()).club,
      (await database.items('HOUSE'))[0]?.members,
    ];
    const expected = await his();
    await kitchen.say(line);
    expect(await his()).toEqual(expected);
  });

  it('the game that she went to buy is not dealt to him', async () => {
    const { kitchen, hall } = await twoEchos('start a game with space');
    await hall.say('remove Emma', 'yes', 'this is Jack', 'yes');
    expect([await kitchen.say('yes'), await hall.game()]).toEqual([expect.toTell('{shop.unlocked}'), null]);
  });

  it('her support code is not his, and finds nobody', async () => {
    const { kitchen, hall, database } = await twoEchos();
    const code = digitsIn(await kitchen.say("what's my support code"));
    expect(await playersWithCode(database.table, code)).toHaveLength(1);
    await hall.say(...JACK_FOR_EMMA);
    expect(digitsIn(await hall.say("what's my support code"))).not.toContain(code);
    expect(await playersWithCode(database.table, code)).toEqual([]);
  });

  it('a removal of her that met the conflict leaves him be', async () => {
    const { kitchen, hall, database } = await twoEchos('this is Sam', 'remove Emma');
    database.proxy.fault = async ({ isWrite, pk }) => {
      if (!isWrite || !pk.startsWith('HOUSEHOLD')) return;
      database.proxy.fault = () => undefined;
      await hall.say(...JACK_FOR_EMMA);
    };
    await kitchen.say('yes');
    expect(await kitchen.say("who's playing")).toTell('{household.players: Jack}');
  });
});

it('a session of a lone player who was deleted elsewhere leaves their new life alone', async () => {
  const kitchen = await after('start a game');
  const hall = await conversation({ database: kitchen.database });
  await hall.say('delete my data', 'yes', 'start a game');
  await kitchen.say('give up');
  expect((await hall.game()).state).toBe('ACTIVE');
});

it('"just me" deletes a player who has been renamed on another Echo', async () => {
  const { kitchen, hall, database } = await twoEchos('delete my data');
  await hall.say('this is Emma', 'call me Tilly');
  await kitchen.say('just me');
  expect([JSON.stringify(await database.items()).includes('Tilly'), await database.items('PLAYER')]).toMatchObject([
    false,
    [{}],
  ]);
});

it('a yes to the question for one player does not delete someone who was added since', async () => {
  const kitchen = await after('call me Sam', 'delete my data');
  const hall = await conversation({ database: kitchen.database });
  await hall.say('this is Emma', 'yes', 'start a game');
  await kitchen.say('yes');
  expect([await hall.say("who's playing"), await hall.game()]).toMatchObject([
    expect.toTell('{household.alone}'),
    { state: 'ACTIVE' },
  ]);
});

describe("in Ann's voice, while Tom is playing", () => {
  const home = () =>
    after('call me Sam', '.voice ann', 'this is Ann', 'yes', '.voice tom', 'this is Tom', 'yes', '.voice ann');

  it('a personal request waits on one question', async () => {
    const person = await home();
    for (const line of ['delete my data', 'call me Annie', 'daily challenge', "what's my support code", 'start a club'])
      expect(await person.say(line), line).toSay('… {household.whoIsMeant: Ann}');
    expect([await person.game(), await person.say("who's playing")]).toEqual([null, expect.stringMatching(/^Tom is/)]);
  });

  it.each([
    ['yes', '{household.players: Annie, Tom} …'],
    ['no', '{household.players: Annie, Ann} …'],
  ])('"%s" settles who is renamed', async (answer, players) => {
    expect(await (await home()).say('call me Annie', answer, "who's playing")).toSay(players);
  });

  /** Tom is playing, and is in a club that a friend has joined. */
  async function withClub(...annsLines) {
    const person = await home();
    const join = async (userId, told) =>
      (await conversation({ database: person.database, userId })).say(`join club ${digitsIn(told)}`);
    if (annsLines.length > 0) await join("Ann's friend", await person.say('this is Ann', ...annsLines));
    await join("Tom's friend", await person.say('.voice tom', 'this is Tom', 'start a club'));
    await person.say("how's my club doing", '.voice ann');
    return person;
  }

  it.each([
    ['yes', '{club.none}'],
    ['no', '{mates.unknown: Kate}'],
  ])('"%s" settles whose rival is asked about', async (answer, told) => {
    const person = await withClub();
    expect(await person.say('did Kate beat me yesterday')).toTell('{household.whoIsMeant: Ann, Tom}');
    expect(await person.say(answer)).toTell(told);
  });

  it("a party's rivals are nobody's own", async () => {
    const heard = await (await home()).say('play with Kate and Ben', 'did Kate beat me today');
    expect(heard).not.toTell('{household.whoIsMeant}');
    expect(heard).toTell('{prompts.seatsCard: Kate}');
  });

  it.each([
    ['no', '{club.nicknamed: Kate}'],
    ['yes', '{club.noSuchMember}'],
  ])('"%s" settles who names a newcomer, and nobody in another club gets the name', async (answer, told) => {
    const person = await withClub('start a club');
    expect(await person.say("that's Kate")).toTell('{household.whoIsMeant: Ann, Tom}');
    expect(await person.say(answer)).toTell(told);
  });

  it('her deletion takes her alone', async () => {
    const person = await home();
    expect(await person.say('delete my data', 'yes', 'just me')).toTell('{household.removed: Ann}');
  });
});

it('a name that sounds the same is the same player, and a near one is asked about', async () => {
  const home = await after('call me Sarah', 'this is Steven', 'yes');
  await home.hears(`
    > this is Sara
      … {greetings.welcomeBackTo: Sarah} …
    > who's playing
      {household.players: Sarah} …
    > this is Stephen
      {household.switchTo: Steven}
    > no
      {household.add: Stephen}`);
});

describe('with a damaged roster', () => {
  async function damaged(change) {
    const home = await after('call me Sam', 'this is Emma', 'yes', 'this is Ben', 'yes', 'stop');
    const { items, spoil, service } = home.database;
    const [roster] = await items('HOUSEHOLD');
    await spoil(roster, change(roster));
    return { home, repair: () => maintain(service(), { now: NOON, repair: true }, () => {}) };
  }
  const inEmmasRow = (junk) => (roster) => ({ members: roster.members.with(1, { ...roster.members[1], ...junk }) });

  it.each([
    ['a shared field', () => ({ lookUps: 7 })],
    ["a member's voices", inEmmasRow({ voices: 7 })],
    ["a member's berth", inEmmasRow({ berth: 'x', generation: 7 })],
  ])('repair keeps every name for a fault in %s, and says only that it mended it', async (_, change) => {
    const { home, repair } = await damaged(change);
    const { repairs, unreadable } = await repair();
    expect([repairs.length, [...unreadable]]).toEqual([1, []]);
    expect(await home.say("who's playing")).toSay('{household.players: Ben, Sam, Emma} …');
  });

  it('someone whose name is lost can be chosen by their generated one', async () => {
    const { home, repair } = await damaged(inEmmasRow({ name: 7 }));
    await repair();
    const [, name] = /Sam and (\w+ \w+)\./.exec(await home.say("who's playing"));
    expect(await home.say(`this is ${name}`, 'call me Emma', "who's playing")).toSay(
      '{household.players: Emma, Sam, Ben} …',
    );
  });

  it('"delete my data" still asks whose, and takes one player', async () => {
    const { home } = await damaged(() => ({ lookUps: 7 }));
    expect(await home.say('delete my data')).toTell('{household.whoseData: Ben}');
    expect(await home.say('just me', "who's playing")).toSay('{household.players: Sam, Emma} …');
  });
});
