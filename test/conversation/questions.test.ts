import { describe, expect, it } from 'vitest';
import { weighAnswer } from '../../src/conversation/answers.ts';
import { readSession } from '../../src/conversation/session.ts';
import { Talk, talk } from './talk.ts';

const EMMA = { berth: 1, name: 'Emma' };
const FOOD = { difficulty: 'MEDIUM', theme: 'food' };

const QUESTIONS = {
  play: { kind: 'play', offer: 'again', request: FOOD },
  daily: { kind: 'play', offer: 'daily', request: { mode: 'DAILY' } },
  replace: { kind: 'replace', why: 'asked', request: FOOD },
  difficulty: { kind: 'difficulty', request: { theme: 'food' } },
  oneCell: { kind: 'cell', doubt: { kind: 'which', options: [['B2']] }, correcting: false },
  twoCells: { kind: 'cell', doubt: { kind: 'which', options: [['B2'], ['D2']] }, correcting: false },
  hint: { kind: 'confirm', order: 'hint' },
  giveUp: { kind: 'confirm', order: 'giveUp' },
  more: { kind: 'more', portions: [['The rest.']] },
  subscribe: { kind: 'subscribe' },
  mend: { kind: 'mend', days: 4 },
  name: { kind: 'name', purpose: 'switchPlayer' },
  addPlayer: { kind: 'addPlayer', name: 'Emma', voice: null },
  addWithVoice: { kind: 'addPlayer', name: 'Emma', voice: 'hers' },
  knowVoice: { kind: 'knowVoice', voice: 'hers' },
  clubCode: { kind: 'clubCode', digits: '1234' },
  delete: { kind: 'delete' },
  whoseData: { kind: 'whoseData', member: EMMA },
  removePlayer: { kind: 'removePlayer', member: EMMA },
};
const DELETIONS = ['delete', 'whoseData', 'removePlayer'];
const OTHERS = Object.keys(QUESTIONS).filter((name) => !DELETIONS.includes(name));

/** A kind alone, or with "?" for a guess at it. */
const meant = (meaning) =>
  typeof meaning === 'string' ? { kind: meaning.replace('?', ''), isGuess: meaning.endsWith('?') } : meaning;
const wish = (request, opening?) => ({ kind: 'start', firmness: 'wish', request, opening });
const weigh = (name, meaning) => weighAnswer(meant(meaning), { question: QUESTIONS[name] });

it.each([
  ['play', 'yes?', { kind: 'deal', request: FOOD, guard: 'flipped' }],
  ['play', 'playAgain', { kind: 'deal', request: FOOD }],
  ['play', wish({ difficulty: 'HARD' }, 'yes'), { kind: 'start', request: { difficulty: 'HARD', theme: 'food' } }],
  ['play', 'stopClock', { kind: 'deal', request: { ...FOOD, relaxed: true } }],
  ['play', 'no', { kind: 'declineGame', offer: 'again' }],
  ['daily', 'okay', { kind: 'deal', request: { mode: 'DAILY' } }],
  ['replace', 'yes', { kind: 'deal', request: FOOD, guard: 'none' }],
  ['replace', 'giveUp', { kind: 'deal', request: FOOD, guard: 'none' }],
  ['replace', wish({ theme: 'flowers' }, 'yes'), { request: { ...FOOD, theme: 'flowers' }, guard: 'none' }],
  ['replace', 'resume', { kind: 'resume' }],
  ['replace', 'dont', { kind: 'declined' }],
  ['difficulty', wish({ difficulty: 'HARD' }), { kind: 'deal', request: { difficulty: 'HARD', theme: 'food' } }],
  ['oneCell', 'okay', { kind: 'flip', cells: ['B2'] }],
  ['hint', 'okay', { kind: 'hint' }],
  ['hint', 'no', { kind: 'declined' }],
  ['giveUp', 'yes', { kind: 'giveUp' }],
  ['more', 'yes?', { kind: 'portions', portions: [['The rest.']] }],
  ['more', 'more', { kind: 'portions' }],
  ['subscribe', 'yes', { kind: 'buy' }],
  ['subscribe', 'more', { kind: 'describePass' }],
  ['subscribe', 'no', { kind: 'declineOffer' }],
  ['mend', 'yes', { kind: 'mend' }],
  ['mend', 'no', { kind: 'declineMend' }],
  ['name', { kind: 'namePlayer', who: { name: 'Sam' } }, { kind: 'switchPlayer', who: { name: 'Sam' } }],
  ['addPlayer', 'yes', { kind: 'addPlayer', name: 'Emma', voice: null }],
  ['addPlayer', 'no', { kind: 'notAdded' }],
  ['addWithVoice', 'yes', { kind: 'addPlayer', voice: 'hers' }],
  ['addWithVoice', 'no', { kind: 'ask', question: QUESTIONS.addPlayer }],
  ['knowVoice', 'yes', { kind: 'knowVoice', voice: 'hers' }],
  ['clubCode', { kind: 'joinClub', digits: '5678' }, { digits: '12345678' }],
  ['clubCode', { kind: 'joinClub', digits: '87654321' }, { digits: '87654321' }],
  ['delete', 'yes', { kind: 'erasePlayer' }],
  ['whoseData', 'justMe', { kind: 'erasePlayer', member: EMMA }],
  ['whoseData', 'everyone', { kind: 'eraseEveryone' }],
  ['removePlayer', 'yes', { kind: 'erasePlayer', member: EMMA }],
])('the question %s is answered by %j', (name, meaning, aim) => {
  expect(weigh(name, meaning)).toMatchObject({ aim, session: { question: undefined } });
});

it.each([
  ['daily', 'yes?', 'needYesOrNo'],
  ['replace', 'okay', 'needYesOrNo'],
  ['replace', 'yes?', 'needYesOrNo'],
  ['oneCell', 'yes?', 'needYesOrNo'],
  ['twoCells', 'yes', 'askAgain'],
  ['hint', 'yes?', 'needYesOrNo'],
  ['giveUp', 'okay', 'needYesOrNo'],
  ['subscribe', 'yes?', 'needYesOrNo'],
  ['mend', 'yes?', 'needYesOrNo'],
  ['addWithVoice', 'yes?', 'needYesOrNo'],
  ['knowVoice', 'yes?', 'needYesOrNo'],
  ['whoseData', 'yes', 'askAgain'],
])('the question %s is not settled by %s', (name, meaning, kind) => {
  expect(weigh(name, meaning)).toMatchObject({ aim: { kind }, session: { question: QUESTIONS[name] } });
});

it.each(['hint', 'newCard', 'finish', 'stopClock', 'giveUp'])('a guess at %s is asked about, at no cost', (order) => {
  const player = talk('start a medium game');
  while (player.seat.game.groupsLeft > 1) player.say(player.seat.game.hidden[0]);
  const before = player.seat.game;
  expect([player.mean(meant(`${order}?`)).question, player.seat.game]).toEqual([{ kind: 'confirm', order }, before]);
  expect(player.say('yes').seat.game).not.toEqual(before);
});

describe.each(OTHERS)('the question %s', (name) => {
  const question = QUESTIONS[name];
  const asked = () => new Talk(talk('start a game', 'A1').seat, { question });

  it('outlives whatever does not answer it, and the trip to Alexa and back', () => {
    const player = asked();
    const setting = { kind: 'natoOn' };
    for (const aside of ['unknown', 'help', 'repeat', 'wait', 'slower', setting, 'strategy', 'wordless']) {
      const { session } = player.mean(meant(aside));
      expect(readSession(JSON.parse(JSON.stringify(session))).question, JSON.stringify(aside)).toEqual(question);
    }
  });

  it('lapses at the third failure, at any other request, and with the session', () => {
    const twice = asked().mean(meant('unknown')).mean(meant('help')).mean(meant('wordless'));
    expect(twice.question).toEqual(question);
    const ended = [twice.mean(meant('unknown')), asked().mean(meant('status')), asked().mean(meant('stop'))];
    expect(ended.map((one) => one.question)).toEqual([undefined, undefined, undefined]);
  });
});

it.each(DELETIONS)('the question %s is dropped by anything but a sure answer', (name) => {
  for (const meaning of ['okay', 'yes?', 'no', 'unknown', 'repeat', 'wait', 'justMe?', 'everyone?', 'giveUp?'])
    expect(weigh(name, meaning), meaning).toMatchObject({
      aim: { kind: 'keepData' },
      session: { question: undefined },
    });
  expect(weigh(name, 'status')).toMatchObject({ aim: { kind: 'status' }, session: { question: undefined } });
});

it('a question is asked again, shorter', () =>
  talk('start a game', 'A1').hears(`
    > can I play with flowers
      {questions.replace.asked: questions.stakes.begun}
    > hold on
      … {questions.replace.asked.again: questions.stakes.begun}
    > yes
      {endings.abandoned.replaced} {starts.dealt: CLASSIC, EASY, flowers} …`));

it('"play again?" keeps its board and theme through a stumble and "no wait"', () =>
  talk('start a medium game with food')
    .finish()
    .hears(`
    > sometimes
      {repair.beforeQuestion} {offers.again}
    > no wait
      {greetings.takeYourTime} {offers.again}
    > yes
      {starts.dealt: CLASSIC, MEDIUM, food} …`));

it.each([
  ['yes, but make it hard', '{starts.dealt: CLASSIC, HARD, food}'],
  ['no, the daily challenge', '{starts.dealt: DAILY}'],
])('an answer may carry more: "%s"', (answer, heard) => {
  expect(talk('start a game with food').finish().say(answer).heard).toTell(heard);
});

it('"Want to hear more?" outlives help, but no other request', () => {
  const session = { question: { kind: 'more', portions: [['The rest.']] } };
  const left = ['help', 'status', 'stats'].map((kind) => weighAnswer({ kind }, session).session.question?.kind);
  expect(left).toEqual(['more', undefined, undefined]);
});
