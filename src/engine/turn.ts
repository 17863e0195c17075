import { cardAt, groupCount, hideFaceUp, isCleared, takeFaceUp, turnUp } from './board.ts';
import type { Cell } from './cell.ts';
import { LEVELS } from './difficulty.ts';
import { type Ending, type Game, hintsUsed, secondsPlayed } from './game.ts';
import { forget, hasCharge, OPPONENT_SEAT, remember } from './opponent.ts';
import { finalScore } from './score.ts';
import { noteSlip } from './slips.ts';
import { leaders, scoreTurn } from './standings.ts';
import { chain, type Step, step } from './step.ts';
import { cardById } from './theme.ts';

const seatOf = (game: Game): number => ('standings' in game ? game.standings.seat : 0);

export const isOpponentsTurn = (game: Game): boolean => 'opponent' in game && seatOf(game) === OPPONENT_SEAT;

/** The one state machine of every mode: turns a hidden card up, and ends the turn if that was its last flip. */
export function flipCard(game: Game, cell: Cell): Step<Game> {
  const card = cardAt(game.board, cell);
  let next: Game = { ...game, board: turnUp(game.board, cell), lastFlips: [...game.lastFlips, cell] };
  if ('slips' in next) next = { ...next, slips: noteSlip(next.slips, game.board, cell) };
  if ('opponent' in next) next = { ...next, opponent: remember(next.opponent, { cell, card }) };

  const flipped = step(next, { type: 'cardFlipped', seat: seatOf(game), cell, name: cardById(game.theme, card).name });
  return next.board.faceUp.length < next.board.groupSize ? flipped : chain(flipped, endTurn);
}

function endTurn(game: Game): Step<Game> {
  const { board } = game;
  const matched = new Set(board.faceUp.map((cell) => cardAt(board, cell))).size === 1;
  const counted = { ...game, turns: game.turns + 1, lastTurn: isOpponentsTurn(game) ? game.lastTurn : board.faceUp };
  return chain(
    matched ? match(counted) : chain(miss(counted), chargeUp),
    (next) => step('standings' in next ? { ...next, standings: scoreTurn(next.standings, matched) } : next),
    endIfCleared,
  );
}

function match(game: Game): Step<Game> {
  const streak = game.streak + 1;
  const next = { ...game, board: takeFaceUp(game.board), streak, longestStreak: Math.max(streak, game.longestStreak) };
  return step<Game>('opponent' in next ? { ...next, opponent: forget(next.opponent, game.board.faceUp) } : next, {
    type: 'pairMatched',
    seat: seatOf(game),
    streak,
  });
}

function miss(game: Game): Step<Game> {
  return step({ ...game, board: hideFaceUp(game.board), streak: 0 }, { type: 'turnMissed', seat: seatOf(game) });
}

function chargeUp(game: Game): Step<Game> {
  if (!('opponent' in game) || !hasCharge(game.opponent) || isOpponentsTurn(game)) return step(game);
  const charge = game.opponent.charge + 1;
  if (charge < LEVELS[game.difficulty].fullCharge) return step({ ...game, opponent: { ...game.opponent, charge } });
  return step<Game>({ ...game, opponent: { ...game.opponent, charge: 0, memory: [] } }, { type: 'memoryWiped' });
}

function endIfCleared(game: Game): Step<Game> {
  if (!isCleared(game.board)) return step(game);
  if ('standings' in game) return endGame(game, { kind: 'decided', winners: leaders(game.standings) });
  const score = finalScore({
    difficulty: game.difficulty,
    groups: groupCount(game.board),
    turns: game.turns,
    seconds: secondsPlayed(game),
    hintsUsed: hintsUsed(game),
    longestStreak: game.longestStreak,
  });
  return endGame(game, { kind: 'won', score });
}

export function endGame(game: Game, ending: Ending): Step<Game> {
  return step({ ...game, board: { ...game.board, faceUp: [] }, ending }, { type: 'gameEnded', ending });
}
