import { expect, it } from 'vitest';
import { cellsOf } from '../../../src/engine/game/cell.ts';
import { orderedDealer, shuffledDealer } from '../../../src/engine/game/deal.ts';
import { dealDaily, PLAIN_WEEK } from '../../../src/engine/game/week.ts';
import { seededRandom, shuffle } from '../../../src/engine/random.ts';
import { Seat } from '../../support/seat.ts';

const date = (at) => `2027-01-${11 + at}`;
const attempt = (at, dealer = orderedDealer) =>
  new Seat({ now: Date.parse(date(at)), dailyDeal: dealDaily(dealer, date(at)) }).start({ mode: 'DAILY' });

it.each([
  [0, '4x4x2', 60],
  [1, '4x4x2', 60],
  [2, '4x4x2', 60],
  [3, '4x3x3', 45],
  [4, '4x3x2', 45],
  [5, '5x4x2', 75],
  [6, '6x4x2', 90],
])('day %i is played on %s with no time limit, and a par of %i seconds', (at, board, par) => {
  const { columns, rows, groupSize, secondsLeft, isHeardFirst } = attempt(at).game;
  expect([[columns, rows, groupSize].join('x'), secondsLeft, isHeardFirst]).toEqual([board, null, at === 4]);
  const scoreIn = (seconds) => attempt(at).wait(seconds).finish().game.ending.score;
  const base = 1600 + (10 * columns * rows) / groupSize;
  expect([par - 1, par, par + 300].map(scoreIn)).toEqual([base + 100, base, base - 300]);
});

it('gives the plain days the four plain themes in turn, from one week into the next', () => {
  const themes = (week) => Array.from({ length: 14 }, (_, at) => dealDaily(orderedDealer, date(at), week).theme);
  const plain = themes().filter((_, at) => ![1, 2].includes(at % 7));
  expect(themes().slice(8, 10)).toEqual(['partners', 'sounds']);
  for (const list of [plain, themes(PLAIN_WEEK)]) expect(`${list}`).toContain('animals,flowers,food,transport,animals');
});

it.each([0, 1, 2, 3, 5, 6])('day %i shows everyone the same cards in the same order, and moves none', (at) => {
  const [one, other] = [1, 2].map((seed) => {
    const seat = attempt(at, shuffledDealer(seededRandom(7)));
    const met = shuffle(cellsOf(seat.game), seededRandom(seed)).map((cell) => seat.flip(cell).game.lastFlips.at(-1));
    for (const sighting of met.filter(({ cell }) => seat.game.hidden.includes(cell)).slice(0, 6))
      if (seat.game.hidden.includes(sighting.cell)) expect(seat.flip(sighting.cell).game.lastFlips).toEqual([sighting]);
    return met.map(({ card, face }) => `${card} ${face}`);
  });
  expect(one).toEqual(other);
});

it("Friday's reading begins the attempt, and lays the cards where they were read", () => {
  const seat = attempt(4, shuffledDealer(seededRandom(7)));
  const { cards } = seat.events.find(({ type }) => type === 'cardsRead');
  expect(seat.flip('D3').game.lastFlips).toEqual([cards.at(-1)]);
  expect(seat.start({ mode: 'DAILY' }).happened).toEqual(['dailyResumed']);
  expect(attempt(4).start().start({ mode: 'DAILY' }).refusal).toBe('dailyPlayed');
});
