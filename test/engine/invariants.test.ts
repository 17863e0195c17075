import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cardAt } from '../../src/engine/game/board.ts';
import { cellsOf } from '../../src/engine/game/cell.ts';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { DIFFICULTIES } from '../../src/engine/game/difficulty.ts';
import { MODES } from '../../src/engine/game/game.ts';
import { viewPlayer } from '../../src/engine/player/player-view.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { anyPlay, anyRequest } from '../support/commands.ts';
import { depth } from '../support/depth.ts';
import { Seat } from '../support/seat.ts';

const shuffledSeat = (seed) => new Seat({ random: seededRandom(seed), dealer: shuffledDealer(seededRandom(seed)) });

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
}

function expectSound({ player, game: view }) {
  const { board, turns, streak, longestStreak, standings, opponent, ending } = player.game;
  const matched = view.matched.map(({ card }) => card);
  const facts = {
    wholeGroups: matched.length === new Set(matched).size * board.groupSize,
    everyCellOnce: view.hidden.length + view.faceUp.length + matched.length === board.cards.length,
    midTurn: board.faceUp.length < board.groupSize,
    counts: streak <= longestStreak && longestStreak <= view.groupsFound && view.groupsFound <= turns,
    endsWhenCleared: (view.groupsLeft === 0) === ['won', 'cleared', 'decided'].includes(ending?.kind),
    nothingOwed: player.account.hintCredits >= 0 && (view.hints?.left ?? 0) >= 0 && (view.secondsLeft ?? 0) >= 0,
    standings: !standings || standings.pairs.reduce((sum, pairs) => sum + pairs) === view.groupsFound,
    presentToMove:
      !standings || Boolean(ending) || ![...standings.gone, ...standings.skipping].includes(standings.seat),
    personToMove: !opponent || Boolean(ending) || standings.seat === 0,
    honestMemory:
      !opponent ||
      opponent.memory.every(({ cell, card }) => cardAt(board, cell) === card && !view.untried.includes(cell)),
  };
  expect(Object.keys(facts).filter((fact) => !facts[fact])).toEqual([]);
}

it('no sequence of commands breaks an invariant, changes its input or shows a hidden card', () => {
  fc.assert(
    fc.property(fc.nat(), anyRequest, anyPlay, (seed, request, play) => {
      const seat = shuffledSeat(seed).start().start(request);
      for (const [seconds, command] of play) {
        deepFreeze(seat.player);
        seat.wait(seconds).do(command);
        expectSound(seat);

        const { board, hints, lastFlips, lastTurn } = seat.player.game;
        const told = [
          ...board.faceUp,
          ...board.lastMiss,
          ...lastFlips,
          ...lastTurn,
          ...seat.game.matched.map(({ cell }) => cell),
        ];
        const open = new Set([...told.map((cell) => cardAt(board, cell)), ...(hints?.given ?? [])]);
        const secret = cellsOf(board)
          .map((cell) => cardAt(board, cell))
          .filter((card) => !open.has(card));
        const outside = JSON.stringify([viewPlayer(seat.player, seat.context).game, seat.events]);
        expect(secret.filter((card) => new RegExp(`"card":${card}\\b`).test(outside))).toEqual([]);
      }
    }),
    { numRuns: depth(40, 300) },
  );
});

it('two boards that differ only in unseen cards look the same', () => {
  const seat = new Seat().start().flip('A1 C1', 'A2');
  const before = seat.game;
  const { board } = seat.player.game;
  const cards = [...board.cards.slice(0, 5), ...board.cards.slice(5).reverse()];
  seat.player = { ...seat.player, game: { ...seat.player.game, board: { ...board, cards } } };
  expect(seat.game).toEqual(before);
});

const games = [...MODES.map((mode) => ({ mode })), { mode: 'MELEE', opponent: 'GRANDMASTER' }];
const boards = games.flatMap((game) =>
  ['DAILY', 'JOURNEY'].includes(game.mode) ? [game] : DIFFICULTIES.map((difficulty) => ({ ...game, difficulty })),
);

it.each(boards)('%j ends under random play', (request) => {
  const seat = shuffledSeat(3).start(request);
  const random = seededRandom(4);
  for (let flips = 0; flips < 20_000 && !seat.game.ending; flips += 1)
    expectSound(seat.flip(pick(seat.game.hidden, random)));
  expect(seat.game.groupsLeft).toBe(0);
});
