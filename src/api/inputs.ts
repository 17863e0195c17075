/** What the API takes. Letter case and outer spaces never matter. */
import * as z from 'zod/mini';
import { ALL_CELLS } from '../engine/cell.ts';
import { DIFFICULTIES } from '../engine/difficulty.ts';
import { TOP_LIST_LENGTH } from '../engine/leaderboard.ts';
import { MODES } from '../engine/modes.ts';
import { OPPONENT_STYLES } from '../engine/opponent.ts';

const LONGEST_LIST = 100;

function oneOf<const T extends string>(values: readonly T[], inBrief = values.join(', ')): z.ZodMiniType<T, string> {
  const error = `must be one of ${inBrief}`;
  const text = z
    .string({ error })
    .check(z.trim(), z.toUpperCase(), z.meta({ description: 'In any letter case', enum: values }));
  return z.pipe(text, z.enum(values, { error }));
}

const wholeNumber = z.int({ error: 'must be a whole number' });
const body = <Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape> =>
  z.object(shape, { error: 'must be a JSON object' });

export const nothing = body({});

export const startInput = body({
  difficulty: z.optional(oneOf(DIFFICULTIES)),
  boardSize: z.optional(wholeNumber),
  theme: z.optional(z.string({ error: 'must be text' })),
  mode: z.optional(oneOf(MODES)),
  relaxed: z.optional(z.boolean({ error: 'must be true or false' })),
  players: z.optional(wholeNumber),
  opponent: z.optional(oneOf(OPPONENT_STYLES)),
});

export const flipInput = body({ coordinate: oneOf(ALL_CELLS, 'A1 to H8') });

export const leaderboardInput = body({
  difficulty: z.prefault(oneOf(DIFFICULTIES), 'EASY'),
  mode: z.prefault(oneOf(['CLASSIC', 'DAILY']), 'CLASSIC'),
  limit: z.pipe(
    z.prefault(
      z.string().check(z.trim(), z.regex(/^0*[1-9]\d*$/, { error: 'must be a whole number from 1' })),
      String(TOP_LIST_LENGTH),
    ),
    z.transform((limit) => Math.min(LONGEST_LIST, Number(limit))),
  ),
});
