import type { Cell, Column, Row } from '../../engine/game/cell.ts';

export const CORNERS = ['topLeft', 'topRight', 'bottomLeft', 'bottomRight'] as const;
export type Corner = (typeof CORNERS)[number];

/** How a cell may lie from the card just flipped. */
export const DIRECTIONS = ['above', 'below', 'leftOf', 'rightOf', 'beside', 'sameRow', 'sameColumn'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const isCorner = (place: Place): place is Corner => CORNERS.some((corner) => corner === place);

/** A card as it was named. Only the board can say which cell a corner or a card's number is. */
export type Place = Cell | Corner | number;

/** The cells that one breath may have named, in order. */
export type Cells = readonly Cell[];

/** What the words of a move point at, before the board or the open question is looked at. */
export type Target = (
  | {
      readonly kind: 'cells';
      readonly options: readonly Cells[];
      readonly strength: Strength;
      /** It was read as it stands, with no sound-alike. */
      readonly isExact?: boolean;
    }
  | { readonly kind: 'places'; readonly places: readonly Place[] }
  /** "The one below it", or "same row, column C" with its `line`. */
  | { readonly kind: 'relative'; readonly direction: Direction; readonly line?: Column | Row }
  /** A lone column or row, after any whole cells. A word such as "eight" could be either. */
  | {
      readonly kind: 'half';
      readonly before: Cells;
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
  /** The same for words that are sure cells too: Portuguese "a dois" is A2, and "the two". */
  readonly rivalNumbers?: readonly number[];
};

export type TargetOf<Kind extends Target['kind']> = Target & { readonly kind: Kind };

export interface Move {
  readonly target: Target;
  /** What came with the cells: "no, B3", "I said B3", or both, which can only be a correction. */
  readonly lead: 'no' | 'iSaid' | 'noISaid' | null;
}

/** A `sure` move wins over any other reading of its words, and a `faint` one counts only where there is none. */
export type Strength = 'sure' | 'likely' | 'faint';

export const NOTHING: Target = { kind: 'nothing' };

export function strengthOf(target: Target): Strength {
  if (target.kind === 'places' || target.kind === 'relative') return 'sure';
  if (target.kind === 'cells' && target.strength === 'sure' && target.numbers?.length === 1) return 'sure';
  if (target.numbers || target.kind === 'ordinal') return 'likely';
  if (target.kind === 'cells') return target.strength;
  return target.kind === 'half' && !target.isBlurred ? 'likely' : 'faint';
}
