/** The sentences that keep a conversation going. Whatever is asked ends in a question mark. */

import type { Cell, Column, Grid, Row } from '../../engine/game/cell.ts';
import type { Confirmed } from '../../hearing/meaning.ts';
import type { Forms, Prompt, Speech, Words } from '../speech.ts';
import type { GameTitle, Seat } from './game.ts';

/** Why a game is on offer, which decides how it is asked. */
export const OFFERS = [
  'first',
  'invitation',
  'deal',
  'again',
  'guess',
  'daily',
  'usual',
  'harder',
  'smaller',
  'bigger',
  'nextLevel',
  'journey',
  'nearest',
  'heardFirst',
] as const;
export type GameOffer = (typeof OFFERS)[number];

export interface DialogueSentences {
  readonly greetings: {
    readonly welcome: Words;
    readonly welcomeBack: Forms;
    /** For a player who has given a name. Each form says it. */
    readonly welcomeBackTo: (name: string) => Forms;
    readonly hello: Words;
    readonly thanked: Forms;
    /** After a cheer and a groan, whatever they were about. */
    readonly cheered: Forms;
    readonly consoled: Forms;
    /** The microphone closes after some 16 seconds, whatever the skill would like. */
    readonly takeYourTime: (isInGame: boolean) => Words;
    readonly goodbyes: Forms;
    readonly gameSaved: (isClockPaused: boolean) => Words;
    readonly okay: Words;
    /** For a "no" or a "don't" that answers nothing, which a bare okay would seem to have obeyed. */
    readonly unchanged: Words;
    readonly nothingMore: Words;
  };
  /** How a reply ends when no question is open. `place` counts a turn's cards from 0. */
  readonly prompts: {
    readonly whatNext: Prompt;
    readonly card: (place: number) => Words;
    /** These two follow every flip, so each form is a word or two. */
    readonly secondCard: Forms;
    readonly nextTurn: Forms;
    /** Expert mode's cues, one word each: within a turn, and after its last card. */
    readonly expert: Readonly<Record<'sameTurn' | 'newTurn', Words>>;
    readonly whichCard: Words;
    readonly seatsCard: (seat: string, place: number) => Words;
    readonly seatsTurn: (seat: string) => Words;
    readonly seatGoesOn: (seat: string) => Words;
    /** Answers "whose turn is it". Only a party has seats. */
    readonly yourTurn: Words;
    readonly yourMove: Words;
    readonly yourNextCard: Words;
    readonly reminder: (example: Cell) => Words;
    readonly numberReminder: (cards: number) => Words;
  };
  /** A guess has to say the `theme` that was asked for, and the `grid` where the title does not tell the size. */
  readonly offers: Readonly<
    Record<Exclude<GameOffer, 'daily'>, (game: GameTitle, theme?: string, grid?: Grid) => Prompt>
  >;
  readonly questions: {
    /** What would be lost. One of these is part of every question that would end a game with flips in it. */
    readonly stakes: Readonly<Record<'begun' | 'daily' | 'earlierDaily', Words>> & {
      readonly solo: (found: number, groups: number, groupSize: number) => Words;
      readonly melee: (yours: number, mine: number) => Words;
      readonly party: (seats: readonly Seat[]) => Words;
    };
    readonly replace: Readonly<Record<'asked' | 'bought' | 'smaller', (stake: Words) => Prompt>>;
    /** What a guess at each of these meanings is asked. */
    readonly confirm: Readonly<Record<Confirmed, Prompt>>;
    readonly mend: (days: number, credits: number) => Prompt;
    readonly unknownDifficulty: Words;
    readonly difficulty: Prompt;
    readonly didYouMean: (cells: readonly Cell[]) => Prompt;
    readonly whichOf: (options: readonly Speech[]) => Prompt;
    readonly whichRow: (before: readonly Cell[], column: Column, grid: Grid) => Prompt;
    readonly whichColumn: (before: readonly Cell[], row: Row, grid: Grid) => Prompt;
    readonly whichWasMeant: Prompt;
    readonly more: Prompt;
    readonly delete: Prompt;
    readonly subscribe: Prompt;
    readonly needYesOrNo: Words;
  };
  /** After speech that was not understood. Each failure in a row gets the next form. */
  readonly repair: {
    readonly betweenGames: Forms;
    readonly inGame: (example: Cell, hasHints: boolean) => Forms;
    readonly beforeQuestion: Forms;
    /** For speech that looked like a cell. The first form suggests the spelling words. */
    readonly garbled: (grid: Grid) => Forms;
    readonly spellingWords: (grid: Grid) => Words;
    readonly noSuchNumber: (cards: number) => Words;
    readonly noSuchNeighbour: Words;
    readonly noNumbers: (example: Cell) => Words;
  };
  readonly trouble: {
    /** A write that timed out may have landed, so this claims neither. */
    readonly apology: Words;
    readonly offerStatus: Prompt;
    readonly onLeaving: Words;
    readonly cannotOpen: Words;
  };
}
