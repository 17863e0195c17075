/** Taking back a card that was misheard. */

import type { Step } from '../events.ts';
import { findEvent, refuse, step } from '../events.ts';
import type { Random } from '../random.ts';
import type { Cell } from './cell.ts';
import { flipCells } from './flips.ts';
import type { Game, Turn } from './game.ts';
import { barToCorrecting, slipCount } from './game.ts';
import { slipsUpTo } from './slips.ts';
import { handBack } from './standings.ts';

/** Hides the misheard card again and flips what was meant. If any of that is refused, nothing changes. */
export function correctCard(game: Game, meant: readonly Cell[], random: Random): Step<Game> {
  const { board, turn } = game;
  if (!turn) return refuse(game, { reason: 'nothingToCorrect' });
  const isMidTurn = board.faceUp.length > 0;
  const misheard = misheardOf(isMidTurn ? board.faceUp : board.lastMiss, meant);
  if (!misheard) return isMidTurn ? flipCells(game, meant, random) : refuse(game, { reason: 'nothingToCorrect' });
  const bar = barToCorrecting(game);
  if (bar) return refuse(game, { reason: bar });

  const open = 'day' in game ? afterMiss(game) : isMidTurn ? game : reopen(game, turn);
  const flipped = flipCells(takeBack(open, misheard), meant, random);
  const refusal = findEvent(flipped.events, 'refused')?.refusal;
  if (!refusal) return step(flipped.state, { type: 'cardTakenBack', cell: misheard }, ...flipped.events);
  // After a miss no card is really up, so naming the turn's first card is naming one cell twice.
  return refuse(game, refusal.reason === 'alreadyFaceUp' && !isMidTurn ? { reason: 'sameCell' } : refusal);
}

/** The latest card, unless the whole turn is said again and another of it is left out. */
function misheardOf(turned: readonly Cell[], meant: readonly Cell[]): Cell | undefined {
  const suspects = meant.length < turned.length ? turned.slice(-1) : turned;
  return suspects.findLast((cell) => !meant.includes(cell));
}

/** The game as it stood before its missed turn was counted. */
function reopen(game: Game, { streakBefore, slipsBefore }: Turn): Game {
  const open: Game = {
    ...game,
    board: { ...game.board, faceUp: game.board.lastMiss, lastMiss: [] },
    turns: game.turns - 1,
    missesInARow: game.missesInARow - 1,
    streak: streakBefore,
  };
  if ('standings' in open) return { ...open, standings: handBack(open.standings) };
  return 'slips' in open ? { ...open, slips: slipsUpTo(open.slips, slipsBefore) } : open;
}

/**
 * The daily challenge is a contest, and a card once heard cannot be unheard. So the turn counts as a miss,
 * and a new one begins with its cards up, as if they had been turned again.
 */
function afterMiss(game: Game): Game {
  const { board } = game;
  const uncounted = board.faceUp.length > 0 ? 1 : 0;
  return {
    ...game,
    board: { ...board, faceUp: uncounted ? board.faceUp : board.lastMiss, lastMiss: [] },
    turns: game.turns + uncounted,
    missesInARow: game.missesInARow + uncounted,
    streak: 0,
    turn: { streakBefore: 0, slipsBefore: slipCount(game), fresh: [] },
  };
}

function takeBack(game: Game, misheard: Cell): Game {
  const { board, turn } = game;
  const isKept = (cell: Cell): boolean => cell !== misheard;
  return {
    ...game,
    board: { ...board, faceUp: board.faceUp.filter(isKept) },
    turn: turn && { ...turn, fresh: turn.fresh.filter(isKept) },
    corrections: game.corrections + 1,
  };
}
