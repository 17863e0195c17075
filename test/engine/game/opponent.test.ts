import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectedLead, prefersKnownSecondCard } from '../../../src/engine/game/best-play.ts';
import { flipCard, flipCells } from '../../../src/engine/game/flips.ts';
import { viewGame } from '../../../src/engine/game/game-view.ts';
import { chooseFlip } from '../../../src/engine/game/opponent.ts';
import { seededRandom, shuffle } from '../../../src/engine/random.ts';
import { playByMemory, shuffledGame } from '../../support/bots.ts';
import { depth } from '../../support/depth.ts';
import { Seat } from '../../support/seat.ts';

/** An ordered game in which exactly these cards have been turned, by whoever's turn it was. */
const after = (opponent, ...cells) =>
  cells.reduce((game, cell) => flipCard(game, cell).state, new Seat().start({ mode: 'MELEE', opponent }).player.game);

function shareOf(game, cells) {
  const [view, random] = [viewGame(game), seededRandom(2)];
  return (
    Array.from({ length: 4000 }, () => chooseFlip(view, game.opponent, random)).filter((cell) => cells.includes(cell))
      .length / 4000
  );
}

describe('Alexa', () => {
  it('opens with a remembered card a quarter of the time', () => {
    expect(Math.abs(shareOf(after('ALEXA', 'A1', 'C1'), ['A1', 'C1']) - 0.25)).toBeLessThan(0.02);
  });

  it('takes a remembered twin six times in ten, and otherwise a card that she does not know', () => {
    const game = after('ALEXA', 'A1', 'C1', 'B1');
    expect(Math.abs(shareOf(game, ['A1']) - 0.6)).toBeLessThan(0.025);
    expect(shareOf(game, ['C1', 'B1'])).toBe(0);
  });

  it("loses her memory to the player's third miss on easy, that miss included", () => {
    const twice = after('ALEXA', 'A1', 'C1', 'A2', 'C2', 'A1', 'C1', 'A2', 'C2', 'A3');
    expect(viewGame(twice).opponent).toMatchObject({ style: 'ALEXA', cardsKnown: 5, charge: { now: 2, full: 3 } });
    const { state, events } = flipCard(twice, 'C3');
    expect([state.opponent, events.at(-1).type]).toMatchObject([
      { style: 'ALEXA', memory: [], charge: 0 },
      'memoryWiped',
    ]);
  });

  const GAMES = Number(process.env.MELEE_GAMES ?? depth(50, 500));

  it.each([
    [4, 'EASY', 0.85],
    [4, 'MEDIUM', 0.54],
    [4, 'HARD', 0.07],
    [7, 'EASY', 0.96],
    [7, 'MEDIUM', 0.95],
    [7, 'HARD', 0.76],
  ])('loses to a player who remembers %i cards on %s about %d of the time', (capacity, difficulty, rate) => {
    const random = seededRandom(6);
    const play = () => playByMemory(shuffledGame({ mode: 'MELEE', difficulty }, random), capacity, random);
    const won =
      Array.from({ length: GAMES }, play).filter(({ ending }) => ending.winners.join() === '0').length / GAMES;
    if (process.env.MELEE_GAMES) console.log(capacity, difficulty, won);
    // The published rates are rounded to a point, and are samples themselves.
    expect(Math.abs(won - rate)).toBeLessThan(0.01 + 2.5 * Math.sqrt((rate * (1 - rate)) / GAMES));
  });
});

describe('the grandmaster', () => {
  it('has the leads in Zwick and Paterson, "The memory game" (1993)', () => {
    const published = [-2 / 3, -1 / 5, -4 / 35, -1 / 35, 2 / 1155, 61 / 1155];
    for (const [index, lead] of published.entries()) expect(expectedLead(index + 2, 0)).toBeCloseTo(lead, 12);
  });

  it('always takes a pair that she knows, and a twin that she remembers', () => {
    expect(shareOf(after('GRANDMASTER', 'A1', 'C1', 'A2', 'B1'), ['A1', 'B1'])).toBe(1);
    expect(shareOf(after('GRANDMASTER', 'A1', 'C1', 'B1'), ['A1'])).toBe(1);
  });

  it('gives nothing away exactly when the recurrence says so', () => {
    expect([prefersKnownSecondCard(8, 2), prefersKnownSecondCard(8, 3)]).toEqual([true, false]);
    expect(shareOf(after('GRANDMASTER', 'A1', 'C1', 'A2'), ['A1', 'C1'])).toBe(1);
    expect(shareOf(after('GRANDMASTER', 'A1', 'C1', 'A2', 'A1', 'A3'), ['A1', 'C1', 'A2'])).toBe(0);
  });

  it('never forgets', () => {
    const game = after('GRANDMASTER', ...Array(8).fill(['A1', 'C1']).flat());
    expect(viewGame(game).opponent).toMatchObject({ style: 'GRANDMASTER', cardsKnown: 2, charge: null });
  });
});

it('swapping cards that she has not seen never changes her first choice', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('ALEXA', 'GRANDMASTER'), (seed, opponent) => {
      const game = after(opponent, 'A1', 'C1', 'A2', 'C2');
      const cards = [...game.board.cards.slice(0, 11), ...shuffle(game.board.cards.slice(11), seededRandom(seed))];
      const firstChoice = (dealt) => flipCells(dealt, ['A3', 'C3'], seededRandom(seed)).state.lastFlips[2];
      expect(firstChoice({ ...game, board: { ...game.board, cards } })).toBe(firstChoice(game) ?? 'a cell');
    }),
  );
});
