import { expect, it } from 'vitest';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { after, conversation } from '../support/conversation.ts';
import { putItems } from '../support/items.ts';
import { isWordedAs } from '../support/sentences.ts';

it('the daily challenge is offered to a returning player until it is played, and leaving it says what that costs', async () => {
  const player = await conversation();
  await player.hears(`
    > start a game
    > alpha one
    > give up
    > open flip match
      … {daily.offer}
    > yes
      {starts.dealt: DAILY} …
    > alpha one
    > start an easy game
      {questions.replace.asked: questions.stakes.daily}
    > yes
      {endings.forfeited} {starts.dealt: CLASSIC, EASY} …
    > daily challenge
      {refusals.dailyPlayed} {prompts.card: 0}
    > what's my daily rank
      {leaderboards.noRankToday} {prompts.card: 0}
    > today's leaderboard
      {leaderboards.empty: 2027-01-15} {prompts.card: 0}
    > give up`);
  expect(await player.say('open flip match')).not.toContain('challenge');
});

it("yesterday's unfinished challenge is not taken for today's", async () => {
  const player = await conversation();
  expect(await player.say('daily challenge', 'alpha one', 'stop', '.wait 50000', 'daily challenge')).toTell(
    '{questions.replace.asked}',
  );
  await player.say('no', 'bravo one');
  expect(await player.finish()).toTell('{leaderboards.afterWin: earlier, ranked, 1}');
});

it("the daily challenge ranks the day's finishers", async () => {
  const first = await conversation();
  await first.say('daily challenge');
  await first.finish();
  const second = await conversation({ database: first.database, userId: 'second' });
  await second.say('daily challenge', 'alpha one', '.wait 100');
  expect(await second.finish()).toTell('{leaderboards.afterWin: ranked, 2}');
  expect(await second.say("today's leaderboard")).toMatch(
    /^Today's leaderboard\. 1st.*1760 points.*2nd.*16\d\d points/,
  );
  expect(await second.say('leaderboard')).toSay('{leaderboards.empty: EASY} {leaderboards.dailyHasItsOwn} …');
});

it.each([
  [1, true],
  [3, true],
  [7, false],
])("%i days on, the day's first visit tells of a closed board: %s", async (days, news) => {
  const player = await after('daily challenge', 'A1', '.wait 100');
  await player.finish();
  await player.say('.user rival', 'daily challenge');
  await player.finish();
  const newsIn = (heard) => isWordedAs(heard, '… {news.finalPlace: 2, 2} …');
  expect(newsIn(await player.say('.user someone', `.wait ${days * 86400}`, '.open'))).toBe(news);
  expect(newsIn(await player.say('stop', '.open'))).toBe(false);
});

it('a board that the player had alone is no news', async () => {
  const player = await after('daily challenge');
  await player.finish();
  expect(await player.say('stop', '.wait 86400', '.open')).not.toMatch(/yesterday|you came/i);
});

it("Friday's cards are read once, which the household overhears", async () => {
  const home = await after('call me Sam', 'daily challenge');
  expect(home.transcript.at(-1).heard).toContain('D3');
  for (const said of ['repeat', 'repeat', 'daily challenge']) expect(await home.say(said)).not.toMatch(/D3, /);
  await home.say('this is Emma', 'yes', 'daily challenge');
  expect(await home.finish()).toTell('{daily.overheard}');
});

it('tells the share of the others that was beaten, once twenty have finished', async () => {
  const player = await after('daily challenge');
  await player.finish();
  const [entry] = await player.database.items('BOARD');
  const others = Array.from({ length: 19 }, (_, at) => ({ ...entry, sk: `${at < 4 ? 8000 : 8999}#${at}` }));
  await putItems(player.database, others);
  await maintain(player.database.service(), { now: 0 }, () => {});
  await player.say('.user late', 'daily challenge');
  expect(await player.finish()).toTell('{daily.shareBeaten: 75}');
});

it('a silence that cost every point is explained, with what to say next time', async () => {
  const player = await after('daily challenge', 'A1', '.silence', '.wait 5000', '.open');
  expect(await player.finish()).toTell('{endings.won: 0} {endings.clockRanOn}');
});

it('is offered to someone who comes back the next day, though they finished no game', async () => {
  const player = await after('open flip match', 'stop', '.wait 86400');
  expect(await player.say('open flip match')).toTell('{daily.offer}');
});

it("names today's kind and tomorrow's when it is explained", async () => {
  const player = await conversation();
  expect(await player.say('what is the daily challenge')).toSay('… {daily.tomorrow} {daily.offer}');
});
