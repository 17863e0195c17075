import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CONFIRMED, traitsOf } from '../../src/hearing/meaning.ts';
import { expand } from '../../src/hearing/patterns.ts';
import { readWords } from '../../src/hearing/reader.ts';
import { ideasSaid } from '../../src/hearing/scoring/ideas.ts';
import { utteranceOf } from '../../src/hearing/utterance.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { costs, hear, MID_GAME } from './listener.ts';

const wish = (request, more = {}) => ({ kind: 'start', request, firmness: 'wish', ...more });
const order = (request) => ({ kind: 'start', request, firmness: 'order' });

describe('a game that is asked for', () => {
  it.each([
    ['new game', order({})],
    ['please start a relaxed hard game with flowers', order({ difficulty: 'HARD', theme: 'flowers', relaxed: true })],
    ['start a hard game with no time limit', order({ difficulty: 'HARD', relaxed: true })],
    ['start a hard game with robots', order({ difficulty: 'HARD', theme: null })],
    ['start a game size five', order({ size: 5 })],
    ['start a nine player game', order({ players: 9 })],
    ['can I start a hard game', wish({ difficulty: 'HARD' })],
    ['can I play with flowers', wish({ theme: 'flowers' })],
    ['can you play too', wish({ mode: 'MELEE' })],
    ['play again with flowers', wish({ again: true, theme: 'flowers' })],
    ['play again on hard', wish({ again: true, difficulty: 'HARD' })],
    ['play 8 x 8', wish({ grid: { columns: 8, rows: 8 } })],
    ['four by three', wish({ grid: { columns: 4, rows: 3 } })],
    ['play with twenty one pairs', wish({ pairs: 21 })],
    ['play with 99999999999999999999 pairs', wish({ pairs: 9999 })],
    ['the 3rd level', wish({ mode: 'JOURNEY', level: 3 })],
    ['next level', wish({ mode: 'JOURNEY' })],
    ['play with Xavier, Yuki and Zed', wish({ mode: 'PARTY', players: 3, names: ['Xavier', 'Yuki', 'Zed'] })],
    [
      'Play with Ann Bob Cat Dan and Eve',
      wish({ mode: 'PARTY', players: 5, names: ['Ann', 'Bob', 'Cat', 'Dan', 'Eve'] }),
    ],
    ['yes, but make it hard', wish({ difficulty: 'HARD' }, { opening: 'yes' })],
    ['no, the daily challenge', wish({ mode: 'DAILY' }, { opening: 'no' })],
    ['start an impossible game', { kind: 'start', request: {}, firmness: 'unclear' }],
  ])('"%s"', (said, meaning) => expect(hear(said, meaning.opening && 'yesOrNo')).toEqual(meaning));
});

describe('a sure reading', () => {
  it.each([
    ['no time limit', { kind: 'stopClock' }],
    ['give me 1 hint', { kind: 'hint' }],
    ['Okay, HINT!', { kind: 'hint' }],
    ['I give up', { kind: 'despair' }],
    ['no wait', { kind: 'wait' }],
    ['not C1', { kind: 'dont' }],
    ['tell me more', { kind: 'more' }],
    ['how much does it cost', { kind: 'price' }],
    ['what is the theme pass', { kind: 'whatCanIBuy' }],
    ['always play hard', { kind: 'preferDifficulty', difficulty: 'HARD' }],
    ['always use robots', { kind: 'preferTheme', theme: null }],
    ['what’s left in the first row', { kind: 'whatsLeft', line: 1 }],
    ["what's left in the 2nd column", { kind: 'whatsLeft', line: 'B' }],
    ["what's left in row nine", { kind: 'whatsLeft', line: null }],
    ['what was B3', { kind: 'whatWas', place: 'B3' }],
    ['what was top left', { kind: 'whatWas', place: 'topLeft' }],
    ['what was three', { kind: 'whatWas', place: 3 }],
    ['is card one matched', { kind: 'whatWas', place: 1 }],
    ["what's left in the bottom row", { kind: 'whatsLeft', line: 'lastRow' }],
    ["what's left in the last column", { kind: 'whatsLeft', line: 'lastColumn' }],
    ["what's left in the left column", { kind: 'whatsLeft', line: 'A' }],
    ['what was card five', { kind: 'whatWas', place: 5 }],
    ['what is total recall', { kind: 'explainAchievement', key: 'recallE' }],
    ['what is a bonus hint', { kind: 'explain', term: 'bonusHint' }],
    ['what is Hat Trick', { kind: 'explainAchievement', key: 'run3' }],
    ['join club 0 2 3 4 5 6 7 8', { kind: 'joinClub', digits: '02345678' }],
    ['join club twelve thirty four fifty six oh eight', { kind: 'joinClub', digits: '12345608' }],
    ['join club', { kind: 'joinClub', digits: '' }],
    ['call Able Badger Grandma', { kind: 'nickname', member: { adjective: 0, creature: 4 }, who: { name: 'Grandma' } }],
    ['this is the first player', { kind: 'firstPlayer' }],
  ])('"%s"', (said, meaning) => expect(hear(said)).toEqual(meaning));
});

describe('a name', () => {
  it.each([
    ['this is Zbigniew', { name: 'Zbigniew' }],
    ['call me Mary Ann.', { name: 'Mary Ann' }],
    ['call me <b>Sam</b>', { name: '<b>Sam</b>' }],
    ['call me Tom & Jerry', { name: 'Tom & Jerry' }],
    ['this is <break/>', { name: '<break/>' }],
    ['call me __proto__', { name: '__proto__' }],
    ['this is hint', { fault: 'gameWord' }],
    ['call me bravo three', { fault: 'gameWord' }],
    [`call me ${'z'.repeat(20)}`, { name: 'z'.repeat(20) }],
    [`call me ${'z'.repeat(21)}`, { fault: 'tooLong' }],
    ['add a player', { fault: 'missing' }],
  ])('in "%s"', (said, who) => expect(hear(said).who).toEqual(who));

  it.each([
    'this is tough',
    'this is too big',
    'call me a cab',
    'call me tomorrow',
    'call me back',
    "I'm tired",
    'remove milk from my list',
  ])('is not in "%s"', (said) => expect(hear(said).who).toBeUndefined());
});

it('reads words by what the open question waits for', () => {
  expect(hear('Zed', 'name')).toEqual({ kind: 'namePlayer', who: { name: 'Zed' } });
  expect(hear('Charlie', 'name')).toEqual({ kind: 'namePlayer', who: { name: 'Charlie' } });
  expect(hear('stop', 'name')).toEqual({ kind: 'stop' });
  expect(hear('Zed')).toEqual({ kind: 'unknown' });
  expect(hear('82', 'digits')).toEqual({ kind: 'joinClub', digits: '82' });
  expect(hear('four', 'digits')).toEqual({ kind: 'joinClub', digits: '4' });
  expect(hear('82').kind).toBe('move');
});

it.each([
  'maybe yes',
  'I think yes',
  'are you sure',
  'is that correct',
  'yes or no',
  'yes no',
  'yes wait',
  'can you confirm',
  "I'm not sure",
])('"%s" is no sure yes', (said) => expect(hear(said, 'yesOrNo')).not.toEqual({ kind: 'yes' }));

it.each([
  'cancel the game',
  'I want to give up',
  'I would give up',
  'should I stop the clock',
  'good hint',
  'thanks for that hint',
  'was that a hint',
  'no give up',
  'I forgot B3',
  'he said to start a hard game',
])('"%s" costs nothing unasked', (said) => expect(costs(hear(said))).toBe(false));

it('never takes a costly order with a negator before it for that order', () => {
  const orders = CONFIRMED.filter((kind) => traitsOf(kind).stake !== 'comfort').flatMap((kind) =>
    ENGLISH.examples.phrasings[kind].map((pattern) => expand(pattern)[0]),
  );
  const said = ["don't", 'never', 'no', "I don't want to"].flatMap((not) =>
    [...orders, 'start a hard game'].map((one) => `${not} ${one}`),
  );
  expect(said.filter((one) => costs(hear(one)))).toEqual([]);
});

describe('the policy', () => {
  it.each([
    ['speak slower', { kind: 'slower' }],
    ['could you speak slower please', { kind: 'slower' }],
    ['you speak much too fast for me', { kind: 'slower', isGuess: true }],
    ['hurry up', { kind: 'faster', isGuess: true }],
    ['go to bed', { kind: 'unknown' }],
    ["okay I'll call you dad", { kind: 'unknown' }],
    ['we might sail across the ocean', { kind: 'unknown' }],
    ['read the leaderboard aloud', { kind: 'leaderboard', isGuess: true }],
  ])('in mid-game, decides "%s"', (said, meaning) => expect(hear(said, MID_GAME)).toEqual(meaning));

  it('takes a theme alone for a wish only where it would lose no game', () => {
    expect(hear('flowers', MID_GAME)).toEqual({ kind: 'unknown' });
    expect(hear('flowers', { expecting: 'yesOrNo', board: 'none' })).toEqual(wish({ theme: 'flowers' }));
  });
});

it('likens a long word to the one that it misspells', () => {
  expect(hear('show my acheivements').kind).toBe('achievements');
});

it('gives a meaning for any text, and none for text that is too long', () => {
  const words = fc.constantFrom(
    'yes',
    'no',
    'constructor',
    '__proto__',
    '{theme}',
    '(',
    '|',
    'hint',
    'call me',
    '1',
    'by',
    '&',
    'ß',
    '🙂',
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(words).map((some) => some.join(' ')),
  );
  fc.assert(
    fc.property(text, (said) => typeof readWords(said, ENGLISH).kind === 'string'),
    { seed: 1, numRuns: 200 },
  );
  expect(hear('hint '.repeat(1000))).toEqual({ kind: 'unknown' });
});

it("takes another language's accents, compounds and clitics from its data", () => {
  const wordForms = {
    ...ENGLISH.wordForms,
    letters: 'ue>u',
    compoundEnds: 'spiel',
    endings: ['melo, lo', 'e, ir'],
    synonyms: [],
  };
  const ear = { ...ENGLISH, wordForms };
  const ideasIn = (text) => ideasSaid(utteranceOf(text, ear).words, ear).map(({ value }) => value);
  expect(utteranceOf('Tierspiel, groß: zurück zurueck', ear).words).toEqual([
    'tier',
    'spiel',
    'gross',
    'zuruck',
    'zuruck',
  ]);
  expect(ideasIn('¿Repítelo? repítemelo repite')).toEqual(['repit', 'repit', 'repit']);
});
