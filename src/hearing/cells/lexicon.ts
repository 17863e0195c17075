import type { Cell, Column, Row } from '../../engine/game/cell.ts';
import type { Phrases } from '../text.ts';
import type { Direction } from './target.ts';

/** How far a word is from naming its column or row. A cell's distance is the sum of its halves'. */
export const DISTANCE = {
  exact: 0,
  /** Two of these still make a cell: "see free". */
  alike: 1,
  /** Makes a cell only beside an exact half: "d fine", but not "be fine". */
  faint: 2,
  /** Worth a question, never a flip. */
  doubtful: 3,
  /** What an outline fits: a question, and only where nothing nearer was said. */
  remote: 4,
} as const;

/** A cell that is no farther than this is flipped. */
export const FARTHEST_FLIP = DISTANCE.faint;
/** A cell that is farther than this is not even offered: "I want" is no A1. */
export const FARTHEST_OFFER = DISTANCE.doubtful + DISTANCE.faint;

/** A phrase may be a pattern. One under several entries has several readings. */
export type Sounds = { readonly [Kind in Exclude<keyof typeof DISTANCE, 'remote'>]?: Phrases };

export interface HalfSounds extends Sounds {
  /** Words of spelling alphabets. They are exact, and strong evidence that a cell was meant. */
  readonly spelled?: Phrases;
  /** Fits the unlisted words that a recogniser makes of this half. It is tried on up to three words without accents. */
  readonly outline?: RegExp;
}

export type Side = 'top' | 'bottom' | 'left' | 'right';

/** One language's ways to name a cell. */
export interface Lexicon {
  readonly nato: Readonly<Record<Column, string>>;
  /** The word that the game itself says for a column. It must be no wake word. */
  readonly spelling: Readonly<Record<Column, string>>;
  /** The letters' own names, where a recogniser writes them in another script. The model lists them. */
  readonly letterNames?: Readonly<Record<Column, string>>;
  readonly numbers: Readonly<Record<Row, string>>;
  /** Nine to twenty, in order: cards have these numbers, or are refused by them. */
  readonly higherNumbers: Phrases;
  /** "First" to "twelfth", in order. */
  readonly nth: readonly Phrases[];
  /** Answers to "this or that?", in order. */
  readonly ordinals: readonly Phrases[];
  /** Beyond the letter and its two words. */
  readonly columns: Readonly<Record<Column, HalfSounds>>;
  /** Beyond the digit and its number word. */
  readonly rows: Readonly<Record<Row, HalfSounds>>;
  /** Words that sound like a whole cell. The grammar itself finds halves run together, like "echosex". */
  readonly fused: Readonly<Partial<Record<Cell, Sounds>>>;
  readonly sides: Readonly<Record<Side, Phrases>>;
  /** Single words that mean nothing, wherever they fall. Their accents count: German "äh" is one, and "ah" is A. */
  readonly fillers: Phrases;
  /** Single words that are another word without their accent: Portuguese "dê" is the letter, and "de" is "of". */
  readonly keptAccents?: Phrases;
  readonly lists: Lists;
}

/** The words around a cell, those that stand for one ("below it"), and those that only seem to be one. */
export interface Lists extends Readonly<Record<Direction, Phrases>> {
  /** Sound-alikes that are too common to trust as the first word of a row-first cell, or the second. */
  readonly neverRowFirst: Phrases;
  /** Exact letters and numbers that are little words too, and so are no evidence of a cell: "a", "one". */
  readonly alsoWords: Phrases;
  /** They end in what reads as a cell or half of one, but people say them meaning something else. */
  readonly everyday: Phrases;
  /** Exact cells that are talk too, with only chatter before them and nothing after: Italian "ci sei" is "are you there". */
  readonly everydayAlone?: Phrases;
  readonly openers: Phrases;
  readonly closers: Phrases;
  /** Harmless around an exact cell, but a sound-alike straight beside them is likelier ordinary speech: "can I see one". */
  readonly chatter: Phrases;
  readonly joiners: Phrases;
  readonly columnLabels: Phrases;
  readonly rowLabels: Phrases;
  readonly cardLabels: Phrases;
  /** Before any number: "row number three", "card number five", "b dash 3". */
  readonly numberLabels: Phrases;
  /** Before, between and after the two sides of a corner. */
  readonly cornerWords: Phrases;
  /** As in "b as in boy". */
  readonly spellers: Phrases;
  /** They open a correction of the last card. */
  readonly corrections: Phrases;
  /** They open or close a correction, or the same move said again. */
  readonly iSaid: Phrases;
  /** A cell after them (or before, where the verb comes last) is not wanted, and an utterance that has one elsewhere is no move. */
  readonly negations: Phrases;
  /** Between two cells, they mean that only one was meant. */
  readonly secondThoughts: Phrases;
}
