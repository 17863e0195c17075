import { isDeepStrictEqual } from 'node:util';
import type { GameResult } from '../engine/game/result.ts';
import { isLate, rankedWin } from '../engine/game/result.ts';
import type { ClubCode } from '../engine/player/club.ts';
import { addScore, expireScores } from '../engine/player/club.ts';
import { changeClub, clubMemberIdOf } from '../store/clubs.ts';
import type { Entry } from '../store/entries.ts';
import { addEntry } from '../store/entries.ts';
import { noteDamage } from '../store/errors.ts';
import type { Life } from '../store/ids.ts';
import { channelOf, clubIdOf, leaderboardIdOf } from '../store/ids.ts';
import { entryRef, recordKey } from '../store/keys.ts';
import { promote } from '../store/leaders.ts';
import type { SavedPlayer } from '../store/players.ts';
import { savePlayer } from '../store/players.ts';
import { hasEnded, profilesOf } from '../store/profiles.ts';
import { addRecord, removeRecords } from '../store/records.ts';
import { allFinished } from '../store/retry.ts';
import type { Table } from '../store/table.ts';
import type { Scope } from './service.ts';
import { optionally } from './service.ts';

type Filer = Pick<Scope, 'table' | 'playerId' | 'abandonedDays'>;

// After an outage, each request clears a little of the backlog instead of running out of time on all of it.
const GAMES_FILED_BY_A_REQUEST = 4;

/** For the request that ended a game, since wins that come together must take turns at the counts. */
export const FIRST_FILING_MS = 3000;

/** What cannot be filed in time is left for their next request, or for maintenance. */
export async function tryFiling(scope: Scope, saved: SavedPlayer, patienceMs?: number): Promise<void> {
  const latest = saved.unfiled.slice(-GAMES_FILED_BY_A_REQUEST);
  if (latest.length > 0) await optionally(scope, (hurried) => fileEndedGames(hurried, saved, latest), patienceMs);
}

/** Writes the records, entries and club scores that the player's item notes, then ticks them off. Safe to repeat from any point. */
export async function fileEndedGames(filer: Filer, saved: SavedPlayer, results = saved.unfiled): Promise<void> {
  const { table, playerId } = filer;
  const life = { player: playerId, generation: saved.generation };
  const attempts = await Promise.allSettled(results.map((result) => fileGame(filer, life, saved.club, result)));
  const filed = results.filter((_, index) => attempts[index]?.status === 'fulfilled');
  const unfiled = saved.unfiled.filter((result) => !filed.includes(result));

  // If the player was deleted meanwhile, clearing up may have missed what was just written.
  if (
    filed.length > 0 &&
    !(await savePlayer(table, playerId, { ...saved, unfiled }, saved.version)) &&
    hasEnded(life, await profilesOf(table, [life]))
  ) {
    await removeRecords(
      table,
      results.map((result) => ({ key: recordKey(life, result.gameId), entry: entryOf(life, result) })),
    );
  }
  for (const attempt of attempts) if (attempt.status === 'rejected') throw attempt.reason;
}

/** The entry that a game earns, if it earns one. */
export function entryOf(life: Life, result: GameResult): Entry | null {
  const win = rankedWin(result);
  if (!win) return null;
  const { turns, theme, endedAt, gameId } = result;
  const { contest, score, seconds } = win;
  const ref = entryRef(leaderboardIdOf(channelOf(life.player), contest), score, seconds, endedAt, gameId);
  return { ...ref, ...life, score, turns, seconds, theme, achievedAt: endedAt };
}

async function fileGame(
  { table, abandonedDays }: Filer,
  life: Life,
  club: ClubCode | null,
  result: GameResult,
): Promise<void> {
  const entry = entryOf(life, result);
  await addRecord(table, { life, result, entry }, abandonedDays);
  await allFinished([
    entry && addEntry(table, entry).then(() => promote(table, entry)),
    club === null ? null : fileInClub(table, life, club, result),
  ]);
}

async function fileInClub(table: Table, life: Life, code: ClubCode, result: GameResult): Promise<void> {
  const { day, ending, endedAt } = result;
  if (day === null || ending.kind !== 'won' || isLate(result)) return;
  await changeClub(table, clubIdOf(life.player, code), (club) => {
    const scored = expireScores(addScore(club, clubMemberIdOf(life), day, ending.score), endedAt);
    return isDeepStrictEqual(scored, club) ? null : scored;
  }).catch((error) => noteDamage(table.damage, error));
}
