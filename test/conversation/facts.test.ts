import { expect, it } from 'vitest';
import { ENGLISH } from '../../src/language/en/index.ts';
import { conversation } from '../support/conversation.ts';
import { talk } from './talk.ts';

function afterAWin() {
  const player = talk('start a game');
  player.seat.wait(42);
  return player.finish();
}

it.each([
  ['what was my time', '{review.time: 42} …?'],
  ['did I win', '{review.lastWon} …'],
  ['have I played this before', '{account.played: 1} …'],
  ["what's new", '… {daily.offer}'],
  ["what's the best strategy", '{help.strategy} …'],
])('after a win, "%s" gets that one fact', (said, fact) => {
  expect(afterAWin().say(said).heard).toSay(fact);
});

it('the achievements that are left are counted, and none that is won is named', () => {
  const { heard } = afterAWin().say('which achievements are left');
  expect(heard).toSay('{achievements.left} …');
  expect(heard).not.toContain(ENGLISH.names.achievements.wins1.name);
});

it.each(['did I win', 'am I winning'])('in mid-game "%s" is about the game in hand', (said) => {
  expect(afterAWin().say('play against you', 'A1 and B1', said).heard).toTell('{opponent.score.ahead: 1, 0}');
});

it.each([
  ['can I play someone online', 'online'],
  ['can we be a team', 'teams'],
  ['do I have a rating', 'ratings'],
  ['can I make my own cards', 'ownCards'],
  ['could you speak up', 'volume'],
  ["what's the weather", 'otherSkill'],
])('"%s" gets a plain no, and the nearest thing', (said, lack) => {
  expect(talk('start a game', 'A1', said).heard).toTell(`{help.lacks.${lack}}`);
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
