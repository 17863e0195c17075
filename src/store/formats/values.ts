/** The values that several kinds of item hold. */

import * as z from 'zod/mini';
import type { Cell } from '../../engine/game/cell.ts';
import { ALL_CELLS } from '../../engine/game/cell.ts';
import type { Difficulty } from '../../engine/game/difficulty.ts';
import { DIFFICULTIES } from '../../engine/game/difficulty.ts';
import type { Ending, Slips } from '../../engine/game/game.ts';
import { ABANDON_REASONS, MODES, SLIP_KINDS } from '../../engine/game/game.ts';
import type { GameResult } from '../../engine/game/result.ts';
import type { Face, ThemeId } from '../../engine/game/themes.ts';
import { THEME_IDS } from '../../engine/game/themes.ts';
import { CHANNELS, type LeaderboardId, type PlayerId } from '../ids.ts';
import { row } from './packing.ts';

export const count: z.ZodMiniType<number> = z.custom((value) => Number.isSafeInteger(value) && Number(value) >= 0);
export const cell: z.ZodMiniType<Cell> = z.enum(ALL_CELLS);
export const day: z.ZodMiniType<string> = z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/));
export const difficulty: z.ZodMiniType<Difficulty> = z.enum(DIFFICULTIES);
export const themeId: z.ZodMiniType<ThemeId> = z.enum(THEME_IDS);

export const face: z.ZodMiniType<Face> = z.literal([0, 1]);
export const layoutFields = { columns: count, rows: count, groupSize: z.literal([2, 3]) as z.ZodMiniType<number> };

export const channelId: z.ZodMiniType<PlayerId & LeaderboardId> = z.custom(
  (id) => typeof id === 'string' && CHANNELS.some((channel) => id.startsWith(`${channel}#`)),
);

export const ending: z.ZodMiniType<Ending> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('won'), score: count }),
  z.object({ kind: z.literal('cleared'), stars: z.nullable(count) }),
  z.object({ kind: z.literal('decided'), winners: z.array(count) }),
  z.object({ kind: z.literal('abandoned'), reason: z.enum(ABANDON_REASONS) }),
]);

export const slips: z.ZodMiniType<Slips> = row({
  count,
  earliest: z.array(row({ kind: z.enum(SLIP_KINDS), card: count, cell, face })),
});

export const gameResult: z.ZodMiniType<GameResult> = row({
  gameId: z.string(),
  mode: z.enum(MODES),
  difficulty,
  theme: themeId,
  layout: row(layoutFields),
  level: z.nullable(count),
  ending,
  endedAt: count,
  groups: count,
  found: z.array(count),
  turns: count,
  seconds: z.nullable(count),
  hintsUsed: count,
  longestStreak: count,
  slips: z.nullable(slips),
  day: z.nullable(day),
  isOverheard: z.boolean(),
  isHeardFirst: z.boolean(),
});
