import { describe, expect, it } from 'vitest';
import { viewPlayer } from '../../../src/engine/player/player-view.ts';
import { needsDailyDeal } from '../../../src/engine/player/start.ts';
import { DAY, Seat } from '../../support/seat.ts';

const notes = (seat) => seat.events.at(-1).notes;

describe('starting', () => {
  it.each([
    [{}, 'EASY', []],
    [{ size: 6 }, 'MEDIUM', []],
    [{ size: 8 }, 'HARD', []],
    [{ size: 5 }, 'MEDIUM', ['oddSize']],
    [{ grid: { columns: 10, rows: 10 } }, 'MEDIUM', ['oddSize']],
    [{ size: 8, difficulty: 'EASY' }, 'EASY', []],
  ])('%j deals %s', (request, difficulty, told) => {
    const seat = new Seat().start(request);
    expect([seat.game.difficulty, notes(seat)]).toEqual([difficulty, told]);
  });

  it('counts a replaced game as a loss in its own mode, unless it was untouched', () => {
    expect(new Seat().start().start().account.gamesPlayed).toBe(0);
    expect(new Seat().start().do('hint').start().account.gamesPlayed).toBe(1);
    const { account } = new Seat().start({ mode: 'MELEE' }).flip('A1').start();
    expect([account.gamesPlayed, account.tallies.MELEE]).toEqual([0, { played: 1, won: 0, drawn: 0 }]);
  });

  it.each([
    ['otherMode', {}, undefined],
    ['otherMode', { mode: 'PARTY' }, 'gameInProgress'],
    ['flipped', {}, 'gameInProgress'],
    ['none', { mode: 'PARTY' }, undefined],
  ])('guarded by %s, %j over a game with flips gives %s', (guard, request, refusal) => {
    expect(new Seat().start().flip('A1').start(request, guard).refusal).toBe(refusal);
    expect(new Seat().start().start(request, guard).refusal).toBeUndefined();
  });

  it('plays again in the same way', () => {
    const seat = new Seat()
      .start({ mode: 'PARTY', players: 4, difficulty: 'HARD', theme: 'food' })
      .do('giveUp')
      .start({ again: true });
    expect(seat.game).toMatchObject({
      mode: 'PARTY',
      difficulty: 'HARD',
      theme: 'food',
      standings: { pairs: [0, 0, 0, 0] },
    });
    expect(seat.start({ mode: 'MELEE', opponent: 'GRANDMASTER' }).start({ again: true }).game.opponent.style).toBe(
      'GRANDMASTER',
    );
    expect(new Seat().start({ again: true }).game.mode).toBe('CLASSIC');
  });

  it.each([1, 7])('refuses a party of %i', (players) => {
    expect(new Seat().start({ mode: 'PARTY', players }).refusal).toBe('partySize');
  });
});

describe('the theme', () => {
  const preferring = (theme, premium = 'locked') => new Seat({ premium }).do({ type: 'preferTheme', theme });

  it('is the one named, whatever is preferred', () => {
    expect(preferring('food').start({ theme: 'flowers' }).game.theme).toBe('flowers');
  });

  it('falls back to the preferred one when unknown', () => {
    const seat = preferring('food').start({ theme: null });
    expect([seat.game.theme, notes(seat)]).toEqual(['food', ['unknownTheme']]);
    expect(preferring(null).refusal).toBe('unknownTheme');
  });

  it('holds through an outage, and falls back to Animals once the subscription lapses', () => {
    expect(preferring('space', 'owned').with({ premium: 'unknown' }).start().game.theme).toBe('space');
    const lapsed = preferring('space', 'owned').with({ premium: 'locked' }).start();
    expect([lapsed.game.theme, notes(lapsed)]).toEqual(['animals', ['themeLapsed']]);
  });

  it('is offered when locked, but not again on the day of a no', () => {
    const ask = (seat) => seat.start({ theme: 'ocean' }).happened.at(-1);
    const seat = new Seat({ mayOffer: true });
    expect([ask(seat), ask(seat.do('declineOffer')), ask(seat.wait(DAY))]).toEqual([
      'subscriptionOffered',
      'refused',
      'subscriptionOffered',
    ]);
    expect(preferring('ocean').refusal).toBe('themeLocked');
  });

  it('is simply unknown where it cannot be sold', () => {
    expect(notes(new Seat({ premium: 'hidden' }).start({ theme: 'ocean' }))).toEqual(['unknownTheme']);
  });
});

describe('the daily challenge', () => {
  const DAILY = { mode: 'DAILY' };

  it('allows one attempt a date, which can be resumed', () => {
    const seat = new Seat().start(DAILY).flip('A1').start(DAILY);
    expect([seat.happened, seat.game.hasFlips]).toEqual([['dailyResumed'], true]);
    expect(seat.finish().start(DAILY).refusal).toBe('dailyPlayed');
    expect(viewPlayer(seat.player, seat.context).isDailyOpen).toBe(false);
    expect(seat.wait(DAY).start(DAILY).game).toMatchObject({ ending: null, day: '2027-01-16' });
  });

  it('is forfeited by leaving after a flip, and not before', () => {
    expect(new Seat().start(DAILY).start().start(DAILY).game.mode).toBe('DAILY');
    expect(new Seat().start(DAILY).flip('A1').start().start(DAILY).refusal).toBe('dailyPlayed');
  });

  it('belongs to the date on which it began', () => {
    const seat = new Seat()
      .start(DAILY)
      .flip('A1')
      .do('pause')
      .wait(0.75 * DAY);
    expect(seat.start(DAILY, 'otherMode').refusal).toBe('gameInProgress');
    expect(seat.finish().account.lastDaily).toEqual({ day: '2027-01-15', score: 1780 });
    expect(seat.start({ again: true }).game.day).toBe('2027-01-16');
  });

  it('gives no second attempt by travelling west', () => {
    const seat = new Seat({ timeZone: 'Pacific/Auckland' }).start(DAILY).finish();
    expect(seat.with({ timeZone: 'America/Los_Angeles' }).start(DAILY).refusal).toBe('dailyPlayed');
  });

  it('is followed by a classic game, which needs no stored deal', () => {
    const seat = new Seat().start(DAILY).finish();
    expect(needsDailyDeal(seat.player, { type: 'start', request: { again: true } }, '2027-01-15')).toBe(false);
    expect(seat.start({ again: true }).game.mode).toBe('CLASSIC');
  });

  it.each([{ difficulty: 'HARD' }, { theme: 'food' }, { relaxed: true }])('refuses %j', (change) => {
    expect(new Seat().start({ ...DAILY, ...change }).refusal).toBe('dailyIsFixed');
  });
});
