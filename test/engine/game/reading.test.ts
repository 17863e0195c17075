import { describe, expect, it } from 'vitest';
import { findEvent } from '../../../src/engine/events.ts';
import { Seat } from '../../support/seat.ts';

const cellsIn = (seat: Seat, type) =>
  findEvent(seat.events, type)
    ?.cards.map(({ cell }) => cell)
    .join(' ');

describe('hearing the cards first', () => {
  it('reads every card row by row, after which a miss is a slip', () => {
    const seat = new Seat().start({ pairs: 3 }).do('hearFirst');
    expect(cellsIn(seat, 'cardsRead')).toBe('A1 B1 C1 A2 B2 C2');
    expect(seat.flip('A1 C1').finish().player.lastResult.slips.count).toBe(1);
  });

  it.each([
    ['a classic game', {}],
    ['Melee', { mode: 'MELEE' }],
    ['a level', { level: 1 }],
    ['twenty cards', { mode: 'PRACTICE', pairs: 10 }],
  ])('is refused in %s, and changes nothing', (_, request) => {
    const seat = new Seat().start(request);
    const { game } = seat.player;
    expect([seat.do('hearFirst').refusal, seat.player.game]).toEqual(['cannotRead', game]);
    expect(seat.start({ mode: 'CLASSIC', ...request, heardFirst: true }).refusal).toBe('cannotRead');
  });

  it('is refused after the first flip', () => {
    expect(new Seat().start({ pairs: 4 }).flip('A1').do('hearFirst').refusal).toBe('cannotRead');
  });

  it('is kept by playing again, lapses on a board too big to read, and sets no record', () => {
    const seat = new Seat().start({ pairs: 8, heardFirst: true }).finish();
    expect(seat.account.fewestTurns).toEqual({});
    expect(seat.start({ again: true }).happened).toContain('cardsRead');
    expect([seat.start({ resize: 'harder' }).game.columns, seat.game.isHeardFirst]).toEqual([5, false]);
  });

  it('is no flip: the game can be replaced without a trace, and a party can still choose who starts', () => {
    const seat = new Seat().start({ players: 2, pairs: 4, heardFirst: true });
    expect(seat.do({ type: 'changeSeat', change: 'start', seat: 1 }).game.standings.seat).toBe(1);
    expect([seat.start({}, 'flipped').game.mode, seat.account.tallies.PARTY.played]).toEqual(['CLASSIC', 0]);
  });
});

describe('what have I heard', () => {
  it('lists the latest six that are still in play, for one hint', () => {
    const seat = new Seat().start({ pairs: 18 }).flip('A6 A1', 'A2 A3', 'A4 A5', 'C1 E1', 'A6 C2', 'E1 F1');
    expect([cellsIn(seat.do('remindOfCards'), 'cardsReminded'), seat.game.hints.used]).toEqual([
      'A3 A4 A5 C1 A6 C2',
      1,
    ]);
  });

  it('costs nothing when there is nothing to tell, and is refused where a hint is', () => {
    const seat = new Seat().start({ pairs: 4 }).flip('A1 B1').do('remindOfCards');
    expect([seat.refusal, seat.game.hints.used]).toEqual(['nothingHeard', 0]);
    expect(seat.start({ players: 2 }).flip('A1 C1').do('remindOfCards').refusal).toBe('noHintsInMode');
    expect(seat.start({ level: 1 }).flip('A1 C1').do('hint').do('remindOfCards').refusal).toBe('noHintsLeft');
  });
});
