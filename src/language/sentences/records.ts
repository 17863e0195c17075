/** The sentences about what a player has done. */

import type { Difficulty } from '../../engine/game/difficulty.ts';
import type { Slip } from '../../engine/game/game.ts';
import type { Contest } from '../../engine/game/result.ts';
import type { Placing, Rank } from '../../engine/player/leaderboard.ts';
import type { AppCard, Forms, Speech, Words } from '../speech.ts';
import type { NamedCard } from './board.ts';

export type Outcome = 'won' | 'lost' | 'drawn';

export type CountedMode = 'CLASSIC' | 'TRIPLES' | 'DAILY' | 'PRACTICE';

export type OwnRank = Exclude<Rank, { kind: 'unranked' }>;

export interface RecordSentences {
  readonly account: {
    /** Says what a bonus hint is. */
    readonly firstReward: (credits: number) => Words;
    readonly reward: (credits: number) => Forms;
    readonly rewardForRun: (credits: number, days: number) => Forms;
    readonly name: (name: string) => Words;
    readonly renamed: (name: string) => Words;
    readonly noGames: Words;
    readonly credits: (credits: number) => Words;
    readonly wins: Readonly<Record<'none' | 'some' | 'all', (played: number, mode: CountedMode, won: number) => Words>>;
    /** Answers "have I played this before". */
    readonly played: (games: number) => Words;
    readonly winRate: (percent: number) => Words;
    readonly onBestRun: (wins: number) => Words;
    readonly run: (wins: number) => Words;
    readonly bestRun: (wins: number) => Words;
    readonly winStreak: (wins: number) => Words;
    readonly dailyRun: (days: number) => Words;
    readonly visitRun: (days: number) => Words;
    readonly fewestTurns: (turns: number, pairs: number) => Words;
    readonly journey: (finished: number, levels: number, stars: number) => Words;
    readonly pairsFound: (pairs: number) => Words;
    readonly bests: (scores: readonly { readonly difficulty: Difficulty; readonly score: number }[]) => Words;
    readonly melee: (counts: readonly (readonly [Outcome, number])[]) => Words;
    readonly parties: (played: number) => Words;
    readonly lastDaily: (score: number) => Words;
    readonly supportCode: (code: Speech) => Words;
    readonly supportCard: (code: string) => AppCard;
    readonly kept: Words;
    readonly deleted: Words;
    readonly deletionBegun: Words;
  };
  readonly achievements: {
    readonly none: Words;
    readonly held: (count: number, points: number) => Words;
    readonly named: Readonly<Record<'some' | 'rest', (names: readonly string[]) => Words>>;
    readonly left: (count: number) => Words;
    readonly nearest: (goal: Speech) => Words;
    readonly allHeld: Words;
    readonly nextWin: Words;
    readonly unavailable: Words;
    readonly progress: (count: number, target: number) => Words;
  };
  readonly review: {
    readonly lastWon: (score: number) => Words;
    readonly lastCleared: (turns: number, stars: number | null) => Words;
    readonly lastDecided: Words;
    readonly lastTimedOut: Words;
    readonly lastUnfinished: Words;
    readonly offer: Words;
    readonly noGame: Words;
    readonly scored: (score: number, turns: number, seconds: number | null) => Words;
    readonly time: (seconds: number) => Words;
    readonly untimed: Words;
    readonly perfectMemory: (turns: number) => Words;
    readonly slips: (count: number) => Words;
    readonly slip: Readonly<Record<Slip['kind'], (card: NamedCard) => Words>>;
  };
  readonly leaderboards: {
    readonly title: (contest: Contest) => Words;
    readonly empty: (contest: Contest, mayEnter: boolean) => Words;
    readonly placing: (name: string, placing: Placing) => Words;
    readonly ownBest: (own: OwnRank) => Words;
    readonly rank: (contest: Contest, own: OwnRank) => Words;
    readonly unranked: (contest: Contest) => Words;
    readonly noRankToday: Words;
    readonly afterWin: (where: Difficulty | 'today' | 'earlier', own: OwnRank) => Words;
    readonly count: Readonly<Record<'players' | 'wins', (contest: Contest, count: number) => Words>>;
    readonly unknown: Words;
    readonly down: Words;
    readonly dailyHasItsOwn: Words;
  };
}
