import { describe, expect, it } from 'vitest';
import { GAME_TERMS } from '../../src/hearing/details.ts';
import { talk } from './talk.ts';

describe.each(['I forgot', 'where was it'])('"%s"', (said) => {
  it('gets sympathy and the offer of a hint, and no place', () => {
    expect(talk('start a game', 'A1 and C1', said).heard).toSay('{help.sympathy} {questions.confirm.hint}');
  });

  it('gets the cards left where there are no hints', () => {
    expect(talk('daily challenge', 'A1 and B1', said).heard).toMatch(/^[a-z ,']+\. 14 cards face down\. Row 1/i);
  });
});

it('"flip a new card" turns the first not shown, or else any in play, and a last pair whole', () =>
  talk('play with three pairs', 'A1 and C1').hears(`
    > flip a new card
      B1, lion. …
    > C2
    > A2 and B2
    > flip a new card
      A1, lion. …
    > finish
      {status.groupsLeft: 3, 2} {help.howToLeave} …
    > B1
    > C1 and A2
    > flip a new card
      B2, elephant. C2, elephant. … {endings.cleared} …`));

it('"finish" turns the last pair', () => {
  expect(talk('play with three pairs', 'A1 B1', 'C1 A2', 'finish').seat.game.ending.kind).toBe('cleared');
});

it('corners and lines are those of this board', () =>
  talk('start a medium game').hears(`
    > bottom right
      F6, …
    > top left
      A1, …
    > the second column
      {questions.whichRow: B}
    > one
      B1, …
    > the first row
      {questions.whichColumn: 1}
    > alpha
      A1, lion. {flips.cheers: 2} …
    > what's left in the first row
      {bearings.leftInLine: 1, A, and, B} …`));

it.each([
  ['the first 1', 'A2'],
  ['1st', 'A2'],
  ['2nd', 'H2'],
])('"%s" chooses between two readings', (said, cell) => {
  expect(talk('start a hard game', '82', said).seat.game.faceUp).toMatchObject([{ cell }]);
});

it.each([
  ['a for apple one', /A1, lion\./],
  ['not C1', /^(?!.*C1)/],
  ['can you play too', /^(?!.*row 2)/i],
  ['alpha and bravo 4', /^[^.]*A4[^.]*B4\?/],
])('"%s" is not misread', (said, heard) => {
  expect(talk('start a hard game', said).heard).toMatch(heard);
});

it('a question about one fact gets that fact', () =>
  talk('start a medium game', 'A1 B1', 'C1 D1', 'E1').hears(`
    > what's face up
      {status.cardsUp: E1, elephant} {prompts.card: 1}
    > how many pairs are left
      {status.groupsLeft: 16, 2} {prompts.card: 1}
    > how much time is left
      {clock.left: 240} {prompts.card: 1}
    > what's my streak
      {status.streak: 2} {prompts.card: 1}
    > what's my score
      {status.points: 180} {prompts.card: 1}
    > .finish
    > what was my score
      {review.lastWon: 2820} {prompts.whatNext}
    > what's my streak
      {account.winStreak: 1} {prompts.whatNext}`));

it('speech has a slowest speed, and the setting lasts', () => {
  const player = talk();
  const steps = [...Array(3).fill('speak slower'), ...Array(5).fill('speak faster'), 'stop', 'hello', 'normal speed'];
  expect(steps.map((said) => player.say(said).reply.style.speed)).toEqual([-1, -2, -2, -1, 0, 1, 2, 3, 3, 3, 0]);
});

it('a term, a name or an achievement is explained in a sentence', () =>
  talk('start a game').hears(`
    > what is a bonus hint
      {help.terms.bonusHint} {prompts.card: 0}
    > what is the charge
      {help.terms.charge} {prompts.card: 0}
    > what is my name
      {account.name} {prompts.card: 0}
    > what is lightning recall
      Lightning Recall: Win in under 30 seconds. {prompts.card: 0}`));

// The daily challenge goes on to name the days' kinds.
it.each(GAME_TERMS.filter((term) => term !== 'daily'))('the term %s takes one sentence', (term) => {
  expect(talk('start a game').mean({ kind: 'explain', term }).heard).toMatch(/^[^.]+\. [^.]+\?$/);
});

it('"thank you" gets a word, and the prompt again', () => {
  expect(talk('start a game', 'A1', 'thank you').heard).toSay('{greetings.thanked} {prompts.card: 1}');
});

it.each([
  ['give me a clue', 'hint'],
  ["I can't remember", 'I forgot'],
  ['slow down', 'speak slower'],
  ['turn over bravo two', 'B2'],
])('"%s" gets the same reply as "%s"', (phrase, plain) => {
  expect(talk('start a game', 'A1', phrase).heard).toBe(talk('start a game', 'A1', plain).heard);
});
