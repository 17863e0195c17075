import { describe, expect, it } from 'vitest';
import { findEvent } from '../../../src/engine/events.ts';
import { Seat } from '../../support/seat.ts';

const party = (...names: string[]) => new Seat().start({ names });
const change = (table: Seat, change, seat: number) => table.do({ type: 'changeSeat', change, seat });
const join = (table: Seat, name: string) => table.do({ type: 'join', name });
const turnsOf = (table: Seat, misses: number) =>
  Array.from({ length: misses }, () => table.flip('A4 C4').game.standings.seat);

describe('a party', () => {
  it('keeps its seats on any practice board', () => {
    const table = party('Emma', 'Sam').start({ resize: 'easier' });
    expect(table.game).toMatchObject({ mode: 'PARTY', columns: 4, rows: 3, standings: { names: ['Emma', 'Sam'] } });
    expect(table.start({ again: true, pairs: 3 }).game).toMatchObject({ mode: 'PARTY', columns: 3 });
  });

  it('gives someone who joins the last seat and no pairs, up to six', () => {
    const table = join(new Seat().start({ players: 5 }).flip('A1 B1'), 'Lily');
    expect(table.game.standings).toMatchObject({ pairs: [1, 0, 0, 0, 0, 0], names: ['', '', '', '', '', 'Lily'] });
    expect([join(table, 'Tom').refusal, join(table, 'lily').refusal]).toEqual(['partySize', 'alreadySeated']);
    expect(turnsOf(table, 6)).toEqual([1, 2, 3, 4, 5, 0]);
  });

  it('counts only those who play toward the six', () => {
    const table = join(change(party('Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo').flip('A1 B1'), 'leave', 0), 'Tom');
    expect([table.game.standings.pairs, turnsOf(table, 6)]).toEqual([
      [1, 0, 0, 0, 0, 0, 0],
      [2, 3, 4, 5, 6, 1],
    ]);
    expect([join(table, 'Al').refusal, join(table, 'Sue').refusal]).toEqual(['partySize', 'partySize']);
  });

  it('can be played again with any name that could join it', () => {
    const name = 'Anne-Marie Elizabeth Jo';
    const table = join(party('Emma', 'Sam'), name).finish().start({ again: true });
    expect([table.refusal, table.game.standings.names]).toEqual([undefined, ['Emma', 'Sam', name]]);
  });

  it('never leaves the turn with someone who has left, though all the others were to sit out', () => {
    const table = change(change(change(party('Emma', 'Sam', 'Lily'), 'skip', 1), 'skip', 2), 'leave', 0);
    expect([table.game.standings.seat, ...turnsOf(table, 2)]).toEqual([1, 2, 1]);
  });

  it('passes over a seat once, at once if it is their turn', () => {
    const table = change(party('Emma', 'Sam', 'Lily'), 'skip', 1);
    expect(turnsOf(table, 3)).toEqual([2, 0, 1]);
    expect(change(table.flip('A1'), 'skip', 1).game).toMatchObject({ faceUp: [], turns: 3, standings: { seat: 2 } });
  });

  it('hands a corrected miss back past a skipped seat, which still sits out', () => {
    const table = change(party('Emma', 'Sam', 'Lily'), 'skip', 1)
      .flip('A1 C1')
      .correct('B1');
    expect([table.game.standings.pairs, turnsOf(table, 1)]).toEqual([[1, 0, 0], [2]]);
  });

  it('keeps the pairs of someone who leaves, takes them back by name, and needs two to stay', () => {
    const table = change(party('Emma', 'Sam', 'Lily').flip('A1 B1'), 'leave', 0);
    expect([table.game.standings.pairs, turnsOf(table, 2)]).toEqual([
      [1, 0, 0],
      [2, 1],
    ]);
    expect([change(table, 'leave', 1).refusal, change(table, 'help', 0).refusal]).toEqual([
      'twoMustStay',
      'noSuchSeat',
    ]);
    expect(turnsOf(join(table, 'Emma'), 2)).toEqual([2, 0]);
  });

  it('lets anyone start, before the first flip alone', () => {
    const table = change(party('Emma', 'Sam'), 'start', 1);
    expect([table.game.standings.seat, change(table.flip('A1'), 'start', 0).refusal]).toEqual([1, 'tooLateToStart']);
  });

  it('tells a helped player where a shown twin is, and nobody else', () => {
    const table = change(party('Emma', 'Sam'), 'help', 1).flip('B1 C1');
    const told = (breath: string) => findEvent(table.flip(breath).events, 'twinTold')?.cell;
    expect(['A1', 'A2', 'A1', 'A3', 'A4', 'C4'].map(told)).toEqual(['B1', ...Array(5).fill(undefined)]);
    expect(findEvent(change(table.flip('A4 C4'), 'stopHelping', 1).flip('A1').events, 'twinTold')).toBeUndefined();
  });

  it('carries the tally and the help to a rematch, without whoever left and with whoever joined after the end', () => {
    const table = change(change(party('Emma', 'Sam', 'Lily'), 'help', 2), 'leave', 0).finish();
    expect(join(table, 'Tom').start({ again: true }).game.standings).toMatchObject({
      names: ['Sam', 'Lily', 'Tom'],
      wins: [1, 0, 0],
      helped: [1],
      gone: [],
    });
  });

  it('is the only game whose seats change', () => {
    expect([join(new Seat(), 'Tom').refusal, change(new Seat().start({ mode: 'MELEE' }), 'skip', 1).refusal]).toEqual([
      'noParty',
      'noParty',
    ]);
  });
});

it('has Alexa start Melee when asked, as the game is dealt or after', () => {
  for (const table of [
    new Seat().start({ mode: 'MELEE', starter: 1 }),
    change(new Seat().start({ mode: 'MELEE' }), 'start', 1),
  ])
    expect([findEvent(table.events, 'cardFlipped').seat, table.game.standings.seat]).toEqual([1, 0]);
});
