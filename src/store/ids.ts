/** Who and what the items are about, and the random tokens that they carry. */

import { createHash, randomInt, randomUUID } from 'node:crypto';
import type { Contest } from '../engine/game/result.ts';
import type { ClubCode } from '../engine/player/club.ts';

/** The ways in. Each has its own players and leaderboards. */
export const CHANNELS = ['voice', 'http'] as const;
export type Channel = (typeof CHANNELS)[number];

export type PlayerId = `${Channel}#${string}`;
export type LeaderboardId = `${Channel}#${Contest}`;
export type ClubId = `${Channel}#${ClubCode}`;

/** A player from their first request to their deletion. What belongs to a life that has ended is never shown again. */
export interface Life {
  readonly player: PlayerId;
  /** Random, and empty for a life begun in format 1. */
  readonly generation: string;
}

export const SUPPORT_CODE_DIGITS = 12;

// Through JSON, because UTF-8 would turn different broken surrogates into the same bytes.
export function shortHash(text: string, length: number): string {
  return createHash('sha256').update(JSON.stringify(text)).digest('base64url').slice(0, length);
}

/** Random, not a counter, so that a version cannot come round again after a deletion. */
export const newVersion = (): string => randomUUID().replaceAll('-', '').slice(-14);

export const newGeneration = (): string => randomUUID().slice(-8);

/** Sorts by when it was made, which settles ties that whole seconds leave. */
export const newGameId = (): string => Date.now().toString(36) + randomUUID().slice(-8);

export const playerIdOf = (channel: Channel, userId: string): PlayerId => `${channel}#${shortHash(userId, 22)}`;

/** A household's id is that of its first player. */
export const memberIdOf = (householdId: PlayerId, berth: number): PlayerId =>
  berth === 0 ? householdId : `${householdId}.${berth}`;
export const householdIdOf = (id: PlayerId): PlayerId => id.replace(/\.\d$/, '') as PlayerId;
export const berthOf = (id: PlayerId): number => Number(id.slice(householdIdOf(id).length + 1));

/** Digits that a player can read out to the operator. They follow from nothing else, so only the player knows them. */
export const newSupportCode = (): string =>
  String(randomInt(10 ** SUPPORT_CODE_DIGITS)).padStart(SUPPORT_CODE_DIGITS, '0');

export const channelOf = (id: PlayerId | LeaderboardId): Channel => id.slice(0, id.indexOf('#')) as Channel;
export const leaderboardIdOf = (channel: Channel, contest: Contest): LeaderboardId => `${channel}#${contest}`;
export const clubIdOf = (player: PlayerId, code: ClubCode): ClubId => `${channelOf(player)}#${code}`;
export const contestOf = (id: LeaderboardId): Contest => id.slice(id.indexOf('#') + 1);
