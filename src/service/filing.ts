import { gamesInAllModes } from '../engine/account.ts';
import { type GameResult, rankedWin } from '../engine/result.ts';
import { addEntry, type Entry } from '../store/entries.ts';
import { boardIdOf, channelOf, entryRef, type PlayerId } from '../store/keys.ts';
import { loadPlayer, type SavedPlayer, savePlayer } from '../store/players.ts';
import { addRecord, type GameRecord } from '../store/records.ts';
import { removeRecord } from './erasure.ts';
import { optionally } from './optional.ts';
import type { Scope } from './service.ts';

type Filer = Pick<Scope, 'table' | 'playerId' | 'abandonedDays'>;

/** False if something is left for the player's next request, or for maintenance. */
export async function tryFiling(scope: Scope, saved: SavedPlayer): Promise<boolean> {
  return saved.unfiled.length === 0 || (await optionally(scope, (hurried) => fileEndedGames(hurried, saved))) !== null;
}

/** Writes the records and entries that the player's item notes, then ticks them off. Safe to repeat from any point. */
export async function fileEndedGames({ table, playerId, abandonedDays }: Filer, saved: SavedPlayer): Promise<void> {
  const records: GameRecord[] = [];
  for (const result of saved.unfiled) {
    const entry = entryOf(playerId, result);
    const record = {
      player: playerId,
      result,
      entry: entry && { board: entry.board, score: entry.score, sk: entry.sk },
    };
    records.push(record);
    await addRecord(table, record, abandonedDays);
    if (entry) await addEntry(table, entry);
  }
  if (await savePlayer(table, playerId, { ...saved, unfiled: [] }, saved.version)) return;

  // If the player was deleted meanwhile, that deletion may have missed what was just written.
  const now = await loadPlayer(table, playerId);
  const isSamePlayer =
    now.kind === 'saved' && gamesInAllModes(now.player.account) >= gamesInAllModes(saved.player.account);
  if (!isSamePlayer) for (const record of records) await removeRecord(table, record);
}

function entryOf(player: PlayerId, result: GameResult): Entry | null {
  const win = rankedWin(result);
  if (!win) return null;
  const { turns, theme, endedAt, gameId } = result;
  const ref = entryRef(boardIdOf(channelOf(player), win.contest), win.score, win.seconds, endedAt, gameId);
  return { ...ref, player, turns, seconds: win.seconds, theme, achievedAt: endedAt };
}
