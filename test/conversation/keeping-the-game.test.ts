import { describe, expect, it } from 'vitest';
import { isWordedAs } from '../support/sentences.ts';
import { talk } from './talk.ts';

const GAMES = ['start a hard game', 'start a two player game', 'daily challenge', 'start the journey'];

describe.each(GAMES)('after "%s" and a flip', (start) => {
  it.each([
    'I give up',
    'this is too hard',
    "don't give up",
    'cancel the game',
    'can I play with flowers',
    'can you play too',
    'make it easier',
    'play 8 x 8',
    'what is the weather like',
  ])('"%s" costs nothing', (said) => {
    const player = talk(start, 'A1');
    const before = player.seat.game;
    expect(player.say(said).seat.game).toEqual(before);
  });

  it.each(['give up', 'resign'])('"%s" acts at once', (said) => {
    expect(talk(start, 'A1', said).seat.game.ending).toMatchObject({ reason: 'gaveUp' });
  });
});

it('"new game" acts at once, unless it would leave another mode', () => {
  expect(talk('start a hard game', 'A1', 'new game').heard).toSay('{endings.abandoned.replaced} …');
  expect(talk('play triples', 'A1', 'start an easy game').question.kind).toBe('replace');
});

it('despair is told how to give up, and offered a hint or else a smaller board', async () => {
  await talk('start a medium game', 'A1').hears(`
    > I give up
      … {help.despair} … {starts.gentleTip} {questions.confirm.hint}
    > yes
      {hints.given: lion, A1, B1} …
    > hint
    > hint
      … {hints.wasLast} …
    > this is too hard
      {help.despair} {questions.replace.smaller: questions.stakes.begun}
    > yes
      {endings.abandoned.replaced} {starts.dealt: CLASSIC, EASY} …`);
});

it('"cancel the game" asks whether to give up', () =>
  talk('start a game', 'A1').hears(`
    > cancel the game
      {questions.stakes.begun} {questions.confirm.giveUp}
    > yes
      {endings.abandoned.gaveUp} …`));

it.each([
  ['play triples on medium', 'play again with flowers', '{starts.dealt: TRIPLES, MEDIUM, flowers}'],
  ['play triples with food', 'play again on hard', '{starts.dealt: TRIPLES, HARD, food}'],
  ['start a relaxed hard game', 'play again with flowers', '{starts.dealt: CLASSIC, HARD, flowers, relaxed}'],
  ['play with six pairs', 'play again with food', '{starts.dealt: PRACTICE, food, 6}'],
  ['start a medium game with food', 'make it harder', '{starts.dealt: CLASSIC, HARD, food}'],
  ['start a medium game with food', 'make it easier', '{starts.dealt: CLASSIC, EASY, food}'],
  ['start an easy game', 'make it easier', '{starts.dealt: PRACTICE, animals, 4, 3, 6}'],
])('after "%s", "%s" changes one thing and keeps the rest', (start, said, heard) => {
  expect(talk(start, 'A1', 'give up', said).heard).toTell(heard);
});

it("a turn's last card can be corrected after a miss, within the same limit of three", async () => {
  const player = talk('start a game', 'A1', 'C1');
  await player.hears(`
    > no, I said B1
      {flips.takenBack: C1} B1, lion. {flips.cheers: 2} …
    > no, I said C1
      {refusals.nothingToCorrect} …
    > C1
    > no, I said A2
    > no, I said C2
    > A3
    > no, I said D2
      {refusals.noCorrectionsLeft} …`);
  expect(player.seat.game).toMatchObject({ turns: 2, groupsFound: 1 });
});

it('someone who keeps slipping is offered a smaller board once, and may play on', async () => {
  const player = talk('start an easy game');
  const offers = Array.from({ length: 12 }, () => player.say('A1 and C1').heard).filter((heard) =>
    isWordedAs(heard, '… {questions.replace.smaller}'),
  );
  expect(offers).toEqual([expect.toTell('{starts.gentleTip}')]);
  expect(player.seat.game).toMatchObject({ turns: 12, ending: null });
});

it('"carry on" drops the offer of another game', () => {
  const player = talk('play against you').mean({ kind: 'harder', isGuess: true });
  expect(player.heard).toSay('{offers.guess: 6, 6, MELEE}');
  expect(player.say('carry on').question).toBeUndefined();
});

it.each([
  ['start a game', '{questions.stakes.solo: 1, 8}'],
  ['play against you', '{questions.stakes.melee: 1, 0}'],
  ['play with Emma and Sam', '{questions.stakes.party: Emma, 1, Sam, 0}'],
])('after "%s", a question that would lose the game says what would be lost', (start, stake) => {
  for (const wish of ['can I play with flowers', 'cancel the game'])
    expect(talk(start, 'A1 and B1', wish).heard).toTell(stake);
});
