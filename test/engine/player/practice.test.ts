import { describe, expect, it } from 'vitest';
import { shuffledDealer } from '../../../src/engine/game/deal.ts';
import { afterReply } from '../../../src/engine/player/player.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { playByMemory } from '../../support/bots.ts';
import { Seat } from '../../support/seat.ts';

const gentle = (context = {}) => new Seat(context).prefer({ gentle: true });
const missing = (seat, times) => seat.flip(...Array(times).fill('A1 C1'));

describe('practice', () => {
  it('has no clock, no score and no end of hints', () => {
    const seat = new Seat().start({ pairs: 3 });
    for (let hints = 0; hints < 50; hints += 1) seat.do('hint');
    expect(seat.game).toMatchObject({ seconds: null, hints: { used: 50, isUnlimited: true } });
    expect([seat.player.game.hints.given.length, seat.account.hintCredits]).toEqual([3, 1]);
    expect(seat.finish().game).toMatchObject({ runningScore: 0, ending: { kind: 'cleared', stars: null } });
  });

  it('keeps the fewest turns of each board, and announces fewer', () => {
    const seat = new Seat();
    const isBest = (misses) =>
      missing(seat.start({ pairs: 4 }), misses)
        .finish()
        .happened.includes('personalBest');
    expect([2, 3, 2, 1].map(isBest)).toEqual([false, false, false, true]);
    expect(seat.start({ pairs: 3 }).finish().start({ pairs: 6 }).do('giveUp').account.fewestTurns).toEqual({
      3: 3,
      4: 5,
    });
  });
});

describe('gentle play', () => {
  it('deals the board that it has reached, unless a difficulty is named', () => {
    const seat = new Seat().start({ pairs: 32 }).prefer({ gentle: true });
    expect(seat.start().game).toMatchObject({ mode: 'PRACTICE', columns: 3, rows: 2, isNumbered: true });
    expect(seat.start({ pairs: 8 }).start({ difficulty: 'EASY' }).game.mode).toBe('CLASSIC');
    expect(seat.start({ theme: 'food' }).game).toMatchObject({ mode: 'PRACTICE', rows: 4, isNumbered: false });
  });

  it('offers the next board after two quick wins in a row', () => {
    const seat = gentle();
    const offerAfter = (misses) => missing(seat.start(), misses).finish().view.nextGame().why;
    expect([1, 2, 1, 0].map(offerAfter)).toEqual(['again', 'again', 'again', 'bigger']);
    expect(seat.start(seat.view.nextGame().request).game).toMatchObject({ columns: 4, rows: 2 });
    expect(seat.finish().view.nextGame().why).toBe('again');
  });

  it('offers the board before after more than four turns a pair, where there is one', () => {
    const offerAfter = (pairs, misses) => missing(gentle().start({ pairs }), misses).finish().view.nextGame();
    expect(offerAfter(4, 13)).toMatchObject({ why: 'smaller', request: { grid: { columns: 3, rows: 2 } } });
    expect([offerAfter(4, 12).why, offerAfter(3, 20).why]).toEqual(['again', 'again']);
  });

  it('knows a card whose twin was shown in an earlier turn, and counts misses in a row', () => {
    const seat = gentle().start();
    const isFamiliar = (cell) => Boolean(seat.flip(cell).events[0].isFamiliar);
    expect(['A1', 'C1', 'A1', 'B2', 'B1', 'C1'].map(isFamiliar)).toEqual([false, false, false, false, true, false]);
    expect([seat.game.missesInARow, seat.flip('A1 B1').game.missesInARow]).toEqual([3, 0]);
  });

  it('lets a player who remembers two cards win the first game in a median of at most 12 flips', () => {
    const random = seededRandom(1);
    const firstGame = () => gentle({ dealer: shuffledDealer(random) }).start().player.game;
    const flips = Array.from({ length: 1001 }, () => 2 * playByMemory(firstGame(), 2, random).turns);
    expect(flips.sort((a, b) => a - b)[500]).toBeLessThanOrEqual(12);
  });
});

describe('offers', () => {
  it('name the next difficulty after every third classic win with few slips', () => {
    const seat = new Seat();
    const offerAfter = (misses) => missing(seat.start(), misses).finish().view.nextGame().why;
    expect([0, 0, 6, 0, 0, 5].map(offerAfter)).toEqual(['again', 'again', 'again', 'again', 'again', 'harder']);
    expect(seat.view.nextGame().request).toEqual({ again: true, difficulty: 'MEDIUM' });
  });

  it('have a smaller game for someone who keeps slipping', () => {
    const seat = missing(new Seat().start({ theme: 'food' }), 6);
    expect([seat.game.isStruggling, missing(seat, 1).game.isStruggling]).toEqual([false, true]);
    expect(seat.start(seat.view.smallerGame()).game).toMatchObject({ mode: 'PRACTICE', rows: 3, theme: 'food' });
    expect(seat.start({ pairs: 3 }).view.smallerGame()).toBeNull();
  });
});

it('a tip is kept once it has been told', () => {
  const player = afterReply(afterReply(new Seat().player, { told: ['journey'] }), { told: ['slip', 'stars'] });
  expect(afterReply(player, {}).told).toEqual(['slip', 'journey']);
});
