import { describe, expect, it } from 'vitest';
import { after, conversation } from '../support/conversation.ts';

const withEmma = (...lines) => after('call me Sam', 'this is Emma', 'yes', ...lines);

it('whoever was there stays the first player, whole, and a newcomer has a game and settings of their own', async () => {
  const home = await after('always use food', 'start a hard game', 'A1');
  await home.hears(`
    > this is Emma
      {household.add: Emma}
    > yes
      {household.welcome: Emma} {household.wayBack} … {offers.first: EASY}
    > go back to our game
      {household.playingAs: Emma} {household.wayBack} … {offers.first: EASY}
    > yes
      {starts.dealt: CLASSIC, EASY, animals} …
    > who's playing
      {household.players: Emma, household.firstPlayer} {prompts.card: 0}
    > .wait 3600
    > this is the first player
      … {status.playing: HARD, food} … {clock.left: 300} {status.cardsUp: A1} {prompts.card: 1}
    > call me Emma
      {household.nameTaken: Emma} …
    > call me Sam
      {household.named: Sam} {prompts.card: 1}
    > stop
    > open flip match
      … {greetings.welcomeBackTo: Sam} {status.playing: HARD} …
    > stop
    > what's face up
      {household.playingAs: Sam} {status.cardsUp} …
    > stop
    > who's playing
      {household.players: Sam, Emma} {prompts.card: 1}`);
});

it('an account with one player never hears of others', async () => {
  const alone = await after('.voice hers', '.open', 'yes', 'A1', 'stop', 'status', 'my stats', 'delete my data');
  expect(alone.transcript.filter(({ heard }) => /playing as|first player|everyone|voice/i.test(heard))).toEqual([]);
});

it('whoever left for the purchase dialog comes back from it, whatever voice answered', async () => {
  const home = await after('call me Sam', '.voice hers', 'this is Emma', 'yes', 'this is Sam');
  expect(await home.say('start a game with space', 'yes')).toTell(
    '{household.playingAs: Sam} … {starts.dealt: CLASSIC, EASY, space}',
  );
});

it('the subscription belongs to the account', async () => {
  const home = await after('subscribe', 'yes', 'this is Emma', 'yes');
  expect(await home.say('start a game with space')).toTell('{starts.dealt: CLASSIC, EASY, space}');
});

it('a seventh player is told how to make room', async () => {
  const home = await after(...['Ann', 'Ben', 'Carl', 'Dora', 'Emma'].flatMap((name) => [`this is ${name}`, 'yes']));
  await home.hears(`
    > this is Fred
      {household.full: 6} …
    > remove Ben
      … {household.remove: Ben}
    > yes
      {household.removed: Ben} …
    > this is Fred
      {household.add: Fred}`);
});

describe('a voice', () => {
  it('is linked only by a yes to a question that says so, and then opens its own sessions', async () => {
    await (await after('call me Sam', '.voice parent')).hears(`
      > this is Emma
        {household.add: Emma, true}
      > no
        {household.add: Emma}
      > yes
      > this is Sam
        … {household.knowVoice: Sam}
      > .voice
      > yes
        {household.voiceKnown: Sam} …
      > this is Emma
      > stop
      > .voice stranger
      > open flip match
        … {greetings.welcomeBackTo: Emma} …
      > stop
      > .voice parent
      > open flip match
        … {greetings.welcomeBackTo: Sam} …`);
  });

  it('never changes the player within a session', async () => {
    const home = await after('call me Sam', '.voice hers', 'this is Emma', 'yes', 'this is Sam', 'start a game');
    expect(await home.say('A1', "who's playing")).toSay('{household.players: Sam} …');
  });
});

describe('a name', () => {
  it.each([
    ['hint', 'gameWord'],
    ['B3', 'gameWord'],
    ['Wolfeschlegelsteinhausen', 'tooLong'],
  ])('such as "%s" is refused kindly, and another is asked for', async (name, why) => {
    await (await after('start a game')).hears(`
      > this is ${name}
        … {household.badName.${why}} {household.whichName}
      > Emma
        {household.add: Emma}`);
  });

  it('with markup in it stays text', async () => {
    const home = await after('this is <b>Bo</b>', 'yes');
    expect(home.ssml()).toMatch(/Welcome, &lt;b&gt;Bo&lt;\/b&gt;!/i);
  });

  it('is never logged, nor heard on another account', async () => {
    const home = await withEmma('start a club');
    const { club } = await home.account();
    await home.say('daily challenge');
    await home.finish();
    await home.win();
    const friend = await conversation({ database: home.database, userId: 'friend' });
    await friend.say(`join club ${club}`, "how's my club doing", 'leaderboard', "today's leaderboard", "who's playing");
    const heard = JSON.stringify(friend.transcript);
    expect(heard.split((await home.account()).displayName)).toHaveLength(4);
    expect(heard + JSON.stringify([home.logs, friend.logs])).not.toMatch(/\b(emma|sam)\b/i);
  });
});

describe('two Echos', () => {
  async function twoEchos() {
    const kitchen = await withEmma('start a game with food');
    const hall = await conversation({ database: kitchen.database });
    await hall.say('this is Sam', 'start a game');
    return { kitchen, hall };
  }

  it('play as two players at once, each flip with one read and one write', async () => {
    const { kitchen, hall } = await twoEchos();
    const { calls } = kitchen.database.proxy;
    calls.length = 0;
    const heard = [await kitchen.say('A1'), await hall.say('A1'), await kitchen.say('B1'), await hall.say('C1')];
    expect(heard).toEqual([
      expect.toSay('A1, pizza. {prompts.card: 1}'),
      expect.toSay('A1, lion. {prompts.card: 1}'),
      expect.toTell('{flips.cheers}'),
      expect.toTell('{flips.firstMiss}'),
    ]);
    expect(calls.map(({ operation }) => operation)).toEqual(Array(4).fill(['GetItem', 'PutItem']).flat());
  });

  it("do not bring back a player whom the other removed, nor play her move on another's board", async () => {
    const { kitchen, hall } = await twoEchos();
    await hall.say('remove Emma', 'yes');
    expect(await kitchen.say('A1')).toSay(
      '… {greetings.welcomeBackTo: Sam} {status.playing: EASY, animals} … {prompts.card: 0}',
    );
    expect(await kitchen.database.items('PLAYER')).toHaveLength(1);
  });
});

it("only the account's first daily attempt is public, and the second player hears why", async () => {
  const home = await withEmma('daily challenge');
  expect(await home.finish()).toTell('{leaderboards.afterWin: ranked, 1}');
  await home.say('this is Sam', 'daily challenge');
  const heard = await home.finish();
  expect(heard).toTell('{daily.overheard}');
  expect(heard).not.toContain('ranked');
  expect(await home.database.items('BOARD')).toHaveLength(1);
});

it('asks again whom to remove, with no advice on choosing a name', async () => {
  expect(await (await withEmma()).say('remove A1')).toSay('{household.whichName}');
});

it.each([
  ['delete Emma', '{household.removed: Emma} …'],
  ['delete Sam', '… {household.remove: Sam}'],
])('asked whose data, "%s" deletes at once only the player who was offered', async (said, heard) => {
  expect(await (await withEmma('delete my data')).say(said)).toSay(heard);
});
