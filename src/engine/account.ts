import type { Day } from './calendar.ts';
import type { ThemeId } from './card.ts';
import { byDifficulty, DIFFICULTIES, type Difficulty } from './difficulty.ts';
import type { Mode } from './modes.ts';

export interface BoardRecord {
  readonly wins: number;
  readonly best: number | null;
  /** The longest run of matches in a won game. */
  readonly longestStreak: number;
}

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
}

export type SideMode = Exclude<Mode, 'CLASSIC'>;

/** Its plain fields are about the classic game. The other modes have a tally each. */
export interface Account {
  readonly displayName: string;
  readonly gamesPlayed: number;
  readonly winStreak: number;
  readonly longestWinStreak: number;
  readonly pairsFound: number;
  readonly boards: Readonly<Record<Difficulty, BoardRecord>>;
  readonly themesWon: readonly ThemeId[];
  /** When each achievement was unlocked, by key. */
  readonly unlocked: Readonly<Record<string, number>>;
  readonly hintCredits: number;
  readonly lastVisit: Day | null;
  readonly visitRun: number;
  readonly tallies: Readonly<Record<SideMode, Tally>>;
  readonly triplesBests: Readonly<Record<Difficulty, number | null>>;
  /** The last daily challenge to end; its score is null if it was abandoned. */
  readonly lastDaily: { readonly day: Day; readonly score: number | null } | null;
}

const NO_GAMES: Tally = { played: 0, won: 0, drawn: 0 };

export function newAccount(displayName: string): Account {
  return {
    displayName,
    gamesPlayed: 0,
    winStreak: 0,
    longestWinStreak: 0,
    pairsFound: 0,
    boards: byDifficulty(() => ({ wins: 0, best: null, longestStreak: 0 })),
    themesWon: [],
    unlocked: {},
    hintCredits: 0,
    lastVisit: null,
    visitRun: 0,
    tallies: { MELEE: NO_GAMES, PARTY: NO_GAMES, TRIPLES: NO_GAMES, DAILY: NO_GAMES },
    triplesBests: byDifficulty(() => null),
    lastDaily: null,
  };
}

export function gamesWon(account: Account): number {
  return DIFFICULTIES.reduce((sum, difficulty) => sum + account.boards[difficulty].wins, 0);
}

export function winRate(account: Account): number {
  return account.gamesPlayed === 0 ? 0 : (100 * gamesWon(account)) / account.gamesPlayed;
}

export const lossesIn = (tally: Tally): number => tally.played - tally.won - tally.drawn;

export function gamesIn(account: Account, mode: Mode): number {
  return mode === 'CLASSIC' ? account.gamesPlayed : account.tallies[mode].played;
}

export function gamesInAllModes(account: Account): number {
  return Object.values(account.tallies).reduce((sum, tally) => sum + tally.played, account.gamesPlayed);
}
