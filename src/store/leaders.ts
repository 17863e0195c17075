/**
 * A classic leaderboard again, with each player once: a leader is a copy of a player's best entry. So a list can get
 * past any number of one player's wins. A note under the player says which entry is copied.
 */

import * as z from 'zod/mini';
import { isDifficulty } from '../engine/player/leaderboard.ts';
import type { Entry } from './entries.ts';
import { entryItem } from './entries.ts';
import { unlessUnreadable } from './errors.ts';
import { isOfNewerFormat, itemFormat, readItem, writeItem } from './formats/item-format.ts';
import type { LeaderboardId } from './ids.ts';
import { channelOf, contestOf, newVersion } from './ids.ts';
import type { Item, Key } from './keys.ts';
import { bestKey, formatKey, leaderKey } from './keys.ts';
import { backOff } from './retry.ts';
import type { Table } from './table.ts';
import { unchangedSince } from './table.ts';

const bestItem = itemFormat(3, () => z.object({ version: z.string(), entrySk: z.string().check(z.minLength(1)) }), {});

export const readBest = (item: Item): string => readItem(bestItem, item).entrySk;

/** A day's board has each player once already, and over HTTP every win is listed. */
export const hasLeaders = (leaderboard: LeaderboardId): boolean =>
  channelOf(leaderboard) === 'voice' && isDifficulty(contestOf(leaderboard));

/** Makes an entry its player's leader, unless they have a better one. Safe to repeat from any point. */
export async function promote(table: Table, entry: Entry): Promise<void> {
  if (!hasLeaders(entry.leaderboard)) return;
  const key = bestKey(entry, entry.leaderboard);
  for (const pause = backOff(); ; await pause()) {
    const note = await table.get(key);
    if (isOfNewerFormat(note)) return;
    const noted = leaderNoted(table, entry, note);
    // A leader that has been pruned beats nothing.
    if (noted && noted.sk <= entry.sk && (await table.get(noted))) return;
    await table.put({ ...writeItem(leaderKey(entry), entryItem, entry), version: newVersion() }, 'absent');
    if (noted?.sk === entry.sk) return;
    if (noted) await table.delete(noted, 'present');
    const next = writeItem(key, bestItem, { version: newVersion(), entrySk: entry.sk });
    if (await table.put(next, unchangedSince(note))) return;
  }
}

/** Of some entries in their boards' order, those that should be leaders and are not, in two calls for a hundred players. */
export async function unpromoted(table: Table, entries: readonly Entry[]): Promise<Entry[]> {
  const ranked = entries.filter(({ leaderboard }) => hasLeaders(leaderboard));
  const bests = new Map(ranked.toReversed().map((entry) => [formatKey(bestKey(entry, entry.leaderboard)), entry]));
  const notes = await table.getMany([...bests.values()].map((entry) => bestKey(entry, entry.leaderboard)));
  const noted = notes.flatMap((note) => {
    const entry = bests.get(formatKey(note));
    const leader = entry && leaderNoted(table, entry, note);
    return leader && leader.sk <= entry.sk ? { leader, entry } : [];
  });
  const standing = await presentOf(
    table,
    noted.map(({ leader }) => leader),
  );
  const settled = noted.filter(({ leader }) => standing.has(formatKey(leader))).map(({ entry }) => entry);
  return [...bests.values()].filter((entry) => !settled.includes(entry));
}

async function presentOf(table: Table, keys: readonly Key[]): Promise<Set<string>> {
  return new Set((await table.getMany(keys, ['pk', 'sk'])).map((item) => formatKey(item)));
}

function leaderNoted(table: Table, { leaderboard }: Entry, note: Item | undefined): Key | null {
  const sk = note && unlessUnreadable(table.damage, () => readBest(note));
  return sk ? leaderKey({ leaderboard, sk }) : null;
}
