import { describe, expect, it } from 'vitest';
import { progressIn } from '../../../src/engine/player/recall.ts';
import { DAY, Seat } from '../../support/seat.ts';

const counted = (seat) => seat.account.recall.map(({ taken, slips }) => [taken, slips]);
const practice = () => new Seat().start({ pairs: 4 });

describe('a chance', () => {
  it.each([
    ['a match with a card shown before', ['A1 C1', 'B1 A1'], [[1, 0]]],
    ['the same, a card at a time', ['A1 C1', 'B1', 'A1'], [[1, 0]]],
    ['a slip', ['A1 C1', 'B1 A2'], [[0, 1]]],
    ['no lucky match', ['A1 B1', 'C1', 'D1'], []],
    ['no first look', ['A1 C1', 'A2 C2'], []],
  ])('is %s', (_, breaths, weeks) => expect(counted(practice().flip(...breaths))).toEqual(weeks));

  it('is any match on a board that was heard first', () => {
    expect(counted(new Seat().start({ pairs: 4, heardFirst: true }).flip('A1 B1'))).toEqual([[1, 0]]);
  });

  it('is no pair that a hint gave away', () => {
    expect(counted(practice().flip('A1 C1', 'B1').do('hint').flip('A1'))).toEqual([]);
  });

  it('is no slip that was misheard, nor a card first shown in the corrected turn', () => {
    expect(counted(practice().flip('A1 C1', 'B1 A2').correct('A1'))).toEqual([[1, 0]]);
    expect(counted(practice().flip('A1 C1').correct('B1'))).toEqual([]);
  });

  it('is not counted in a game that counts no slips', () => {
    expect(counted(new Seat().start({ players: 2, mode: 'PARTY' }).flip('A1 C1', 'B1 A1'))).toEqual([]);
  });
});

it('keeps the last eight weeks played, each from its Monday', () => {
  const seat = new Seat();
  for (let game = 0; game < 10; game += 1)
    seat
      .wait(14 * DAY)
      .start({ pairs: 4 })
      .flip('A1 C1', 'B1 A1');
  expect(seat.account.recall).toHaveLength(8);
  expect(seat.account.recall.at(-1)).toEqual({ monday: '2027-05-31', taken: 1, slips: 0, groups: 4 });
});

describe('progress', () => {
  const week = (monday, taken, slips, pairs = 8) => ({ monday, taken, slips, groups: (taken + slips) * pairs });
  const progress = (earlier, current) =>
    progressIn([week('2027-01-04', ...earlier), week('2027-01-11', ...current)], '2027-01-17');

  it.each([
    [[10, 10], [20, 10], { kind: 'compared', percent: 66, earlierPercent: 50, trend: 'better', boardsGrew: false }],
    [[10, 10], [51, 49], { trend: 'level' }],
    [[10, 10], [8, 12, 18], { trend: 'worse', boardsGrew: true }],
    [[10, 10], [10, 9], { kind: 'tooSoon', percent: 52, games: 1, needsAnotherWeek: false }],
    [[10, 10], [0, 0], { kind: 'tooSoon', percent: null, games: 3, needsAnotherWeek: false }],
    [[10, 9], [30, 0], { kind: 'tooSoon', games: 0, needsAnotherWeek: true }],
    [[0, 0], [3, 1], { kind: 'tooSoon', percent: 75, games: 2, needsAnotherWeek: true }],
  ])('from %j to %j is %j', (earlier, current, told) => expect(progress(earlier, current)).toMatchObject(told));
});

describe('the quickest wins', () => {
  it('keep the best time and the fewest turns apart, and leave relaxed games out', () => {
    const seat = new Seat().start().wait(40).flip('A1 C1').finish();
    seat.start().wait(70).finish();
    seat.start({ difficulty: 'MEDIUM', relaxed: true }).finish();
    expect(seat.account.quickest).toEqual({
      EASY: { seconds: 40, turns: 8, isPartial: false },
      MEDIUM: null,
      HARD: null,
    });
  });

  it('are partial for good where a win came before they were kept', () => {
    const seat = new Seat().start().finish();
    seat.player = { ...seat.player, account: { ...seat.account, quickest: new Seat().account.quickest } };
    expect(seat.start().finish().start().finish().account.quickest.EASY.isPartial).toBe(true);
  });
});
