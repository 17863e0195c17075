import { describe, expect, it } from 'vitest';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { conversation } from '../support/conversation.ts';
import { failing } from '../support/proxy.ts';
import { NOON } from '../support/seat.ts';

it('stats have no awkward zeroes', async () => {
  const player = await conversation();
  await player.hears(`
    > my stats
      … {account.name} {account.noGames} {account.credits: 1} {prompts.whatNext}
    > start a game
    > give up
    > my stats
      {account.name} {account.wins.none: 1, CLASSIC, 0} {account.credits: 1} {prompts.whatNext}`);
  await player.win();
  await player.win();
  expect(await player.say('my stats')).toTell(
    '{account.wins.some: 3, CLASSIC, 2} {account.winRate: 66} {account.onBestRun: 2} {account.pairsFound: 16} {account.bests: EASY, 1780}',
  );
});

it('achievements tell what is unlocked and what is nearest', async () => {
  const player = await conversation();
  await player.win();
  await player.hears(`
    > my achievements
      {achievements.held: 6, 225} {achievements.named.some} {achievements.nearest: On Fire}
      {questions.more}
    > yes
      {achievements.named.rest: Memory Awakened, Hat Trick} {questions.more}
    > no
      {greetings.okay} {prompts.whatNext}
    > more
      {greetings.nothingMore} {prompts.whatNext}`);
});

it("the daily reward follows the device's midnight", async () => {
  await (await conversation({ timeZone: 'Pacific/Honolulu' })).hears(`
    > status
      {refusals.noGame} …
    > .wait 79199
    > status
      {refusals.noGame} …
    > .wait 1
    > status
      … {account.firstReward} …`);
});

describe('the leaderboard', () => {
  it('comes in portions, names each player once and by their current name, and lets equal scores share a place', async () => {
    const player = await conversation();
    await player.win();
    await player.win();
    const renamed = await player.say('give me a new name');
    const name = (await player.account()).displayName;
    expect(renamed).toContain(name);
    await player.say('.user rival');
    await player.win();
    expect(await player.say('leaderboard')).toSay(
      '{leaderboards.title: EASY} {leaderboards.placing: 1} {leaderboards.placing: 1} {leaderboards.ownBest: 1780, 1} …',
    );

    for (const hinted of ['third', 'fourth', 'fifth']) {
      await player.say(`.user ${hinted}`);
      await player.win('hint');
      expect(await player.say("what's my rank")).toTell('{leaderboards.rank: EASY, ranked, 4}');
    }
    await player.hears(`
      > leaderboard
        {leaderboards.title: EASY} … {leaderboards.placing: ${name}, 1780, 8} … {leaderboards.placing: 3}
        {leaderboards.ownBest: 1630, 3} … {questions.more}
      > more
        {leaderboards.placing: 3} {leaderboards.placing: 1630, 8} {prompts.whatNext}
      > hard leaderboard
        {leaderboards.empty: HARD, true} {prompts.whatNext}
      > what's my rank on medium
        {leaderboards.unranked: MEDIUM} …
      > impossible leaderboard
        {leaderboards.unknown} …`);

    await maintain(player.database.service(), { pruneTo: 3, now: NOON }, () => {});
    expect(await player.say("what's my rank")).toTell('{leaderboards.rank: EASY, outside, 3}');
  });

  it('tells the rank with a new best, but for a first win', async () => {
    const player = await conversation();
    expect([await player.win('hint'), await player.win(), await player.win('hint')]).toEqual([
      expect.not.stringContaining('rank'),
      expect.toTell('{leaderboards.afterWin: EASY, ranked, 1}'),
      expect.not.stringContaining('rank'),
    ]);
  });

  it('is the board last played, and has no relaxed wins', async () => {
    const player = await conversation();
    await player.say('start a relaxed medium game');
    expect([await player.finish(), await player.say('leaderboard')]).toEqual([
      expect.not.stringMatching(/rank|personal best/),
      expect.toTell('{leaderboards.empty: MEDIUM}'),
    ]);
  });

  it.each(['serverError', 'silence'])(
    'meeting %s does not stop a win, whose entry arrives later, once',
    async (fault) => {
      const player = await conversation();
      const { proxy, items } = player.database;
      proxy.fault = failing(fault, (call) => /^(BOARD|COUNTS)/.test(call.pk));
      const heard = await player.win();
      expect(heard).toTell('{endings.won: 1780}');
      expect(heard).not.toContain('rank');
      expect(player.logs.at(-1)).toMatchObject({ level: 'WARN', outcome: 'answered' });
      expect(await player.say('leaderboard')).toTell('{leaderboards.down}');

      proxy.fault = () => undefined;
      expect([await player.say("what's my rank"), (await items('BOARD')).length]).toEqual([
        expect.toTell('{leaderboards.rank: ranked, 1}'),
        1,
      ]);
    },
  );
});
