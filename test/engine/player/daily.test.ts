import { describe, expect, it } from 'vitest';
import { findEvent } from '../../../src/engine/events.ts';
import { shuffledDealer } from '../../../src/engine/game/deal.ts';
import { rankedWin } from '../../../src/engine/game/result.ts';
import { dealDaily } from '../../../src/engine/game/week.ts';
import { needsDailyDeal } from '../../../src/engine/player/start.ts';
import { seededRandom, shuffle } from '../../../src/engine/random.ts';
import { playPerfectly } from '../../support/bots.ts';
import { DAY, MONDAY, Seat } from '../../support/seat.ts';

const DAILY = { mode: 'DAILY' };
const HOUR = 3600;

function afterDays(count) {
  const seat = new Seat();
  for (let day = 0; day < count; day += 1)
    seat
      .wait(day && DAY)
      .start(DAILY)
      .finish();
  return seat;
}

describe('the same luck', () => {
  const dailyDeal = dealDaily(shuffledDealer(seededRandom(5)), MONDAY);
  const attempt = () => new Seat({ dailyDeal }).start(DAILY);
  const latest = (seat) => seat.game.lastFlips.at(-1).card;

  it.each([1, 2, 3])('gives the n-th new card wherever it is turned (path %i)', (seed) => {
    const seat = attempt();
    const met = shuffle(seat.game.hidden, seededRandom(seed)).map((cell) => latest(seat.flip(cell)));
    expect(met).toEqual(dailyDeal.cards);
  });

  it('leaves a card where it was met', () => {
    const seat = attempt().flip('D4 B2', 'C3');
    expect(latest(seat.flip('D4'))).toBe(dailyDeal.cards[0]);
    expect(playPerfectly(attempt()).player.lastResult).toMatchObject({ ending: { kind: 'won' }, slips: { count: 0 } });
  });

  it('moves no card that was heard, when it is corrected to a new cell', () => {
    const seat = attempt().flip('C1').correct('D4');
    expect([latest(seat), latest(seat.flip('C1'))]).toEqual([dailyDeal.cards[1], dailyDeal.cards[0]]);
  });
});

describe('a correction', () => {
  const attempt = () => new Seat().start(DAILY).flip('A1 B1');

  it('of a missed turn gains nothing over playing that turn again', () => {
    const dailyDeal = { kind: 'plain', theme: 'animals', cards: [1, 2, 1, 3, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8] };
    const missed = () => new Seat({ dailyDeal }).start(DAILY).flip('A1 B1', 'C1 D1');
    const tally = ({ player: { game } }) => [game.turns, game.streak, game.slips.count, game.board];
    expect(tally(missed().correct('A1'))).toEqual(tally(missed().flip('C1 A1')));
  });

  it('of a first card costs a turn and the streak', () => {
    expect(attempt().flip('C1').correct('D1').game).toMatchObject({ turns: 2, streak: 0, faceUp: [{ cell: 'D1' }] });
  });
});

describe('the run of days', () => {
  it('grows with each day finished, and earns achievements at 3, 7 and 30', () => {
    const unlocked = (days) => Object.keys(afterDays(days).account.unlocked).join();
    expect([2, 3, 7, 30].map(unlocked)).toEqual(['', 'day3', 'day3,day7', 'day3,day7,day30']);
    expect(afterDays(4).wait(DAY).view.dailyRun).toBe(4);
  });

  it('is broken by a day given up or missed, and that is told once', () => {
    const seat = afterDays(3).wait(DAY).start(DAILY).do('giveUp').wait(DAY);
    expect(seat.view.dailyRun).toBe(0);
    expect(findEvent(seat.do('look').events, 'runBroken')).toEqual({ type: 'runBroken', length: 3 });
    expect([seat.do('look').events, seat.start(DAILY).finish().view.dailyRun]).toEqual([[], 1]);
  });

  it('counts an attempt for the day on which it began', () => {
    const seat = afterDays(2).wait(DAY).start(DAILY).flip('A1').do('pause').wait(DAY);
    expect(seat.do('look').happened).not.toContain('runBroken');
    expect(seat.finish().start(DAILY).finish().view.dailyRun).toBe(4);
  });

  it("is mended for five credits, before today's challenge or after it", () => {
    const before = afterDays(6)
      .wait(2 * DAY)
      .do('look');
    expect([before.view.mendableRun, before.account.hintCredits]).toEqual([6, 11]);
    expect(before.do('mendRun').events).toEqual([{ type: 'runMended', length: 6 }]);
    expect([before.do('mendRun').refusal, before.account.hintCredits]).toEqual(['nothingToMend', 6]);
    expect(before.start(DAILY).finish().view.dailyRun).toBe(7);

    const after = afterDays(6)
      .wait(2 * DAY)
      .start(DAILY)
      .finish()
      .do('mendRun');
    expect([after.happened, after.view.dailyRun]).toEqual([['runMended', 'achievementUnlocked'], 7]);
  });

  it.each([
    [6, 3, 'nothingToMend'],
    [2, 2, 'tooFewCredits'],
  ])('of %i cannot be mended %i days on', (length, days, reason) => {
    const seat = afterDays(length)
      .wait(days * DAY)
      .do('mendRun');
    expect([seat.refusal, seat.view.mendableRun]).toEqual([reason, null]);
  });

  it('takes the credits back from a game that had borrowed them', () => {
    const seat = afterDays(3)
      .wait(2 * DAY)
      .start();
    expect([seat.game.hints.left, seat.do('mendRun').game.hints.left, seat.account.hintCredits]).toEqual([6, 3, 0]);
  });
});

describe("a day's board", () => {
  const closed = (seat) => findEvent(seat.do('look').events, 'dailyClosed');

  it('is told of once, at the first daily visit after its date has ended everywhere', () => {
    const seat = afterDays(1)
      .wait(23 * HOUR)
      .start(DAILY)
      .finish();
    expect(closed(seat)).toBeUndefined();
    expect(closed(seat.wait(HOUR))).toBeUndefined();
    expect(closed(seat.wait(20 * HOUR))).toEqual({ type: 'dailyClosed', day: '2027-01-15', score: 1780 });
    expect([closed(seat), closed(seat.wait(DAY))?.day]).toEqual([undefined, '2027-01-16']);
  });

  it('takes no attempt that was overheard, though the run counts it', () => {
    const seat = new Seat({ isFirstDaily: false }).start(DAILY).finish();
    expect([rankedWin(seat.player.lastResult), seat.view.dailyRun]).toEqual([null, 1]);
    expect(closed(seat.wait(2 * DAY))).toBeUndefined();
  });

  it('is fetched only for an attempt that may begin', () => {
    const needs = ({ player }, request) => needsDailyDeal(player, { type: 'start', request }, '2027-01-15');
    expect([needs(new Seat(), DAILY), needs(new Seat(), {}), needs(afterDays(1), DAILY)]).toEqual([true, false, false]);
  });
});

describe('dates reckoned before the time zone is known', () => {
  const mondayEvening = () => new Seat({ now: Date.parse('2027-01-18T19:00-08:00') }).start(DAILY);
  const nextMorning = (seat) =>
    seat
      .wait(14 * HOUR)
      .with({ timeZone: 'America/Los_Angeles' })
      .do('look');

  it('pay Los Angeles its Tuesday, but give it no second attempt at the deal that it has had', () => {
    const seat = nextMorning(mondayEvening().finish());
    expect(seat.events).toEqual([{ type: 'rewardPaid', credits: 1, run: 2 }]);
    expect(seat.start(DAILY).refusal).toBe('dailyPlayed');
  });

  it('leave an attempt in hand on the board of its deal', () => {
    const seat = mondayEvening().flip('A1').with({ timeZone: 'America/Los_Angeles' }).start(DAILY);
    expect([seat.view.today, seat.happened]).toEqual(['2027-01-18', ['dailyResumed']]);
    expect(rankedWin(seat.finish().player.lastResult).contest).toBe('2027-01-19');
  });

  it("are those of the locale's usual zone", () => {
    const seat = new Seat({ now: Date.parse('2027-01-18T19:00-08:00'), usualTimeZone: 'America/Chicago' });
    expect(seat.start(DAILY).game.day).toBe('2027-01-18');
  });

  it('do not pay Tokyo one day twice', () => {
    const seat = new Seat({ now: Date.parse('2027-01-19T08:00+09:00') }).do('look');
    seat.wait(2 * HOUR).with({ timeZone: 'Asia/Tokyo' });
    expect(seat.do('look').events).toEqual([]);
  });
});
