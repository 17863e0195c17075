import { describe, expect, it } from 'vitest';
import { shuffledDealer } from '../../../src/engine/game/deal.ts';
import { LEVELS } from '../../../src/engine/game/levels.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { playPerfectly } from '../../support/bots.ts';
import { Seat } from '../../support/seat.ts';

function atLevel(level) {
  const seat = new Seat();
  for (let done = 1; done < level; done += 1) seat.start({ mode: 'JOURNEY' }).finish();
  return seat.start({ level });
}

it.each([1, 2, 3, 4, 5])('all twenty levels are played to three stars by memory alone (shuffle %i)', (seed) => {
  const seat = new Seat({ dealer: shuffledDealer(seededRandom(seed)) });
  for (const { id } of LEVELS) {
    playPerfectly(seat.start(id === 1 ? { mode: 'JOURNEY' } : seat.view.nextGame().request));
    expect(seat.game).toMatchObject({ level: id, ending: { kind: 'cleared', stars: 3 } });
  }
  expect(seat.account.journey).toEqual(Array(20).fill(3));
  expect(Object.keys(seat.account.unlocked)).toEqual(['lv5', 'st30', 'lv20', 'st60']);
  expect([seat.view.nextGame().why, seat.account.gamesPlayed]).toEqual(['again', 0]);
});

it('has the boards of the rules, and plain levels take four themes in turn', () => {
  const isPlain = ({ theme }) => theme !== 'sounds' && theme !== 'partners';
  const kindOf = (level) => (isPlain(level) ? (level.layout.groupSize === 3 ? 't' : '') : level.theme[0]);
  expect(LEVELS.map((level) => `${level.layout.columns}${level.layout.rows}${kindOf(level)}`).join(' ')).toBe(
    '32 42 42s 43 43p 43s 44 33t 44p 44s 54 43t 54p 64 63t 64s 65 66p 86 88',
  );
  expect(
    LEVELS.filter(isPlain)
      .map(({ theme }) => theme)
      .join(),
  ).toBe(Array(3).fill('animals,flowers,food,transport').join());
});

it.each([3, 0, -1, 1.5, 21])('refuses level %d after the first, and says which is open', (level) => {
  const seat = atLevel(2).flip('A1');
  const before = seat.player;
  expect(seat.start({ level }).events).toEqual([
    { type: 'refused', refusal: { reason: 'levelLocked', level, open: 2 } },
  ]);
  expect(seat.player).toEqual(before);
});

it('gives a hint for every four groups, rounded up, and borrows no credits', () => {
  expect([1, 4, 8, 11, 20].map((level) => atLevel(level).game.hints.left)).toEqual([1, 2, 1, 3, 8]);
});

it('asks before a level with flips in it is dealt afresh', () => {
  expect(atLevel(1).flip('A1').start({ mode: 'JOURNEY' }, 'otherMode').refusal).toBe('gameInProgress');
});

describe('stars', () => {
  it.each([
    [3, (seat) => seat.flip('A1 C1')],
    [2, (seat) => seat.do('hint')],
    [2, (seat) => seat.flip('A1 C1', 'A1 C1').do('hint')],
    [1, (seat) => seat.flip('A1 C1', 'A1 C1', 'A1 C1').do('hint')],
  ])('are %i on four pairs, case %#', (stars, play) => {
    expect(play(atLevel(2)).finish().game.ending).toEqual({ kind: 'cleared', stars });
  });

  it("keep each level's best, and lead back to the first that is short once all are finished", () => {
    const seat = new Seat().start({ level: 1 }).do('hint').finish();
    for (const { id } of LEVELS.slice(1)) seat.start({ level: id }).finish();
    expect([seat.account.journey[0], seat.view.nextLevel]).toEqual([2, 1]);
    seat.start({ level: 1 }).finish().start({ level: 1 }).do('hint').finish();
    expect(seat.account.journey[0]).toBe(3);
  });

  it('are not given for a level that is abandoned', () => {
    const seat = atLevel(1).do('giveUp');
    expect([seat.account.journey, seat.view.nextGame().why]).toEqual([[], 'again']);
  });
});

// Level 8 is three by three, and the ordered deal lays a triple in each row.
it.each([
  [0, ['A1 A2 A3']],
  [0, ['A1 A2 A3', 'B1 A1 B2']],
  [1, ['A1 A2 A3', 'B1 A1 A2']],
  [1, ['A1 B1 A2', 'C1 A1 A3']],
])('in triples there are %i slips in %j', (count, turns) => {
  expect(atLevel(8).flip(...turns).player.game.slips.count).toBe(count);
});
