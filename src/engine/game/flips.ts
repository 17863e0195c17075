import type { Refusal, Step } from '../events.ts';
import { chain, refuse, step } from '../events.ts';
import type { Random } from '../random.ts';
import type { Board } from './board.ts';
import { cardAt, drawTo, fellowsOf, groupCount, hideFaceUp, isCleared, markAt, takeFaceUp, turnUp } from './board.ts';
import type { Cell } from './cell.ts';
import { cardCount, isOnGrid } from './cell.ts';
import { DIFFICULTY_RULES } from './difficulty.ts';
import type { Game } from './game.ts';
import { hasCharge, hintsUsed, OPPONENT_SEAT, secondsPlayed, sightingAt, slipCount } from './game.ts';
import { viewGame } from './game-view.ts';
import { starsFor } from './levels.ts';
import { isScored } from './modes.ts';
import { chooseFlip, forget, noteRun, remember } from './opponent.ts';
import { endGame } from './result.ts';
import { finalScore } from './score.ts';
import { noteSlip } from './slips.ts';
import { countWin, scoreTurn, seatsAhead } from './standings.ts';
import { PAR_SECONDS_A_CARD } from './week.ts';

/** A person's move: the cells that they named in one breath, then the opponent's whole turn if it is hers. */
export function flipCells(game: Game, named: readonly Cell[], random: Random): Step<Game> {
  const { board } = game;
  // Naming the card that is up beside another is how people say a pair, not a mistake.
  const fresh = named.filter((cell) => !board.faceUp.includes(cell));
  const cells = fresh.length > 0 ? fresh : named;
  const refusal = refusalOfCells(board, cells) ?? refusalOfBreath(board, named);
  if (refusal) return refuse(game, refusal);

  const room = board.groupSize - board.faceUp.length;
  const spare = cells.slice(room);
  return chain(
    step<Game>({ ...game, lastFlips: [] }),
    ...cells.slice(0, room).map((cell) => (next: Game) => flipCard(next, cell)),
    (next) => (spare.length > 0 ? step(next, { type: 'cellsLeftAlone', cells: spare }) : step(next)),
    tellTwin,
    (next) => playOpponent(next, random),
  );
}

function refusalOfCells(board: Board, cells: readonly Cell[]): Refusal | null {
  for (const cell of cells) {
    if (!isOnGrid(board, cell)) return { reason: 'offBoard', cell };
    if (markAt(board, cell) === 'matched') return { reason: 'alreadyMatched', cell };
    if (board.faceUp.includes(cell)) return { reason: 'alreadyFaceUp', cell };
  }
  return null;
}

function refusalOfBreath(board: Board, cells: readonly Cell[]): Refusal | null {
  if (cells.length > board.groupSize) return { reason: 'tooManyCells' };
  return new Set(cells).size < cells.length ? { reason: 'sameCell' } : null;
}

/** A party's handicap. It waits for the move's end, since with both cards named it would only help the next player. */
function tellTwin(game: Game): Step<Game> {
  const { board } = game;
  const [up] = board.faceUp;
  if (!up || !('standings' in game) || !game.standings.helped.includes(game.standings.seat)) return step(game);
  const cell = fellowsOf(board, up).find((one) => markAt(board, one) === 'seen');
  return cell ? step<Game>(game, { type: 'twinTold', cell }) : step(game);
}

export function playOpponent(game: Game, random: Random): Step<Game> {
  if (!('opponent' in game) || game.ending || !isOpponentsTurn(game)) return step(game);
  return chain(flipCard(game, chooseFlip(viewGame(game), game.opponent, random)), (next) => playOpponent(next, random));
}

const seatOf = (game: Game): number => ('standings' in game ? game.standings.seat : 0);

const isOpponentsTurn = (game: Game): boolean => 'opponent' in game && seatOf(game) === OPPONENT_SEAT;

/** The one state machine of every mode: turns a hidden card up, and ends the turn if that was its last flip. */
export function flipCard(before: Game, cell: Cell): Step<Game> {
  const board = 'day' in before ? drawTo(before.board, cell) : before.board;
  const turn = (board.faceUp.length > 0 && before.turn) || {
    streakBefore: before.streak,
    slipsBefore: slipCount(before),
    fresh: [],
  };
  const fresh = markAt(board, cell) === 'unseen' ? [...turn.fresh, cell] : turn.fresh;
  let game: Game = {
    ...before,
    board: turnUp(board, cell),
    turn: { ...turn, fresh },
    lastFlips: [...before.lastFlips, cell],
  };
  if ('met' in game && markAt(board, cell) === 'unseen') game = { ...game, met: [...game.met, cell] };
  if ('opponent' in game) game = { ...game, opponent: remember(game.opponent, { cell, card: cardAt(board, cell) }) };
  if ('hints' in game) {
    const earlier = game.hints.shown.filter((one) => one !== cell && markAt(board, one) === 'seen');
    game = { ...game, hints: { ...game.hints, shown: [...earlier, cell] } };
  }

  const isFamiliar =
    !game.isHeardFirst &&
    fellowsOf(board, cell).some((one) => markAt(board, one) === 'seen' && !board.faceUp.includes(one));
  const flipped = step(game, {
    type: 'cardFlipped',
    seat: seatOf(game),
    ...sightingAt(game, cell),
    ...(isFamiliar && { isFamiliar }),
  });
  return game.board.faceUp.length < board.groupSize ? flipped : chain(flipped, endTurn);
}

function endTurn(game: Game): Step<Game> {
  const { board } = game;
  const matched = new Set(board.faceUp.map((cell) => cardAt(board, cell))).size === 1;
  const own =
    'opponent' in game && isOpponentsTurn(game)
      ? { opponent: noteRun(game.opponent, game.streak, matched ? board.faceUp : []) }
      : { lastTurn: board.faceUp, missesInARow: matched ? 0 : game.missesInARow + 1 };
  const counted = { ...game, ...own, turns: game.turns + 1 };
  return chain(
    matched ? match(counted) : chain(miss(counted), chargeUp),
    (next) => step('standings' in next ? { ...next, standings: scoreTurn(next.standings, matched) } : next),
    // Against Alexa a miss is final at once, since she plays on it.
    (next) => step(matched || 'opponent' in next ? { ...next, turn: null } : next),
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
  const judged = 'slips' in game ? { ...game, slips: noteSlip(game.slips, game) } : game;
  return step({ ...judged, board: hideFaceUp(game.board), streak: 0 }, { type: 'turnMissed', seat: seatOf(game) });
}

function chargeUp(game: Game): Step<Game> {
  if (!('opponent' in game) || !hasCharge(game.opponent) || isOpponentsTurn(game)) return step(game);
  const charge = game.opponent.charge + 1;
  if (charge < DIFFICULTY_RULES[game.difficulty].fullCharge)
    return step({ ...game, opponent: { ...game.opponent, charge } });
  return step<Game>({ ...game, opponent: { ...game.opponent, charge: 0, memory: [] } }, { type: 'memoryWiped' });
}

function endIfCleared(game: Game): Step<Game> {
  if (!isCleared(game.board)) return step(game);
  if ('standings' in game)
    return endGame(
      { ...game, standings: countWin(game.standings) },
      { kind: 'decided', winners: seatsAhead(game.standings) },
    );
  const groups = groupCount(game.board);
  if ('level' in game)
    return endGame(game, { kind: 'cleared', stars: starsFor(groups, slipCount(game) + hintsUsed(game)) });
  if (!isScored(game)) return endGame(game, { kind: 'cleared', stars: null });
  const performance = {
    difficulty: game.difficulty,
    groups,
    turns: game.turns,
    seconds: secondsPlayed(game),
    hintsUsed: hintsUsed(game),
    longestStreak: game.longestStreak,
  };
  const par = 'day' in game ? PAR_SECONDS_A_CARD * cardCount(game.board) : undefined;
  return endGame(game, { kind: 'won', score: finalScore(performance, par) });
}
