import { describe, expect, it } from 'vitest';
import { hearIntent, intentOf } from '../../src/alexa/intents.ts';
import { SUBJECTS } from '../../src/hearing/traits.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { costs, slotsOf } from '../hearing/listener.ts';

const heard = (intent, values = {}, situation = {}) => hearIntent(intent, slotsOf(values), ENGLISH, situation);
const sure = (...cells) => ({ kind: 'cells', options: [cells], strength: 'sure' });

describe('words come before ids', () => {
  it.each(['P3', 'what was B3', 'not B3', 'purple'])('"%s" resolved to B3 flips nothing', (words) => {
    expect(costs(heard('FlipIntent', { first: [words, 'B3'] }))).toBe(false);
  });

  it.each([
    [{ first: ['no B3', 'B3'] }, { kind: 'move', target: sure('B3'), lead: 'no' }],
    [{ first: ['B3 C4', 'B3'] }, { kind: 'move', target: sure('B3', 'C4') }],
    [
      { first: 'bravo three', second: 'C4' },
      { kind: 'move', target: sure('B3', 'C4') },
    ],
    [{ first: ['82', 'A2'] }, { kind: 'move', target: sure('A2') }],
    [{ first: "what's left" }, { kind: 'whatsLeft' }],
    [{ first: ['', 'B3'] }, { kind: 'wordless' }],
  ])('in a flip with %j', (values, meaning) => expect(heard('FlipIntent', values)).toMatchObject(meaning));
});

it.each(['cancel', 'Exit', 'never mind'])('"%s" is whole as the first and only slot of a flip', (words) => {
  expect(heard('FlipIntent', { first: words })).toEqual({ kind: 'stop' });
  expect(heard('FlipIntent', { first: '', second: words })).toEqual({ kind: 'stop', isGuess: true });
});

describe.each([...SUBJECTS.map(intentOf), 'UnheardOfIntent', 'constructor'])('%s', (intent) => {
  it('is read by its words, whatever it is for', () => {
    expect(heard(intent, { words: 'give up' })).toEqual({ kind: 'giveUp' });
    expect(heard(intent, { words: "don't give up" })).toEqual({ kind: 'dont' });
    expect(heard(intent, { words: 'I must feed the cat' })).toEqual({ kind: 'unknown' });
  });

  it('means nothing without them', () => {
    expect([heard(intent), heard(intent, { words: ['', 'giveUp_1'] })]).toEqual(Array(2).fill({ kind: 'wordless' }));
  });
});

describe('a fragment costs nothing', () => {
  it.each([
    ['FlipIntent', { first: '', second: 'bravo 4' }],
    ['FlipIntent', { first: 'A1', second: '', third: 'B4' }],
    ['FlipIntent', { first: 'bravo', second: 'three' }],
    ['FlipIntent', { first: 'give', second: 'up' }],
    ['FlipIntent', { first: 'hint' }],
    ['PeekIntent', { first: 'B3' }],
    ['StartGameIntent', { verb: 'start', difficulty: 'a hard game' }],
  ])('in %s with %j', (intent, values) => expect(costs(heard(intent, values))).toBe(false));

  it('and is no sure yes', () => {
    const pieces = { first: "I'm", second: 'sure' };
    expect(heard('FlipIntent', pieces, { expecting: 'yesOrNo' })).toEqual({ kind: 'yes', isGuess: true });
  });
});
