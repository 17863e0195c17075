import type { Cell, Column, Row } from '../../engine/game/cell.ts';

export const CORNERS = ['topLeft', 'topRight', 'bottomLeft', 'bottomRight'] as const;
export type Corner = (typeof CORNERS)[number];

/** How a cell may lie from the card just flipped. */
export const BEARINGS = ['above', 'below', 'leftOf', 'rightOf', 'beside', 'sameRow', 'sameColumn'] as const;
export type Bearing = (typeof BEARINGS)[number];

export const isCorner = (place: Place): place is Corner => CORNERS.some((corner) => corner === place);

/** A card as it was named. Only the board can say which cell a corner or a card's number is. */
export type Place = Cell | Corner | number;

/** The cells that one breath may have named, in order. */
export type Reading = readonly Cell[];

/** What the words of a move say, before the board or the open question is looked at. */
export type Heard = (
  | { readonly kind: 'cells'; readonly readings: readonly Reading[]; readonly strength: Strength }
  | { readonly kind: 'places'; readonly places: readonly Place[] }
  /** "The one below it", or "same row, column C" with its `line`. */
  | { readonly kind: 'relative'; readonly bearing: Bearing; readonly line?: Column | Row }
  /** A lone column or row, after any whole cells. A word such as "eight" could be either. */
  | {
      readonly kind: 'half';
      readonly before: Reading;
      readonly columns: readonly Column[];
      readonly rows: readonly Row[];
      /** It came with a word that was not understood, so it answers no question. */
      readonly isBlurred?: boolean;
    }
  /** "The second" is a count, and can give a row or a column too. "The other one" is not. */
  | { readonly kind: 'ordinal'; readonly index: number; readonly isCount: boolean }
  /** It looked like a cell, but like none in particular. */
  | { readonly kind: 'garble' }
  | { readonly kind: 'nothing' }
) & {
  /** What the same words name on a board whose cards go by number: "five", "two and six". */
  readonly numbers?: readonly number[];
};

export type HeardOf<Kind extends Heard['kind']> = Heard & { readonly kind: Kind };

/** A `sure` move wins over any other reading of its words, and a `faint` one counts only where there is none. */
export type Strength = 'sure' | 'likely' | 'faint';

export const NOTHING: Heard = { kind: 'nothing' };

export const heardCells = (cells: Reading): Heard => ({ kind: 'cells', readings: [cells], strength: 'sure' });

export function strengthOf(heard: Heard): Strength {
  if (heard.kind === 'places' || heard.kind === 'relative') return 'sure';
  if (heard.numbers || heard.kind === 'ordinal') return 'likely';
  if (heard.kind === 'cells') return heard.strength;
  return heard.kind === 'half' && !heard.isBlurred ? 'likely' : 'faint';
}
