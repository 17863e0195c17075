import { layBoard } from '../../src/engine/game/board.ts';
import { cellsOf } from '../../src/engine/game/cell.ts';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { flipCells } from '../../src/engine/game/flips.ts';
import { layoutOf } from '../../src/engine/game/layouts.ts';
import { newGame } from '../../src/engine/game/new-game.ts';
import { DEFAULT_THEME } from '../../src/engine/game/themes.ts';
import { pick } from '../../src/engine/random.ts';

export function shuffledGame(setup, random) {
  const layout = layoutOf(setup.mode, setup.difficulty);
  const board = layBoard(layout, shuffledDealer(random)(DEFAULT_THEME, layout));
  return newGame({
    id: 'game',
    theme: DEFAULT_THEME.id,
    languages: null,
    relaxed: true,
    opponent: 'ALEXA',
    hintCredits: 0,
    board,
    ...setup,
  });
}

/**
 * Plays a game of pairs to its end, knowing only what the events tell. It remembers the last `capacity` cards of anyone's
 * missed turns, takes a pair that it remembers, and otherwise turns cards that it does not.
 */
export function playByMemory(start, capacity: number, random) {
  let game = start;
  let inPlay = cellsOf(game.board);
  let turn = [];
  const memory = new Map();
  const twinOf = (cell, name) => [...memory].find(([other, its]) => other !== cell && its === name)?.[0];
  const unknown = (but?) =>
    pick(
      inPlay.filter((cell) => cell !== but && !memory.has(cell)),
      random,
    );

  function flip(cell) {
    const { state, events } = flipCells(game, [cell], random);
    game = state;
    for (const event of events) {
      if (event.type === 'cardFlipped') turn.push(event);
      if (event.type !== 'pairMatched' && event.type !== 'turnMissed') continue;
      for (const card of turn) {
        memory.delete(card.cell);
        if (event.type === 'turnMissed') memory.set(card.cell, card.card);
        else inPlay = inPlay.filter((other) => other !== card.cell);
      }
      while (memory.size > capacity) memory.delete(memory.keys().next().value);
      turn = [];
    }
    return events[0].card;
  }

  while (!game.ending) {
    const first = [...memory].find(([cell, name]) => twinOf(cell, name))?.[0] ?? unknown();
    flip(twinOf(first, flip(first)) ?? unknown(first));
  }
  return game;
}

/** The next cell for someone who forgets nothing. `known` is their memory, which takes in the latest flips. */
export function bestFlip({ hidden, untried, faceUp, groupSize, lastFlips }, known) {
  for (const { cell, card } of lastFlips) known.set(cell, card);
  const holding = (card) => hidden.filter((cell) => known.get(cell) === card);
  const next = faceUp[0]
    ? holding(faceUp[0].card)[0]
    : hidden.find((cell) => known.has(cell) && holding(known.get(cell)).length === groupSize);
  return next ?? untried[0];
}

/** Clears a seat's board, of pairs or triples, knowing only what its flips have shown. */
export function playPerfectly(seat) {
  const known = new Map();
  while (!seat.game.ending) seat.flip(bestFlip(seat.game, known));
  return seat;
}
