/**
 * How many entries each score has. An entry is added or removed in three writes: it is marked with a step of 1 or -1,
 * its block takes the step and notes that it has, and then the mark is cleared. Anyone can go on from any point.
 */

import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { required } from '../engine/invariant.ts';
import type { Rank } from '../engine/player/leaderboard.ts';
import { FINISHERS_IN_A_CROWD, isDifficulty } from '../engine/player/leaderboard.ts';
import { unlessUnreadable } from './errors.ts';
import { isOfNewerFormat, itemFormat, readItem, writeItem } from './formats/item-format.ts';
import { numbersByName } from './formats/packing.ts';
import { fromFormats1And2 } from './formats/upgrades.ts';
import { count } from './formats/values.ts';
import type { LeaderboardId } from './ids.ts';
import { contestOf, newVersion } from './ids.ts';
import type { BlockRef, Item } from './keys.ts';
import {
  blockAt,
  blockKey,
  countsOf,
  entriesIn,
  entryKey,
  expiryOf,
  keyOf,
  kindOf,
  pruningKey,
  scoreIn,
} from './keys.ts';
import { backOff } from './retry.ts';
import type { Table } from './table.ts';
import { unchangedSince } from './table.ts';

const NO_ENTRIES: Block = { counts: {}, stepped: {} };

export interface Block {
  readonly counts: Readonly<Record<string, number>>;
  /** The version of each marked entry whose step is in the counts, by its sort key. */
  readonly stepped: Readonly<Record<string, string>>;
}

/** Pruning kept the `top` entries, the last of which scored `lowest`. */
export interface Pruning {
  readonly top: number;
  readonly lowest: number;
}

const blockItem = itemFormat(
  3,
  () => z.object({ version: z.string(), counts: numbersByName, stepped: z.record(z.string(), z.string()) }),
  fromFormats1And2('block', (old) => old),
);
const pruningItem = itemFormat(
  3,
  () => z.object({ version: z.string(), top: count, lowest: count }),
  fromFormats1And2('pruning', (old) => old),
);

/** How long what every player reads of a leaderboard may be cached. */
export const LEADERBOARD_FRESH_MS = 2000;

const MOST_COUNT_ITEMS = 101;
// On a busy block a long count loses to every win, and the next run of maintenance may be luckier.
const RECOUNT_ATTEMPTS = 3;

export const readBlock = (item: Item): Block => readItem(blockItem, item);
export const readPruning = (item: Item): Pruning => readItem(pruningItem, item);

/** What an entry's item is marked with, or 0. */
export function stepOf({ step, version }: Item): number {
  return (step === 1 || step === -1) && typeof version === 'string' ? step : 0;
}

/**
 * Takes the steps that some entries of a block are marked with, and returns those entries. The block is read first:
 * a note is dropped only once its mark is gone, so a mark with no note, on a block still unchanged, is yet to be counted.
 */
export async function takeSteps(table: Table, at: BlockRef, sks: readonly string[]): Promise<Item[]> {
  for (const pause = backOff(); ; await pause()) {
    const item = await table.get(blockKey(at));
    const block = item ? unlessUnreadable(table.damage, () => readBlock(item)) : NO_ENTRIES;
    if (!block) {
      // The marks stay for the release that can count them.
      if (isOfNewerFormat(item)) return [];
      await recount(table, at);
      continue;
    }
    const keys = [...new Set([...sks, ...Object.keys(block.stepped)])].map((sk) => entryKey({ ...at, sk }));
    const marked = (await table.getMany(keys)).filter(stepOf);
    const counts = { ...block.counts };
    for (const entry of marked)
      if (block.stepped[String(entry.sk)] !== entry.version) addTo(counts, entry, stepOf(entry));
    const stepped = notesOf(marked);
    if (isDeepStrictEqual(stepped, block.stepped) || (await saveBlock(table, at, { counts, stepped }, item))) {
      return marked.filter(({ sk }) => sks.includes(String(sk)));
    }
  }
}

/** Counts a block from its entries, unless there are more than `most`. True if its counts were wrong and now are right. */
export async function recount(table: Table, at: BlockRef, most = Number.POSITIVE_INFINITY): Promise<boolean> {
  for (let attempt = 0; attempt < RECOUNT_ATTEMPTS; attempt += 1) {
    const fix = await miscountIn(table, at, most);
    if (!fix) return false;
    if (await saveBlock(table, at, fix.block, fix.item)) return true;
  }
  return false;
}

export const isMiscounted = async (table: Table, at: BlockRef): Promise<boolean> =>
  (await miscountIn(table, at, Number.POSITIVE_INFINITY)) !== null;

/** The block as it should be and the item that it is to replace, if they differ. */
async function miscountIn(table: Table, at: BlockRef, most: number): Promise<{ block: Block; item?: Item } | null> {
  const item = await table.get(blockKey(at));
  const block = isOfNewerFormat(item) ? null : await countEntries(table, at, most);
  if (!block) return null;
  const stored = item ? unlessUnreadable(table.damage, () => readBlock(item)) : NO_ENTRIES;
  return isDeepStrictEqual(stored?.counts, block.counts) ? null : { block, item };
}

export interface Census {
  readonly above: number;
  readonly below: number;
  readonly entries: number;
  readonly pruning: Pruning | null;
}

/** How many entries a leaderboard has, and how many of them are above a score, in one query. */
export async function censusOf(table: Table, leaderboard: LeaderboardId, score: number): Promise<Census> {
  const items = await table.recent({ ...countsOf(leaderboard), limit: MOST_COUNT_ITEMS }, LEADERBOARD_FRESH_MS);
  const note = items.find((item) => kindOf(keyOf(item)) === 'pruning');
  const blocks = await Promise.all(
    items.filter((item) => kindOf(keyOf(item)) === 'block').map((item) => readOrRecount(table, item)),
  );
  const counts = blocks.flatMap((block) => Object.entries(block.counts));
  const entriesOver = (least: number): number =>
    counts.reduce((sum, [one, n]) => (Number(one) > least ? sum + n : sum), 0);
  return {
    above: entriesOver(score),
    below: entriesOver(-1) - entriesOver(score - 1),
    entries: entriesOver(-1),
    pruning: note ? unlessUnreadable(table.damage, () => readPruning(note)) : null,
  };
}

export async function rankOfScore(table: Table, leaderboard: LeaderboardId, best: number): Promise<Rank> {
  const { above, below, entries, pruning } = await censusOf(table, leaderboard, best);
  // Deletions may since have left fewer than were kept above them.
  if (pruning && best < pruning.lowest && above >= pruning.top) return { kind: 'outside', best, top: pruning.top };
  const rank = { kind: 'ranked', best, place: above + 1 } as const;
  if (isDifficulty(contestOf(leaderboard))) return rank;
  const shareBeaten = Math.floor((100 * below) / Math.max(below, entries - 1));
  return { ...rank, finishers: entries, ...(entries >= FINISHERS_IN_A_CROWD && { shareBeaten }) };
}

export async function notePruning(table: Table, leaderboard: LeaderboardId, pruning: Pruning): Promise<void> {
  for (const pause = backOff(); ; await pause()) {
    const old = await table.get(pruningKey(leaderboard));
    // Throws, so that nothing is pruned under a note that may not be replaced.
    if (old && isOfNewerFormat(old)) readPruning(old);
    const item = writeItem(pruningKey(leaderboard), pruningItem, { version: newVersion(), ...pruning });
    if (await table.put(item, unchangedSince(old))) return;
  }
}

/** Entries are the truth, so an unreadable block is counted from them, and replaced if it is merely damaged. */
async function readOrRecount(table: Table, item: Item): Promise<Block> {
  const stored = unlessUnreadable(table.damage, () => readBlock(item));
  if (stored) return stored;
  const at = blockAt(keyOf(item));
  const block = required(await countEntries(table, at, Number.POSITIVE_INFINITY), 'count');
  if (!isOfNewerFormat(item)) await saveBlock(table, at, block, item);
  return block;
}

/** As if every step that is marked had been taken. Null if there are more than `most` entries. */
async function countEntries(table: Table, at: BlockRef, most: number): Promise<Block | null> {
  const counts: Record<string, number> = {};
  const marked: Item[] = [];
  let read = 0;
  for await (const page of table.query(entriesIn(at), Number.isFinite(most) ? most + 1 : undefined)) {
    read += page.length;
    if (read > most) return null;
    for (const entry of page) if (stepOf(entry) >= 0 && kindOf(keyOf(entry)) === 'entry') addTo(counts, entry, 1);
    marked.push(...page.filter(stepOf));
  }
  return { counts, stepped: notesOf(marked) };
}

function addTo(counts: Record<string, number>, { sk }: Item, entries: number): void {
  const score = scoreIn(String(sk));
  counts[score] = (counts[score] ?? 0) + entries;
}

const notesOf = (marked: readonly Item[]): Block['stepped'] =>
  Object.fromEntries(marked.map(({ sk, version }) => [sk, version]));

/** An emptied block stays, since its version must never go back to "absent". */
function saveBlock(table: Table, at: BlockRef, { counts, stepped }: Block, read: Item | undefined): Promise<boolean> {
  const positive = Object.fromEntries(Object.entries(counts).filter(([, entries]) => entries > 0));
  const block = { version: newVersion(), counts: positive, stepped };
  return table.put(
    writeItem(blockKey(at), blockItem, block, expiryOf(contestOf(at.leaderboard))),
    unchangedSince(read),
  );
}
