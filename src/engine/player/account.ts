import type { Day } from '../calendar.ts';
import type { Difficulty } from '../game/difficulty.ts';
import { byDifficulty, DIFFICULTIES } from '../game/difficulty.ts';
import type { Mode } from '../game/game.ts';
import { MODE_TRAITS } from '../game/modes.ts';
import type { CardId, ThemeId } from '../game/themes.ts';
import type { LanguageId } from '../game/words.ts';
import type { Random } from '../random.ts';
import { pick } from '../random.ts';
import type { RecallWeek } from './recall.ts';

/** A place in each of two lists of words, which every language has, so that "Brave Otter" is told in the listener's. */
export interface DisplayName {
  readonly adjective: number;
  readonly creature: number;
}

export const NAME_WORDS_IN_A_LIST = 70;

export function generateName(random: Random, unlike?: DisplayName): DisplayName {
  const adjectives = [...Array(NAME_WORDS_IN_A_LIST).keys()].filter((one) => one !== unlike?.adjective);
  return { adjective: pick(adjectives, random), creature: random(NAME_WORDS_IN_A_LIST) };
}

export interface ClassicTally {
  readonly wins: number;
  readonly best: number | null;
  /** The longest run of matches in a won game. */
  readonly longestStreak: number;
}

/** The least time and the fewest turns of the classic wins against the clock, which need not be of one game. */
export interface Quickest {
  readonly seconds: number;
  readonly turns: number;
  /** There were such wins before these were kept, and one of them may have been quicker. */
  readonly isPartial: boolean;
}

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
}

export type SideMode = Exclude<Mode, 'CLASSIC'>;

const isSideMode = (mode: Mode): mode is SideMode => !MODE_TRAITS[mode].isMain;

export interface DailyScore {
  readonly day: Day;
  readonly score: number;
}

/** So many daily challenges finished on consecutive dates, up to `lastDay`. */
export interface DailyRun {
  readonly length: number;
  readonly lastDay: Day;
}

/** Its plain fields are about the classic game. The other modes have a tally each. */
export interface Account {
  readonly displayName: DisplayName;
  readonly gamesPlayed: number;
  readonly winStreak: number;
  readonly longestWinStreak: number;
  readonly pairsFound: number;
  readonly classic: Readonly<Record<Difficulty, ClassicTally>>;
  readonly quickest: Readonly<Record<Difficulty, Quickest | null>>;
  /** Of every mode that counts slips. */
  readonly recall: readonly RecallWeek[];
  readonly themesWon: readonly ThemeId[];
  /** When each achievement was unlocked, by key. */
  readonly unlocked: Readonly<Record<string, number>>;
  readonly hintCredits: number;
  readonly lastVisit: Day | null;
  readonly visitRun: number;
  readonly tallies: Readonly<Record<SideMode, Tally>>;
  readonly triplesBests: Readonly<Record<Difficulty, number | null>>;
  /** The last daily challenge to end; its score is null if it was abandoned, or finished after its board had closed. */
  readonly lastDaily: { readonly day: Day; readonly score: number | null } | null;
  readonly dailyRun: DailyRun | null;
  /** The run before, kept for as long as it could be mended. */
  readonly brokenRun: DailyRun | null;
  readonly longestDailyRun: number;
  /** Entries on daily boards whose final place has not been told. */
  readonly unplaced: readonly DailyScore[];
  /** The best stars of each finished level, in order. */
  readonly journey: readonly number[];
  /** On each practice board, by its count of pairs. */
  readonly fewestTurns: Readonly<Record<string, number>>;
  /** The cards of the Words theme that have been matched in each language, in order. */
  readonly words: Readonly<Partial<Record<LanguageId, readonly CardId[]>>>;
  /** Practice games in a row, on one board, that were won in few turns. */
  readonly quickWins: { readonly pairs: number; readonly count: number } | null;
}

const NO_GAMES: Tally = { played: 0, won: 0, drawn: 0 };

export function newAccount(displayName: DisplayName): Account {
  return {
    displayName,
    gamesPlayed: 0,
    winStreak: 0,
    longestWinStreak: 0,
    pairsFound: 0,
    classic: byDifficulty(() => ({ wins: 0, best: null, longestStreak: 0 })),
    quickest: byDifficulty(() => null),
    recall: [],
    themesWon: [],
    unlocked: {},
    hintCredits: 0,
    lastVisit: null,
    visitRun: 0,
    tallies: {
      MELEE: NO_GAMES,
      PARTY: NO_GAMES,
      TRIPLES: NO_GAMES,
      DAILY: NO_GAMES,
      PRACTICE: NO_GAMES,
      JOURNEY: NO_GAMES,
    },
    triplesBests: byDifficulty(() => null),
    lastDaily: null,
    dailyRun: null,
    brokenRun: null,
    longestDailyRun: 0,
    unplaced: [],
    journey: [],
    fewestTurns: {},
    words: {},
    quickWins: null,
  };
}

export function gamesWon(account: Account): number {
  return DIFFICULTIES.reduce((sum, difficulty) => sum + account.classic[difficulty].wins, 0);
}

export function winRate(account: Account): number {
  return account.gamesPlayed === 0 ? 0 : (100 * gamesWon(account)) / account.gamesPlayed;
}

export const lossesIn = (tally: Tally): number => tally.played - tally.won - tally.drawn;

export function winsIn(account: Account, mode: Mode): number {
  return isSideMode(mode) ? account.tallies[mode].won : gamesWon(account);
}

export function gamesIn(account: Account, mode: Mode): number {
  return isSideMode(mode) ? account.tallies[mode].played : account.gamesPlayed;
}

export function gamesInAllModes(account: Account): number {
  return Object.values(account.tallies).reduce((sum, tally) => sum + tally.played, account.gamesPlayed);
}
