/** The sentences about the daily challenge, and about how others did in it. A `name` may be a nickname or a generated one. */

import type { DailyKind } from '../../engine/game/week.ts';
import type { Forms, Prompt, Words } from '../speech.ts';
import type { Lead } from './game.ts';

export type RecentDay = 'today' | 'yesterday';

export interface DailySentences {
  readonly daily: {
    /** Both name the kind. */
    readonly offer: (kind: DailyKind) => Prompt;
    readonly tomorrow: (kind: DailyKind) => Words;
    /** Answers "repeat" after Friday's reading. */
    readonly readOnce: Words;
    readonly correctionIsMiss: Words;
    /** Another player of the household had the challenge first. */
    readonly overheard: Words;
    /** The attempt was finished after its day's leaderboard had closed. */
    readonly tooLate: Words;
    /** Of the others who have finished that challenge. */
    readonly shareBeaten: (percent: number) => Words;
    readonly run: (days: number) => Forms;
    readonly missedYesterday: Words;
    readonly runBroken: (days: number) => Words;
    readonly runMended: (days: number) => Words;
  };
  /** For a day's first visit. All but `yourPlace`, which follows one of the others, name their day. */
  readonly news: {
    readonly youWon: Forms;
    readonly mateWon: (name: string, score: number) => Forms;
    readonly tied: (score: number) => Words;
    readonly yourPlace: (place: number) => Words;
    /** `weekday` counts from 0 for Monday, and is null for yesterday. */
    readonly finalPlace: (weekday: number | null, place: number, finishers: number) => Words;
  };
  readonly mates: {
    /** Someone has joined the club. The answer is a first name, or no. */
    readonly whoIs: (name: string) => Prompt;
    /** `example` is a generated name in the club, to show how a nickname is given. */
    readonly unknown: (name: string, example: string) => Words;
    /** Whether the listener is ahead of another member. `higher` and `lower` are the two scores. */
    readonly versus: Readonly<Record<Lead, (day: RecentDay, name: string, higher: number, lower: number) => Words>>;
    readonly scored: (day: RecentDay, name: string, score: number) => Words;
    readonly unfinished: (day: RecentDay, name: string) => Words;
    /** The heading of yesterday's table, and what stands for an empty one. */
    readonly yesterday: Words;
    readonly nobodyYesterday: Words;
  };
}
