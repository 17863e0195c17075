/** The parts that each mode begins with. */

import type { Day } from '../calendar.ts';
import { required } from '../invariant.ts';
import type { Board } from './board.ts';
import { startClock } from './clock.ts';
import type { Difficulty } from './difficulty.ts';
import { DIFFICULTY_RULES } from './difficulty.ts';
import type { Game, Mode, OpponentStyle, Parts, Standings } from './game.ts';
import { newHints } from './hints.ts';
import { hintsOnLevel } from './levels.ts';
import { NO_SLIPS } from './slips.ts';
import { newStandings } from './standings.ts';
import type { ThemeId } from './themes.ts';
import type { WordLanguages } from './words.ts';

export interface Setup {
  readonly id: string;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly theme: ThemeId;
  readonly languages: WordLanguages | null;
  readonly board: Board;
  readonly level: number | null;
  readonly relaxed: boolean;
  readonly party: Standings;
  readonly opponent: OpponentStyle;
  readonly hintCredits: number;
  readonly day: Day;
  readonly isOverheard: boolean;
  readonly now: number;
}

const PARTS: { readonly [M in Mode]: (setup: Setup) => Extract<Parts, { mode: M }> } = {
  CLASSIC: ({ relaxed, now, difficulty, hintCredits }) => ({
    mode: 'CLASSIC',
    clock: relaxed ? null : startClock(now),
    hints: newHints(DIFFICULTY_RULES[difficulty].hints, hintCredits),
    slips: NO_SLIPS,
  }),
  MELEE: ({ opponent }) => ({
    mode: 'MELEE',
    standings: newStandings(2, null),
    opponent: { style: opponent, memory: [], charge: 0, lastRun: [] },
  }),
  PARTY: ({ party }) => ({ mode: 'PARTY', standings: party }),
  TRIPLES: ({ difficulty }) => ({ mode: 'TRIPLES', hints: newHints(DIFFICULTY_RULES[difficulty].hints) }),
  DAILY: ({ day, isOverheard, now }) => ({
    mode: 'DAILY',
    day,
    isOverheard,
    met: [],
    clock: startClock(now),
    slips: NO_SLIPS,
  }),
  PRACTICE: () => ({ mode: 'PRACTICE', hints: newHints(null), slips: NO_SLIPS }),
  JOURNEY: ({ level, board }) => ({
    mode: 'JOURNEY',
    level: required(level, 'level'),
    hints: newHints(hintsOnLevel(board)),
    slips: NO_SLIPS,
  }),
};

export function newGame(setup: Setup): Game {
  return {
    id: setup.id,
    difficulty: setup.difficulty,
    theme: setup.theme,
    languages: setup.languages,
    board: setup.board,
    turns: 0,
    streak: 0,
    longestStreak: 0,
    missesInARow: 0,
    corrections: 0,
    turn: null,
    lastFlips: [],
    lastTurn: [],
    isHeardFirst: false,
    ending: null,
    ...PARTS[setup.mode](setup),
  };
}
