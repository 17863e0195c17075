/** The sentences that tell what happens in a game. A `groupSize` is 2 for pairs and 3 for triples. */

import type { PLAIN_REFUSALS, StartNote } from '../../engine/events.ts';
import type { Layout } from '../../engine/game/board.ts';
import type { Cell, Grid } from '../../engine/game/cell.ts';
import type { Difficulty } from '../../engine/game/difficulty.ts';
import type { AbandonReason, Mode, OpponentStyle } from '../../engine/game/game.ts';
import type { Forms, Speech, Words } from '../speech.ts';

/** As much of a game as is needed to name it. */
export interface GameTitle extends Layout {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly relaxed: boolean;
  readonly isGrandmaster: boolean;
  readonly players: number;
  readonly level: number | null;
}

export interface Seat {
  readonly name: string;
  readonly count: number;
}

/** How the listener stands against Alexa, or a member of their club. */
export type Lead = 'ahead' | 'behind' | 'level';

/** A score in pairs, the greater first. */
type ByLead = Readonly<Record<Lead, (most: number, least: number) => Words>>;

/** The refusals that have words of their own and need no facts. */
type PlainRefusal = Exclude<
  (typeof PLAIN_REFUSALS)[number],
  'timeUp' | 'noSuchLanguage' | 'gameInProgress' | 'tooManyCells' | 'unknownTheme'
>;

export interface GameSentences {
  readonly starts: {
    readonly notes: Readonly<Record<StartNote, Words>>;
    /** The grid is null where cards go by numbers. */
    readonly dealt: (game: GameTitle, theme: string, grid: Grid | null) => Words;
    readonly timeLimit: (seconds: number) => Words;
    readonly howToNameCards: (grid: Grid) => Words;
    readonly howToNumberCards: (cards: number) => Words;
    readonly rules: Readonly<Record<Mode, Words>>;
    readonly themeRules: Readonly<Record<'sounds' | 'partners' | 'words', Words>>;
    readonly gentleTip: Words;
    /** Melee's rule, where so many misses of the player's wipe Alexa's memory. */
    readonly chargeRule: (full: number) => Words;
  };
  readonly flips: {
    readonly match: Words;
    /** What a match was, where the flips have not said it: a sound's name, or both partners. */
    readonly matchedCards: (names: readonly Words[]) => Words;
    readonly cheers: (groupSize: number) => Forms;
    readonly streak: (length: number) => Words;
    readonly toGo: (groups: number, groupSize: number) => Words;
    readonly pairsHeld: (pairs: number) => Words;
    readonly heardBefore: Words;
    readonly briefMiss: Words;
    readonly firstMiss: Words;
    readonly misses: (groupSize: number) => Forms;
    readonly leftAlone: (cells: readonly Cell[]) => Words;
    readonly takenBack: (cell: Cell) => Words;
  };
  readonly hints: {
    readonly given: (names: readonly Words[], cells: readonly Cell[]) => Words;
    readonly left: (hints: number) => Words;
    readonly unlimited: Words;
    readonly wasLast: Words;
    readonly noneToRepeat: Words;
    /** The rest answer "where was the frog". */
    readonly matched: (names: readonly Words[], cells: readonly Cell[]) => Words;
    readonly unmatched: (name: Words) => Words;
    readonly notDealt: Words;
  };
  readonly clock: {
    readonly warning: (secondsLeft: number) => Words;
    readonly lastChance: Words;
    readonly mayStop: Words;
    readonly noLimit: Words;
    readonly stopped: Words;
    readonly left: (seconds: number) => Words;
    readonly taken: (seconds: number) => Words;
  };
  /** Alexa, of her own play in Melee. */
  readonly opponent: {
    readonly myTurn: Forms;
    readonly boasts: Forms;
    readonly run: (pairs: number, taken: Speech) => Words;
    /** Answers "what did you just do". */
    readonly took: (taken: Speech) => Words;
    readonly tookNothing: Words;
    /** Between her matches and the two cards that she then missed. */
    readonly thenMissed: Words;
    readonly shrugs: Readonly<Record<OpponentStyle, Forms>>;
    readonly score: ByLead;
    readonly wiped: Words;
    /** How many more misses of the player's wipe her memory. */
    readonly charge: (misses: number) => Words;
    readonly knows: (cards: number) => Words;
  };
  readonly endings: {
    readonly won: (score: number) => Forms;
    /** Why a win scored nothing, and what to say next time. */
    readonly clockRanOn: Words;
    readonly cleared: (groupSize: number) => Forms;
    readonly levelCleared: (level: number, stars: number) => Words;
    readonly forThreeStars: Words;
    /** `faults` is how many slips and hints together two stars allow. */
    readonly forTwoStars: (faults: number) => Words;
    /** The same for gentle play, where slips go unmentioned. */
    readonly forMoreStars: Words;
    readonly journeyCleared: Words;
    /** Slips are null where they are not counted. */
    readonly effort: (turns: number, slips: number | null) => Words;
    /** In its place the first time: the slips, and what one is. A whole first win has 30 words. */
    readonly firstSlips: (slips: number) => Words;
    readonly abandoned: Readonly<Record<AbandonReason, Words>>;
    readonly forfeited: Words;
    readonly found: (found: number, groups: number, groupSize: number) => Words;
    readonly melee: ByLead;
    readonly winner: (name: string, pairs: number) => Words;
    readonly tie: (names: readonly Words[], pairs: number) => Words;
    readonly otherSeats: (pairs: readonly Seat[]) => Words;
    /** Games won, over a run of rematches. */
    readonly tally: (wins: readonly Seat[]) => Words;
    readonly personalBest: Words;
    readonly fewestTurns: Words;
    readonly unlocked: (achievement: string) => Words;
    readonly unlockedSeveral: (first: string, others: number) => Words;
  };
  readonly refusals: Readonly<Record<PlainRefusal, Words>> & {
    readonly offBoard: (cell: Cell, grid: Grid) => Words;
    readonly alreadyMatched: (cell: Cell) => Words;
    readonly alreadyFaceUp: (cell: Cell) => Words;
    readonly stillInPlay: (cells: readonly Cell[]) => Words;
    readonly noSuchBoard: Words;
    /** Practice may well have it, so the board itself is not denied. */
    readonly noSuchBoardInMode: Words;
    readonly levelLocked: (level: number, open: number) => Words;
    readonly noSuchLevel: (levels: number, open: number) => Words;
    readonly tooManyCells: (most: number) => Words;
    readonly unknownTheme: (playable: readonly string[]) => Words;
    readonly themeLocked: (theme: string, playable: readonly string[], isForNow: boolean) => Words;
  };
}
