import { expect, it } from 'vitest';
import { DAY, Seat } from '../../support/seat.ts';

const hinted = (seat) => seat.do('hint').events.at(-1);

it("names the face-up card's pair, turns nothing and takes no turn", () => {
  const seat = new Seat().start().flip('D1');
  expect(hinted(seat)).toEqual({ type: 'hintGiven', card: 2, cells: ['C1', 'D1'] });
  expect([seat.game.turns, seat.game.hidden.length]).toEqual([0, 15]);
});

it('names the pair that was asked about while it is in play, whatever is face up', () => {
  const seat = new Seat().start().flip('A1 B1', 'D1');
  const about = (card) => seat.do({ type: 'hint', card }).events.at(-1).card;
  expect([about(5), about(1), about(30)]).toEqual([5, 2, 2]);
});

it('names a new unmatched pair while there is one, then repeats', () => {
  const seat = new Seat().start().flip('A1 B1', 'C1 D1', 'A2 B2', 'C2 D2', 'A3 B3', 'C3 D3');
  expect([hinted(seat).card, hinted(seat).card].sort()).toEqual([7, 8]);
  expect([7, 8]).toContain(hinted(seat).card);
});

it('uses its own hints first, spends a credit with each bonus hint, then refuses for free', () => {
  const seat = new Seat().do('look').wait(DAY).start({ difficulty: 'HARD' });
  expect([1, 2, 3, 4].map(() => seat.do('hint').account.hintCredits)).toEqual([2, 1, 0, 0]);
  expect([seat.refusal, seat.game.hints.used]).toEqual(['noHintsLeft', 3]);
});

it('lends a game three bonus hints at most', () => {
  const seat = new Seat();
  for (let day = 0; day < 5; day += 1) seat.wait(DAY).do('look');
  expect([seat.start().game.hints.left, seat.account.hintCredits]).toEqual([6, 8]);
});

it('names three cells in triples, and leaves the credits alone', () => {
  const seat = new Seat().start({ mode: 'TRIPLES', difficulty: 'HARD' });
  expect(hinted(seat).cells).toHaveLength(3);
  expect([seat.do('hint').refusal, seat.account.hintCredits]).toEqual(['noHintsLeft', 1]);
});

it.each(['MELEE', 'PARTY', 'DAILY'])('has none in %s', (mode) => {
  expect(new Seat().start({ mode }).do('hint').refusal).toBe('noHintsInMode');
});
