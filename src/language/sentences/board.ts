/** The sentences that tell how a game stands, and what is where. */

import type { Cell, Column, Grid, Row } from '../../engine/game/cell.ts';
import type { Script } from '../script.ts';
import type { Speech, Words } from '../speech.ts';
import type { GameTitle, Seat } from './game.ts';

export interface NamedCard {
  readonly cell: Cell;
  readonly name: Words;
}

export interface BoardSentences {
  readonly status: {
    readonly playing: (game: GameTitle, theme: string) => Words;
    readonly noneYet: (turns: number, groupSize: number) => Words;
    /** Answers "did I win" in mid-game. */
    readonly stillOn: Words;
    readonly found: (found: number, groups: number, turns: number, groupSize: number) => Words;
    readonly standings: (pairs: readonly Seat[]) => Words;
    readonly groupsLeft: (groups: number, groupSize: number) => Words;
    readonly streak: (matches: number) => Words;
    readonly points: (points: number) => Words;
    readonly cardsUp: (cards: readonly NamedCard[]) => Words;
    /** A seat of a party, counted from 0, as it stands inside a sentence. */
    readonly seat: (seat: number) => string;
  };
  readonly bearings: {
    readonly faceDown: (cards: number) => string;
    readonly untried: (cards: number) => string;
    readonly allTried: Words;
    readonly wholeBoard: (grid: Grid) => Words;
    readonly rows: (count: number, which: Speech) => Words;
    readonly all: Words;
    readonly allBut: (lines: readonly Speech[]) => Words;
    readonly range: (first: Speech, last: Speech) => Words;
    readonly row: (row: Row) => Speech;
    readonly column: (column: Column) => Speech;
    readonly emptyLine: (line: Speech) => Words;
    readonly fullLine: (line: Speech) => Words;
    readonly leftInLine: (line: Speech, which: Words) => Words;
    /** Which columns and rows there are. */
    readonly extent: (grid: Grid) => Words;
    readonly wasMatched: (card: NamedCard) => Words;
    readonly was: (card: NamedCard) => Words;
    readonly isFaceDown: (cell: Cell) => Words;
    readonly noneUp: Words;
    readonly nothingFlipped: Words;
    readonly lastTurn: (cards: readonly NamedCard[]) => Words;
    readonly yourLastTurn: (cards: readonly NamedCard[]) => Words;
    readonly myLastMiss: (cards: readonly NamedCard[]) => Words;
    readonly partners: (names: readonly Words[]) => Words;
  };
  /** The word for a card's number in gentle play, from 1 to 12. */
  readonly cardNumber: (number: number) => string;
  readonly script: Script;
  /** "x, y and z". */
  readonly list: (items: readonly Words[]) => Speech;
}
