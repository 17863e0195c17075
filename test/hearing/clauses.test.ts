import { describe, expect, it } from 'vitest';
import { costs, hear } from './listener.ts';

const game = (request) => ({ kind: 'start', request, firmness: 'wish' });

describe('an answer with more after it', () => {
  it.each([
    ["yes that's what I said", { kind: 'yes' }],
    ["no that's a false statement", { kind: 'no' }],
    ['yes dear', { kind: 'yes' }],
    ["no that's fine", { kind: 'no' }],
    ['again again', { kind: 'again' }],
    ["the journey sounds good let's do that", { kind: 'start', request: { mode: 'JOURNEY' } }],
    ['what do you mean exactly', { kind: expect.not.stringMatching(/yes|okay/) }],
    ["yes but I'm not very good at these", { kind: 'yes', isGuess: true }],
    ["well I've nothing else on so yes", { kind: 'yes', isGuess: true }],
    ['yes but just a little one', { kind: 'easier' }],
    ['yeah go on a quick one with animals no wait food', game({ theme: 'food' })],
    ['sure but something a little harder and not animals', game({ resize: 'harder', theme: 'flowers' })],
    ['yes but use food', game({ theme: 'food' })],
    ["no that's it for today", { kind: 'stop', opening: 'no' }],
    ['nah easy is for babies gimme something hard', game({ difficulty: 'HARD' })],
    ['no not against you just the two of us taking turns', game({ players: 2 })],
  ])('"%s"', (said, meaning) => expect(hear(said, 'yesOrNo')).toMatchObject(meaning));

  it.each(['yes but not my scores', 'yes I heard you the first time', 'well I said so and yes'])(
    '"%s" is no sure yes, which deleting needs',
    (said) => expect(hear(said, 'yesOrNo')).not.toEqual({ kind: 'yes' }),
  );
});

it.each([
  ['I wanted food not animals', game({ theme: 'food' })],
  ['me and my daughter want to play together', game({ players: 2 })],
  ["let's play me against Lily", game({ players: 2 })],
  ["can you make it easier for her she's only six", { kind: 'easier' }],
  ["ha in your face what's my record against you", { kind: 'stats' }],
  ['my brain has gone can I have a clue', { kind: 'hint', isGuess: true }],
  ["yeah no I'm done", { kind: 'stop' }],
  ['is Dave beating me', { kind: 'rivalry' }],
  ['she wants c1 and d1 please dear', { kind: 'move', target: { options: [['C1', 'D1']], strength: 'sure' } }],
])('"%s" is read for what it asks', (said, meaning) => expect(hear(said)).toMatchObject(meaning));

it.each([
  "no I wasn't talking to you",
  'why are you calling me a cheetah my name is Margaret',
  'Tom stop that',
  'let Lily have a turn',
  'Max be quiet',
  'sit down and be quiet',
  'I just won though',
  'the lion is at B3',
  "don't say C1",
])('"%s" changes nothing', (said) => {
  for (const meaning of [hear(said), hear(said, 'yesOrNo')]) expect(costs(meaning)).toBe(false);
});
