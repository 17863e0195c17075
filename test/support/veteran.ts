import { groupCount } from '../../src/engine/game/board.ts';
import { byDifficulty } from '../../src/engine/game/difficulty.ts';
import { PRACTICE_GRIDS } from '../../src/engine/game/layouts.ts';
import { LEVELS } from '../../src/engine/game/levels.ts';
import { THEMES, themeById } from '../../src/engine/game/themes.ts';
import { LANGUAGE_IDS } from '../../src/engine/game/words.ts';
import { ACHIEVEMENTS } from '../../src/engine/player/achievement-catalogue.ts';
import { TIPS } from '../../src/engine/player/player.ts';
import { NOON, Seat } from './seat.ts';

/** The fullest item that ordinary play makes: everything unlocked, late in a hard game, with slips and hints. */
export function veteranFile() {
  const seat = new Seat({
    premium: 'owned',
    timeZone: 'America/Argentina/Buenos_Aires',
    newGameId: 'mjk0a1b2c3d4e5f6',
  });
  const slipUp = () => seat.flip('A1 C1', 'A1 C1', 'B1 D1', 'B1 C1');
  seat.start({ difficulty: 'HARD', theme: 'dinosaurs' });
  slipUp().finish();
  const tally = { played: 1200, won: 640, drawn: 110 };
  const account = {
    ...seat.account,
    gamesPlayed: 12_000,
    pairsFound: 250_000,
    hintCredits: 900,
    classic: byDifficulty(() => ({ wins: 3000, best: 3210, longestStreak: 14 })),
    quickest: byDifficulty(() => ({ seconds: 100, turns: 50, isPartial: true })),
    recall: ['11-23', '11-30', '12-07', '12-14', '12-21', '12-28']
      .map((day) => `2026-${day}`)
      .concat('2027-01-04', '2027-01-11')
      .map((monday) => ({ monday, taken: 1200, slips: 600, groups: 40_000 })),
    themesWon: THEMES.map((theme) => theme.id),
    unlocked: Object.fromEntries(ACHIEVEMENTS.map(({ key }) => [key, NOON])),
    tallies: { MELEE: tally, PARTY: tally, TRIPLES: tally, DAILY: tally, PRACTICE: tally, JOURNEY: tally },
    triplesBests: byDifficulty(() => 2345),
    lastDaily: { day: '2027-01-15', score: 1234 },
    dailyRun: { length: 1, lastDay: '2027-01-15' },
    brokenRun: { length: 365, lastDay: '2027-01-13' },
    longestDailyRun: 365,
    unplaced: ['2027-01-14', '2027-01-15'].map((day) => ({ day, score: 1234 })),
    journey: LEVELS.map(() => 3),
    fewestTurns: Object.fromEntries(PRACTICE_GRIDS.map((layout) => [groupCount(layout), 100])),
    words: Object.fromEntries(LANGUAGE_IDS.map((id) => [id, themeById('words').cards.map((card) => card.id)])),
    quickWins: { pairs: 32, count: 10 },
  };
  seat.player = { ...seat.player, account, told: TIPS, offerDeclinedOn: '2027-01-01' };
  seat.start({ again: true }).do('hint').do('hint').do('hint').do('hint');
  slipUp();
  while (seat.game.groupsLeft > 2) seat.wait(2).flip(seat.game.hidden.slice(0, 2).join(' '));
  return {
    player: seat.player,
    generation: '0a1b2c3d',
    club: '12345678',
    requests: Array(8).fill('Ab3dEf7h'),
    events: seat.events,
    unfiled: [],
  };
}
