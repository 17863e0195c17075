import { type Cell, columnsOf, formatCell, rowsOf } from '../engine/cell.ts';
import type { GameView } from '../engine/view.ts';

const CARD_BACK = '░░';

export function coordinateGrid(game: GameView): Cell[][] {
  return rowsOf(game).map((row) => columnsOf(game).map((column) => formatCell(column, row)));
}

/** What each cell shows: a card's emoji, its name if it has none, or its back. A miss shows until the next flip. */
export function displayGrid(game: GameView): string[][] {
  const shown = [...game.matched, ...game.faceUp, ...game.lastMiss];
  const faces = new Map(shown.map(({ cell, card }) => [cell, card.emoji ?? card.name]));
  return coordinateGrid(game).map((row) => row.map((cell) => faces.get(cell) ?? CARD_BACK));
}
