import { type Board, markAt } from './board.ts';
import { type Cell, isOnGrid } from './cell.ts';
import type { Refusal } from './events.ts';
import { barToCorrecting, type Game } from './game.ts';
import { chooseFlip } from './opponent.ts';
import type { Random } from './random.ts';
import { chain, refuse, type Step, step } from './step.ts';
import { flipCard, isOpponentsTurn } from './turn.ts';
import { viewGame } from './view.ts';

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
    (next) => playOpponent(next, random),
  );
}

/** Hides a misheard first card again and flips what was meant. */
export function correctFirstCard(game: Game, meant: readonly Cell[], random: Random): Step<Game> {
  const { board } = game;
  const [misheard] = board.faceUp;
  const bar = barToCorrecting(game);
  if (!misheard || bar === 'nothingToCorrect') return refuse(game, { reason: 'nothingToCorrect' });
  if (meant.includes(misheard)) return flipCells(game, meant, random);
  if (bar) return refuse(game, { reason: bar });
  const refusal = refusalOfCells(board, meant) ?? refusalOfBreath(board, meant);
  if (refusal) return refuse(game, refusal);

  const takenBack = { ...game, board: { ...board, faceUp: [] }, corrections: game.corrections + 1 };
  return chain(step<Game>(takenBack, { type: 'cardTakenBack', cell: misheard }), (next) =>
    flipCells(next, meant, random),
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

function playOpponent(game: Game, random: Random): Step<Game> {
  if (!('opponent' in game) || game.ending || !isOpponentsTurn(game)) return step(game);
  return chain(flipCard(game, chooseFlip(viewGame(game), game.opponent, random)), (next) => playOpponent(next, random));
}
