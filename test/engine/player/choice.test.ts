import { describe, expect, it } from 'vitest';
import { Seat } from '../../support/seat.ts';

const told = ({ game, refusal }) => refusal ?? `${game.mode} ${game.columns}x${game.rows} ${game.theme}`;
const grid = (columns, rows) => ({ grid: { columns, rows } });
const TRIPLES = { mode: 'TRIPLES' };

describe('a board', () => {
  it.each([
    [{ pairs: 6 }, 'PRACTICE 4x3 animals'],
    [{ pairs: 8 }, 'PRACTICE 4x4 animals'],
    [{ mode: 'PRACTICE' }, 'PRACTICE 4x3 animals'],
    [{ mode: 'PRACTICE', difficulty: 'HARD' }, 'PRACTICE 8x8 animals'],
    [grid(4, 3), 'PRACTICE 4x3 animals'],
    [grid(2, 3), 'PRACTICE 3x2 animals'],
    [grid(6, 6), 'CLASSIC 6x6 animals'],
    [{ ...TRIPLES, ...grid(6, 6) }, 'TRIPLES 6x6 animals'],
    [{ ...TRIPLES, size: 6 }, 'TRIPLES 6x6 animals'],
    [{ ...TRIPLES, ...grid(4, 3) }, 'TRIPLES 4x3 animals'],
    [{ mode: 'MELEE', pairs: 18 }, 'MELEE 6x6 animals'],
    [{ mode: 'DAILY', pairs: 6 }, 'dailyIsFixed'],
    [{ mode: 'DAILY', resize: 'harder' }, 'dailyIsFixed'],
    [{ level: 1, resize: 'harder' }, 'levelIsFixed'],
    [{ level: 1, theme: 'food' }, 'levelIsFixed'],
    [{ ...TRIPLES, theme: 'partners' }, 'themeNeedsPairs'],
  ])('asked for as %j is %s', (request, expected) => {
    const seat = new Seat().start().start(request);
    expect(told(seat)).toBe(expected);
  });

  it.each([
    [grid(3, 3), 'PRACTICE', 4, 2],
    [grid(2, 2), 'PRACTICE', 3, 2],
    [grid(6, 2), 'PRACTICE', 4, 3],
    [{ pairs: 17 }, 'PRACTICE', 6, 6],
    [{ pairs: -1 }, 'PRACTICE', 3, 2],
    [{ pairs: 1e300 }, 'PRACTICE', 8, 8],
    [{ ...TRIPLES, ...grid(5, 5) }, 'TRIPLES', 6, 4],
    [{ mode: 'MELEE', pairs: 3 }, 'MELEE', 4, 4],
  ])('that does not exist, %j, names the nearest and changes nothing', (request, mode, columns, rows) => {
    const seat = new Seat().start().flip('A1');
    const before = seat.player;
    const refusal = { reason: 'noSuchBoard', mode, nearest: { columns, rows } };
    expect([seat.start(request).events, seat.player]).toEqual([[{ type: 'refused', refusal }], before]);
  });

  it('follows the preferred difficulty, except in the daily challenge', () => {
    const seat = new Seat().prefer({ difficulty: 'HARD' });
    const requests = [{}, { mode: 'MELEE' }, { difficulty: 'EASY' }, { mode: 'DAILY' }];
    expect(requests.map((request) => seat.start(request).game.columns)).toEqual([8, 8, 4, 4]);
  });
});

it.each([
  [{ ...TRIPLES, difficulty: 'MEDIUM' }, { theme: 'flowers' }, 'TRIPLES 6x4 flowers'],
  [{ mode: 'MELEE', theme: 'food' }, { difficulty: 'HARD' }, 'MELEE 8x8 food'],
  [{ difficulty: 'MEDIUM', theme: 'food' }, { mode: 'MELEE' }, 'MELEE 6x6 food'],
  [{ difficulty: 'MEDIUM', theme: 'food' }, { pairs: 4 }, 'PRACTICE 4x2 food'],
  [{ difficulty: 'MEDIUM' }, { mode: 'JOURNEY' }, 'JOURNEY 3x2 animals'],
  [{ theme: 'partners' }, TRIPLES, 'TRIPLES 4x3 animals'],
  [TRIPLES, { pairs: 6 }, 'PRACTICE 4x3 animals'],
  [{ pairs: 10 }, { theme: 'sounds' }, 'PRACTICE 5x4 sounds'],
  [{ players: 3 }, { players: 1 }, 'CLASSIC 4x4 animals'],
  [{ mode: 'MELEE' }, { players: 3 }, 'PARTY 4x4 animals'],
  [{ level: 1 }, {}, 'JOURNEY 3x2 animals'],
  [{ level: 1 }, { theme: 'food' }, 'PRACTICE 3x2 food'],
  [{ mode: 'DAILY' }, { theme: 'food' }, 'CLASSIC 4x4 food'],
])('after %j, playing again with %j keeps the rest', (first, change, expected) => {
  expect(
    told(
      new Seat()
        .start(first)
        .finish()
        .start({ again: true, ...change }),
    ),
  ).toBe(expected);
});

it.each([
  [{ theme: 'food' }, 'easier', 'PRACTICE 4x3 food'],
  [{ theme: 'food' }, 'harder', 'CLASSIC 6x6 food'],
  [{ difficulty: 'HARD' }, 'harder', 'hardestAlready'],
  [{ pairs: 6 }, 'easier', 'PRACTICE 4x2 animals'],
  [{ pairs: 6 }, 'harder', 'PRACTICE 4x4 animals'],
  [{ pairs: 3 }, 'easier', 'easiestAlready'],
  [TRIPLES, 'harder', 'TRIPLES 6x4 animals'],
  [{ mode: 'MELEE' }, 'easier', 'easiestAlready'],
  [{ mode: 'DAILY' }, 'easier', 'PRACTICE 4x3 animals'],
  [{ level: 1 }, 'harder', 'PRACTICE 4x2 animals'],
])('%j made %s is %s, during the game or after it', (first, resize, expected) => {
  expect(told(new Seat().start(first).start({ resize }))).toBe(expected);
  expect(told(new Seat().start(first).finish().start({ resize }))).toBe(expected);
});

describe('a named party', () => {
  const party = () => new Seat().start({ names: ['Emma', 'Dad'] });

  it('keeps a tally over rematches, and takes turns to start', () => {
    const seat = party().finish();
    expect(seat.game.standings).toMatchObject({ names: ['Emma', 'Dad'], wins: [1, 0] });
    expect(seat.start({ again: true }).game.standings).toMatchObject({ seat: 1, pairs: [0, 0], wins: [1, 0] });
    expect(seat.start({ again: true, theme: 'food' }).game.standings.seat).toBe(1);
    expect(seat.finish().start({ names: ['emma', 'dad'] }).game.standings).toMatchObject({ seat: 0, wins: [1, 1] });
  });

  it('knows the same people however their names were written', () => {
    const seat = new Seat().start({ names: ['José', 'Mary Jane'] }).finish();
    expect(seat.start({ names: ['jose', 'Mary-Jane'] }).game.standings.wins).toEqual([1, 0]);
  });

  it('begins a new tally for other people', () => {
    for (const request of [{ names: ['Emma', 'Sam'] }, { players: 2 }, { again: true, players: 3 }])
      expect(party().finish().start(request).game.standings.wins).not.toContain(1);
  });

  it('leaves its names in no result, and nowhere once another game is dealt', () => {
    const seat = party().finish();
    expect(JSON.stringify([seat.player.lastResult, seat.start().player])).not.toContain('Emma');
  });

  it.each([
    [['Emma'], 'partySize'],
    [[...'abcdefg'], 'partySize'],
    [['Emma', 'é'.repeat(21)], 'nameTooLong'],
    [['Emma', 'é'.repeat(20)], undefined],
  ])('of %j meets the refusal %s', (names, reason) => {
    expect(new Seat().start({ names }).refusal).toBe(reason);
  });
});
