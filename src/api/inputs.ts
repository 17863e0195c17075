/** What the API takes. Letter case and outer spaces never matter. */

import * as z from 'zod/mini';
import { ALL_CELLS } from '../engine/game/cell.ts';
import { DIFFICULTIES } from '../engine/game/difficulty.ts';
import { MODES, OPPONENT_STYLES } from '../engine/game/game.ts';
import { required } from '../engine/invariant.ts';
import { TOP_LIST_LENGTH } from '../engine/player/leaderboard.ts';
import type { InputFault } from '../language/sentences/api.ts';
import { INPUT_FAULTS } from '../language/sentences/api.ts';
import { HttpFailure, malformed } from './failure.ts';

const LONGEST_LIST = 100;

/** A schema's error is not yet a sentence: it is one of these, or else the values that would do. */
const fault = (error: InputFault): { error: string } => ({ error });

function oneOf<const T extends string>(values: readonly T[], error = values.join(', ')): z.ZodMiniType<T, string> {
  const text = z
    .string({ error })
    .check(z.trim(), z.toUpperCase(), z.meta({ description: 'In any letter case', enum: values }));
  return z.pipe(text, z.enum(values, { error }));
}

const wholeNumber = z.int(fault('notAWholeNumber'));
const anyText = z.string(fault('notText'));
const body = <Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape> =>
  z.object(shape, fault('notAnObject'));

export const nothing = body({});

export const startInput = body({
  difficulty: z.optional(oneOf(DIFFICULTIES)),
  boardSize: z.optional(wholeNumber),
  pairs: z.optional(wholeNumber),
  level: z.optional(wholeNumber),
  theme: z.optional(anyText),
  language: z.optional(
    anyText.check(z.describe('For the Words theme: a tag such as `es`, or a name such as `Spanish`.')),
  ),
  mode: z.optional(oneOf(MODES)),
  relaxed: z.optional(z.boolean(fault('notTrueOrFalse'))),
  players: z.optional(wholeNumber),
  opponent: z.optional(oneOf(OPPONENT_STYLES)),
});

export const flipInput = body({ coordinate: oneOf(ALL_CELLS, 'A1–H8') });

export const leaderboardInput = body({
  difficulty: z.prefault(oneOf(DIFFICULTIES), 'EASY'),
  mode: z.prefault(oneOf(['CLASSIC', 'DAILY']), 'CLASSIC'),
  limit: z.pipe(
    z.prefault(z.string().check(z.trim(), z.regex(/^0*[1-9]\d*$/, fault('notFromOne'))), String(TOP_LIST_LENGTH)),
    z.transform((limit) => Math.min(LONGEST_LIST, Number(limit))),
  ),
});

export const joinInput = body({
  code: z.union([anyText, wholeNumber], fault('notText')).check(z.describe('Eight digits, however they are grouped.')),
});

export const nicknameInput = body({
  member: anyText.check(z.trim(), z.describe('An `id` from /club.')),
  nickname: anyText,
});

const LARGEST_BODY_KB = 16;
const LARGEST_BODY = LARGEST_BODY_KB * 1024;

/** A GET's query or a POST's JSON body, which may be left out. */
export async function readInput(request: Request): Promise<unknown> {
  if (request.method !== 'POST') return Object.fromEntries(new URL(request.url).searchParams);
  const text = await readBody(request);
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch {
    throw malformed('body', ({ api }) => api.malformed.notJson('body'));
  }
}

export function parseInput<T>(schema: z.ZodMiniType<T>, input: unknown): T {
  const parsed = z.safeParse(schema, input);
  if (parsed.success) return parsed.data;
  const { path, message } = required(parsed.error.issues[0], 'issue');
  const field = path.join('.') || 'body';
  const known = INPUT_FAULTS.find((one) => one === message);
  throw malformed(field, ({ api }) => (known ? api.malformed[known](field) : api.notOneOf(field, message)));
}

/** Counts what arrives, since Content-Length may be missing or wrong. */
async function readBody({ body }: Request): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > LARGEST_BODY) break;
      chunks.push(chunk);
    }
  } catch {
    throw malformed('body', ({ api }) => api.malformed.cutShort('body'));
  }
  if (size > LARGEST_BODY)
    throw new HttpFailure(413, { code: 'tooLarge', field: 'body' }, ({ api }) => api.tooLarge(LARGEST_BODY_KB));
  return new TextDecoder().decode(Buffer.concat(chunks));
}
