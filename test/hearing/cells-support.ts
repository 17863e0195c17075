import { cellsOf } from '../../src/engine/game/cell.ts';
import { hearMove } from '../../src/hearing/cells/move.ts';
import { settle } from '../../src/hearing/cells/settle.ts';

export const boardOf = (columns, rows, isNumbered = false) => ({
  columns,
  rows,
  isNumbered,
  faceUp: [],
  lastFlips: [],
  hidden: cellsOf({ columns, rows }),
});

export const BIG = boardOf(8, 8);
export const SMALL = boardOf(4, 4);
export const TINY = boardOf(4, 3);
export const NUMBERED = boardOf(4, 3, true);

/** Rows written as `said = expected | said = expected`. */
export const each = (list) => list.split('|').map((entry) => entry.trim().split(' = '));

export function listenerOf(language) {
  const understand = (text, board = BIG, asked = null) => {
    const move = hearMove(text, language);
    return move ? settle(move.target, asked, board) : { kind: 'nothing' };
  };
  return {
    understand,
    flipped: (text, board?, asked?) => understand(text, board, asked).cells?.join(' '),
    offered: (text, board?) =>
      understand(text, board)
        .options?.map((cells) => cells.join(' '))
        .join(' or '),
  };
}
