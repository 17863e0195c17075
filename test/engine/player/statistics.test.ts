import { describe, expect, it } from 'vitest';
import { rankedWin } from '../../../src/engine/game/result.ts';
import { PLAIN_FREE_THEMES, PLAIN_THEMES } from '../../../src/engine/game/themes.ts';
import { gamesIn, gamesWon, lossesIn, winRate, winsIn } from '../../../src/engine/player/account.ts';
import { ACHIEVEMENTS } from '../../../src/engine/player/achievement-catalogue.ts';
import { achievementPoints, listAchievements } from '../../../src/engine/player/achievements.ts';
import { bestIn, isDifficulty } from '../../../src/engine/player/leaderboard.ts';
import { NOON, Seat } from '../../support/seat.ts';

const unlockedBy = (seat) => seat.events.flatMap((event) => event.key ?? []);
const progress = (seat, key) => listAchievements(seat.account).find((one) => one.achievement.key === key);

describe('the account', () => {
  it('counts wins and every kind of loss', () => {
    const seat = new Seat();
    expect(winRate(seat.account)).toBe(0);
    seat.start().finish().start().finish();
    seat.start().flip('A1 B1').do('giveUp');
    seat.start({ difficulty: 'MEDIUM' }).flip('A1 B1').wait(999).do('look');
    seat.start().flip('A1 B1').start();
    expect(seat.account).toMatchObject({ gamesPlayed: 5, winStreak: 0, longestWinStreak: 2, pairsFound: 19 });
    expect([gamesWon(seat.account), winRate(seat.account)]).toEqual([2, 40]);
  });

  it('announces a first or strictly higher score as a personal best', () => {
    const seat = new Seat();
    const isBest = (seconds) => seat.start().wait(seconds).finish().happened.includes('personalBest');
    expect([70, 70, 80, 10].map(isBest)).toEqual([true, false, false, true]);
    expect(bestIn(seat.account, 'EASY')).toBe(1780);
  });

  it('keeps the other modes out of the classic figures', () => {
    const seat = new Seat().do('look');
    const { gamesPlayed, winStreak, pairsFound, classic, themesWon, hintCredits } = seat.account;
    for (const mode of ['MELEE', 'PARTY', 'TRIPLES', 'DAILY', 'PRACTICE', 'JOURNEY']) seat.start({ mode }).finish();
    seat.start({ mode: 'MELEE' }).do('giveUp').start({ mode: 'TRIPLES' }).do('giveUp');
    expect(seat.account).toMatchObject({
      ...{ gamesPlayed, winStreak, pairsFound, classic, themesWon, hintCredits },
      triplesBests: { EASY: 1640 },
      tallies: { MELEE: { played: 2, won: 1 } },
    });
    expect([lossesIn(seat.account.tallies.MELEE), seat.account.unlocked]).toEqual([1, {}]);
    expect([bestIn(seat.account, '2027-01-15'), bestIn(seat.account, '2027-01-16')]).toEqual([1780, null]);
  });

  it('ranks only wins against a clock', () => {
    const contestOf = (request) => rankedWin(new Seat().start(request).finish().player.lastResult)?.contest;
    const requests = [{}, { mode: 'DAILY' }, { relaxed: true }, { mode: 'TRIPLES' }, { mode: 'MELEE' }];
    expect(requests.map(contestOf)).toEqual(['EASY', '2027-01-15', undefined, undefined, undefined]);
    expect(['EASY', '2027-01-15'].map(isDifficulty)).toEqual([true, false]);
  });

  it('never gets the old name as a new one', () => {
    const seat = new Seat();
    for (let times = 0; times < 300; times += 1) {
      const before = seat.account.displayName;
      expect(seat.do('rename').account.displayName).not.toEqual(before);
    }
  });
});

describe('achievements', () => {
  it('cover all ten types, under keys that can be stored', () => {
    expect(new Set(ACHIEVEMENTS.map(({ requirement }) => requirement.type)).size).toBe(10);
    expect(new Set(ACHIEVEMENTS.map(({ key }) => key).filter((key) => /^\w+$/.test(key))).size).toBe(
      ACHIEVEMENTS.length,
    );
  });

  it('unlock once, with their points and their first time', () => {
    const seat = new Seat().start().finish();
    expect(unlockedBy(seat)).toEqual(['wins1', 'perfect', 'fast', 'run3', 'run5', 'recallE']);
    expect(unlockedBy(seat.wait(100).start().finish())).toEqual([]);
    expect([achievementPoints(seat.account), progress(seat, 'wins1').unlockedAt]).toEqual([225, NOON]);
  });

  it.each([
    ['fast', (seat) => seat.start().wait(29), true],
    ['fast', (seat) => seat.start().wait(30), false],
    ['fast', (seat) => seat.start({ relaxed: true }), false],
    ['wins1', (seat) => seat.start({ relaxed: true }), true],
    ['perfect', (seat) => seat.start().flip('A1 C1'), false],
    ['recallE', (seat) => seat.start().flip('A1 C1'), true],
    ['recallE', (seat) => seat.start().flip('A1 C1', 'B1 A2'), false],
    ['recallE', (seat) => seat.start().do('hint'), false],
    ['recallE', (seat) => seat.start({ difficulty: 'MEDIUM' }), false],
    ['run10', (seat) => seat.start({ difficulty: 'MEDIUM' }), true],
    ['pairs50', (seat) => seat.start({ difficulty: 'HARD' }).finish().start({ difficulty: 'MEDIUM' }), true],
  ])('%s, case %#', (key, opening, isUnlocked) => {
    expect(unlockedBy(opening(new Seat()).finish()).includes(key)).toBe(isUnlocked);
  });

  it('show progress, rounded down', () => {
    const seat = new Seat();
    for (const theme of ['food', 'food', 'flowers', 'animals']) seat.start({ theme }).wait(40).finish();
    const percents = ['world', 'tour', 'run10', 'pairs250', 'fast'].map((key) => progress(seat, key).percent);
    const threeOf = (themes) => Math.floor(300 / themes.length);
    expect(percents).toEqual([threeOf(PLAIN_FREE_THEMES), threeOf(PLAIN_THEMES), 80, 12, 0]);
  });

  it('make a World Traveler with the last of the plain free themes', () => {
    const seat = new Seat();
    const unlocked = PLAIN_FREE_THEMES.map(({ id }) => unlockedBy(seat.start({ theme: id }).finish()));
    expect(unlocked.findIndex((keys) => keys.includes('world'))).toBe(PLAIN_FREE_THEMES.length - 1);
  });

  it('are listed unlocked first, then by points', () => {
    const listed = listAchievements(new Seat().start().finish().account).map((one) => one.achievement.points);
    expect(listed.slice(0, 9)).toEqual([10, 10, 25, 30, 50, 100, 15, 15, 15]);
  });
});

it("counts a side mode's games apart from the main ones", () => {
  const { account } = new Seat().start().finish().start({ mode: 'TRIPLES' }).flip('A1').do('giveUp');
  expect(['CLASSIC', 'TRIPLES'].map((mode) => [gamesIn(account, mode), winsIn(account, mode)])).toEqual([
    [1, 1],
    [1, 0],
  ]);
});
