/** The sentences about getting better. They state facts about a game, and never hint at a benefit to health. */

import type { Difficulty } from '../../engine/game/difficulty.ts';
import type { Trend } from '../../engine/player/recall.ts';
import type { Words } from '../speech.ts';

export interface ProgressSentences {
  readonly progress: {
    /** This week's recall, in words that need no term explained. */
    readonly recall: (percent: number) => Words;
    readonly noRecall: Words;
    /** Follows `recall`, with the figure of the earlier weeks. */
    readonly trend: Readonly<Record<Trend, (earlierPercent: number) => Words>>;
    readonly boardsGrew: Words;
    /** What it would take to compare weeks: more games in this one, or another week after so many (perhaps no) games. */
    readonly moreGames: (games: number) => Words;
    readonly anotherWeek: (games: number) => Words;
    readonly bestTime: (difficulty: Difficulty, seconds: number) => Words;
    readonly fewestTurns: (difficulty: Difficulty, turns: number) => Words;
    /** No classic win against the clock on that board, or with null on any. */
    readonly noWin: (difficulty: Difficulty | null) => Words;
    /** Times and turns were not kept when some wins were made: all of them, or only the earlier ones. */
    readonly notKept: Words;
    readonly partlyKept: Words;
  };
}
