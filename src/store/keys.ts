import type { Day } from '../engine/calendar.ts';
import { DAY_MS } from '../engine/calendar.ts';
import type { Contest } from '../engine/game/result.ts';
import { isDifficulty } from '../engine/player/leaderboard.ts';
import type { Channel, ClubId, LeaderboardId, Life, PlayerId } from './ids.ts';
import { contestOf } from './ids.ts';

export type Key = { readonly pk: string; readonly sk: string };

/** What the table holds under one key, before any format has read it. */
export type Item = Record<string, unknown>;

const SCORES_IN_A_BLOCK = 100;
const ABOVE_ANY_SCORE = 9999;
const AFTER_ANY_KEY = '~';

/** The id in a partition key such as `PLAYER#voice#...`. */
export const idIn = <Id extends PlayerId | LeaderboardId | ClubId>(pk: unknown): Id =>
  String(pk).replace(/^\w+#/, '') as Id;

export const keyOf = ({ pk, sk }: Readonly<Item>): Key => ({ pk: String(pk), sk: String(sk) });

/** As one text, to compare keys by and to name an item in a log. */
export const formatKey = ({ pk, sk }: Readonly<Item>): string => `${pk} ${sk}`;

const pad = (value: number, digits: number): string => String(value).padStart(digits, '0');
const inverted = (score: number): string => pad(ABOVE_ANY_SCORE - score, 4);

export const playerKey = (player: PlayerId): Key => ({ pk: `PLAYER#${player}`, sk: 'STATE' });
export const rosterKey = (householdId: PlayerId): Key => ({ pk: `HOUSEHOLD#${householdId}`, sk: 'ROSTER' });
export const clubKey = (club: ClubId): Key => ({ pk: `CLUB#${club}`, sk: 'MEMBERS' });
export const bookmarkKey = (segment: number): Key => ({ pk: 'MAINTENANCE', sk: `SEGMENT#${segment}` });
export const pruningKey = (leaderboard: LeaderboardId): Key => ({ pk: `COUNTS#${leaderboard}`, sk: 'PRUNED' });

export function dailyDealKey(channel: Channel, day: Day): Key {
  return { pk: `DAILY#${day}`, sk: channel === 'voice' ? 'DEAL' : `DEAL#${channel}` };
}

export const dayOfDeal = ({ pk }: Key): Day => idIn(pk);

/** The key holds the whole life, so that a record can be cleared up without being read. */
export function recordKey({ player, generation }: Life, gameId: string): Key {
  return { pk: `PLAYER#${player}`, sk: generation ? `GAME#${generation}#${gameId}` : `GAME#${gameId}` };
}

export function lifeOfRecord({ pk, sk }: Key): Life {
  return { player: idIn<PlayerId>(pk), generation: /^GAME#(\w+)#/.exec(sk)?.[1] ?? '' };
}

/** A hundred scores of a leaderboard, whose entries are counted in one item. */
export interface BlockRef {
  readonly leaderboard: LeaderboardId;
  readonly block: number;
}

export const blockKey = ({ leaderboard, block }: BlockRef): Key => ({
  pk: `COUNTS#${leaderboard}`,
  sk: `BLOCK#${pad(block, 2)}`,
});
export const blockAt = ({ pk, sk }: Key): BlockRef => ({ leaderboard: idIn(pk), block: Number(sk.slice(-2)) });

/** Where an entry is. That is enough to count it, so it need not be readable. */
export interface EntryRef {
  readonly leaderboard: LeaderboardId;
  readonly sk: string;
}

/** Sorts by score descending, then seconds, then time. */
export function entryRef(
  leaderboard: LeaderboardId,
  score: number,
  seconds: number,
  at: number,
  gameId: string,
): EntryRef {
  return { leaderboard, sk: `${inverted(score)}#${pad(seconds, 10)}#${pad(at, 14)}#${gameId}` };
}

export const entryKey = ({ leaderboard, sk }: EntryRef): Key => ({ pk: `BOARD#${leaderboard}`, sk });
export const leaderKey = ({ leaderboard, sk }: EntryRef): Key => ({ pk: `LEADERS#${leaderboard}`, sk });
export const entryAt = ({ pk, sk }: Key): EntryRef => ({ leaderboard: idIn(pk), sk });
export const scoreIn = (entrySk: string): number => ABOVE_ANY_SCORE - Number(entrySk.slice(0, 4));

/** The note of which entry is a life's leader. */
export function bestKey({ player, generation }: Life, leaderboard: LeaderboardId): Key {
  return { pk: `BEST#${player}`, sk: `${generation}#${contestOf(leaderboard)}` };
}

export const lifeOfBest = ({ pk, sk }: Key): Life => ({ player: idIn(pk), generation: sk.slice(0, sk.indexOf('#')) });

export function blockOf({ leaderboard, sk }: EntryRef): BlockRef {
  return { leaderboard, block: Math.floor(scoreIn(sk) / SCORES_IN_A_BLOCK) };
}

export interface Range {
  readonly pk: string;
  /** The first and last sort key, both included. */
  readonly between: readonly [string, string];
}

export const recordsOf = (player: PlayerId): Range => ({
  pk: `PLAYER#${player}`,
  between: ['GAME#', `GAME#${AFTER_ANY_KEY}`],
});

/** All of them, or those after one. */
export function entriesOf(leaderboard: LeaderboardId, afterSk?: string): Range {
  return { pk: `BOARD#${leaderboard}`, between: [afterSk ? `${afterSk} ` : '0', `9999${AFTER_ANY_KEY}`] };
}

export function leadersOf(leaderboard: LeaderboardId, afterSk?: string): Range {
  return { ...entriesOf(leaderboard, afterSk), pk: `LEADERS#${leaderboard}` };
}

export function entriesIn({ leaderboard, block }: BlockRef): Range {
  const lowest = block * SCORES_IN_A_BLOCK;
  return {
    pk: `BOARD#${leaderboard}`,
    between: [inverted(lowest + SCORES_IN_A_BLOCK - 1), inverted(lowest) + AFTER_ANY_KEY],
  };
}

/** The blocks, and then the note of the last pruning. */
export function countsOf(leaderboard: LeaderboardId): Range {
  return { pk: `COUNTS#${leaderboard}`, between: ['BLOCK#', pruningKey(leaderboard).sk] };
}

const KEY_SHAPES = {
  player: /^PLAYER#\S+ STATE$/,
  record: /^PLAYER#\S+ GAME#/,
  roster: /^HOUSEHOLD#\S+ ROSTER$/,
  club: /^CLUB#\S+ MEMBERS$/,
  entry: /^BOARD#\S+ \d{4}#/,
  leader: /^LEADERS#\S+ \d{4}#/,
  best: /^BEST#\S+ \w*#/,
  bookmark: /^MAINTENANCE SEGMENT#/,
  block: /^COUNTS#\S+ BLOCK#\d\d$/,
  pruning: /^COUNTS#\S+ PRUNED$/,
  dailyDeal: /^DAILY#\S+ DEAL/,
} as const;

export type ItemKind = keyof typeof KEY_SHAPES;

export function kindOf(key: Key): ItemKind | null {
  return (Object.keys(KEY_SHAPES) as ItemKind[]).find((kind) => KEY_SHAPES[kind].test(formatKey(key))) ?? null;
}

const DAILY_KEPT_DAYS = 30;

/** The table's TTL attribute, in seconds since the epoch. Absent from what is kept for good. */
export type Expiry = { readonly expiresAt?: number };

export const daysAfter = (time: number, days: number): Expiry => ({
  expiresAt: Math.floor((time + days * DAY_MS) / 1000),
});

export function expiryOf(contest: Contest): Expiry {
  return isDifficulty(contest) ? {} : daysAfter(Date.parse(contest), DAILY_KEPT_DAYS);
}
