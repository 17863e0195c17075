/** The values that several kinds of item hold. */
import * as z from 'zod/mini';
import { ALL_CELLS, type Cell } from '../engine/cell.ts';
import { DIFFICULTIES, type Difficulty } from '../engine/difficulty.ts';
import { ABANDON_REASONS, type Ending } from '../engine/game.ts';
import { MODES } from '../engine/modes.ts';
import type { GameResult } from '../engine/result.ts';
import { SLIP_KINDS, type Slips } from '../engine/slips.ts';
import { THEMES } from '../engine/themes/index.ts';
import { type BoardId, CHANNELS, type PlayerId } from './keys.ts';
import { row } from './packing.ts';

export const count: z.ZodMiniType<number> = z.custom((value) => Number.isSafeInteger(value) && Number(value) >= 0);
export const cell: z.ZodMiniType<Cell> = z.enum(ALL_CELLS);
export const day: z.ZodMiniType<string> = z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/));
export const difficulty: z.ZodMiniType<Difficulty> = z.enum(DIFFICULTIES);
export const themeId: z.ZodMiniType<string> = z.enum(THEMES.map((theme) => theme.id));

export const channelId: z.ZodMiniType<PlayerId & BoardId> = z.custom(
  (id) => typeof id === 'string' && CHANNELS.some((channel) => id.startsWith(`${channel}#`)),
);

export const ending: z.ZodMiniType<Ending> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('won'), score: count }),
  z.object({ kind: z.literal('decided'), winners: z.array(count) }),
  z.object({ kind: z.literal('abandoned'), reason: z.enum(ABANDON_REASONS) }),
]);

export const slips: z.ZodMiniType<Slips> = row({
  count,
  earliest: z.array(row({ kind: z.enum(SLIP_KINDS), card: count, cell })),
});

export const gameResult: z.ZodMiniType<GameResult> = row({
  gameId: z.string(),
  mode: z.enum(MODES),
  difficulty,
  theme: themeId,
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
});
