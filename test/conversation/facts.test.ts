import { expect, it } from 'vitest';
import { conversation } from '../support/conversation.ts';
import { talk } from './talk.ts';

function afterAWin() {
  const player = talk('start a game');
  player.seat.wait(42);
  return player.finish();
}

it.each([
  ['what was my time', /^Your last game took 42 seconds\. [^.]*\?$/],
  ['did I win', /^You won your last game/],
  ['have I played this before', /^Yes, you've played 1 game/],
  ["what's new", /Today's challenge.*\?$/],
  ['which achievements are left', /^\d+ achievements to go\.(?!.*Memory Awakened)/],
  ["what's the best strategy", /turn a new card first/],
])('after a win, "%s" gets that one fact', (said, fact) => {
  expect(afterAWin().say(said).heard).toMatch(fact);
});

it.each(['did I win', 'am I winning'])('in mid-game "%s" is about the game in hand', (said) => {
  expect(afterAWin().say('play against you', 'A1 and B1', said).heard).toTell(
    '{status.stillOn} {opponent.score.ahead: 1, 0}',
  );
});

it.each([
  ['can I play someone online', /no online play.*club/],
  ['can we be a team', /no teams.*two player/],
  ['do I have a rating', /no ratings.*rank/],
  ['can I make my own cards', /can't add.*themes/],
  ['could you speak up', /can't change the volume/],
  ["what's the weather", /can't do that/],
])('"%s" gets a plain no, and the nearest thing', (said, reply) => {
  expect(talk('start a game', 'A1', said).heard).toMatch(reply);
});

it.each([
  ['help', true],
  ['repeat', true],
  ['hold on', true],
  ['speak slower', true],
  ['zorp blick', true],
  ['status', false],
  ['my stats', false],
  ['thanks', false],
])('whether a doubt about a cell outlives "%s" is %s', (said, isKept) => {
  expect(talk('start a game', 'row two', said).question?.kind === 'cell').toBe(isKept);
});

it('a question that would lose the game does not outlive another request', () => {
  const player = talk('start a game', 'A1 and B1', 'can I play with flowers', 'how many pairs are left', 'yes');
  expect(player.seat.game).toMatchObject({ theme: 'animals', groupsFound: 1 });
});

it('players are counted once, however often they have won', async () => {
  const player = await conversation();
  await player.win();
  await player.win();
  await player.say('.user another');
  await player.win();
  expect(await player.say('how many players are there')).toTell('{leaderboards.count.players: 2}');
});
