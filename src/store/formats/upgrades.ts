/** What released formats held, as today's engine has it. A new stored field gets its value for older items here. */

import type * as z from 'zod/mini';
import type { GameResult } from '../../engine/game/result.ts';
import { required } from '../../engine/invariant.ts';
import { newPlayer } from '../../engine/player/player.ts';
import type { StoredGame } from './game-format.ts';
import { unpackGame } from './game-format.ts';
import type { StoredPlayer } from './player-format.ts';
import { fromFormat1 } from './released/format-1.ts';
import type { FirstKind } from './released/format-1-to-2.ts';
import { TO_FORMAT_2 } from './released/format-1-to-2.ts';
import type { Format2 } from './released/format-2.ts';
import { fromFormat2 } from './released/format-2.ts';

type OldPlayer = Format2<'player'>['player'];
type OldGame = NonNullable<OldPlayer['game']>;
type OldResult = Format2<'record'>['result'];

/** The readers of a kind that both released formats had. Format 1 comes by way of format 2, so one upgrade serves. */
export function fromFormats1And2<K extends FirstKind, T>(
  kind: K,
  upgrade: (old: Format2<K>) => T | null,
): Record<1 | 2, z.ZodMiniType<T>> {
  return { 1: fromFormat1(kind, (old) => upgrade(TO_FORMAT_2[kind](old))), 2: fromFormat2(kind, upgrade) };
}

/** Whatever format 2 did not have is as a new player has it. */
export function upgradePlayer({ game, lastResult, account, preferences, ...player }: OldPlayer): StoredPlayer {
  const blank = newPlayer({ adjective: 0, creature: 0 });
  const { displayName: _, ...blankAccount } = blank.account;
  return {
    ...blank,
    ...player,
    provisional: player.zone ? null : { visitAt: player.provisional.visitAt },
    account: { ...blankAccount, ...account },
    preferences: { ...blank.preferences, ...preferences },
    game: game && required(unpackGame(upgradeGame(game)), 'game'),
    lastResult: lastResult && upgradeResult(lastResult),
  };
}

function upgradeGame({ parts, ...game }: OldGame): StoredGame {
  return { ...game, languages: null, isHeardFirst: false, parts: upgradeParts(parts) };
}

function upgradeParts(parts: OldGame['parts']): StoredGame['parts'] {
  if ('hints' in parts) return { ...parts, hints: { ...parts.hints, shown: [] } };
  if ('day' in parts) return { ...parts, met: [] };
  const { seat, pairs } = parts.standings;
  const lastSeat = (seat + pairs.length - 1) % pairs.length;
  const standings = { ...parts.standings, lastSeat, gone: [], skipping: [], helped: [] };
  return 'opponent' in parts
    ? { ...parts, standings, opponent: { ...parts.opponent, lastRun: [] } }
    : { ...parts, standings };
}

export function upgradeResult(result: OldResult): GameResult {
  return { ...result, isHeardFirst: false };
}
