/**
 * What the readers of released formats are made of. They and this file are frozen, and import nothing else of the
 * project's, so that no later change can alter how an old item reads.
 */
import { inflateRawSync } from 'node:zlib';
import * as z from 'zod/mini';

/** An object that was stored as the list of its fields. */
export function row<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>> {
  const names = Object.keys(shape);
  const fields = z.transform((values: unknown[]): unknown =>
    Object.fromEntries(names.map((name, at) => [name, values[at]])),
  );
  return z.pipe(z.pipe(z.array(z.unknown()).check(z.length(names.length)), fields), z.object(shape)) as never;
}

/** A value that was stored as text. Whatever cannot be unpacked fails its schema. */
export function text<T>(unpack: (stored: string) => unknown, schema: z.ZodMiniType<T>): z.ZodMiniType<T> {
  const unpacked = z.transform((stored: string) => {
    try {
      return unpack(stored);
    } catch {
      return undefined;
    }
  });
  return z.pipe(z.pipe(z.string(), unpacked), schema);
}

export function numbersByName(stored: string): object {
  const pairs = (stored === '' ? [] : stored.split(' ')).map((pair) => /^(\w+):([0-9a-z]+)$/.exec(pair) ?? []);
  return Object.fromEntries(pairs.map(([, name, value = '']) => [name, Number.parseInt(value, 36)]));
}

/** Each character stands for how far it is after "0". */
export const smallNumbers = (stored: string): number[] => [...stored].map((character) => character.charCodeAt(0) - 48);

/** JSON, or base 64 of deflated JSON. */
export const jsonList = (stored: string): unknown[] =>
  JSON.parse(stored.startsWith('[') ? stored : inflateRawSync(Buffer.from(stored, 'base64')).toString());

/** The values that formats 1 and 2 stored alike. Its type is left to inference: written out, it would be these again. */
export function commonValues() {
  const count = z.int().check(z.nonnegative());
  const counts = z.array(count);
  const best = z.nullable(count);
  return {
    count,
    counts,
    best,
    day: z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/)),
    cell: z.templateLiteral([z.enum(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H']), z.literal([1, 2, 3, 4, 5, 6, 7, 8])]),
    cards: text(smallNumbers, counts),
    marks: text(
      (stored) => [...stored].map((mark) => ({ '.': 'unseen', s: 'seen', M: 'matched' })[mark]),
      z.array(z.enum(['unseen', 'seen', 'matched'])),
    ),
    difficulty: z.enum(['EASY', 'MEDIUM', 'HARD']),
    channelId: z.templateLiteral([z.enum(['voice', 'http']), '#', z.string()]),
    clock: row({ elapsedMs: count, lastSeenAt: count, allowanceMs: count, paused: z.boolean(), warningsGiven: count }),
    classic: row({ wins: count, best, longestStreak: count }),
    tally: row({ played: count, won: count, drawn: count }),
    zone: z.nullable(row({ name: z.string(), offsetMinutes: z.int() })),
  };
}

/** Hands what an item held to `upgrade`, which gives null or throws where that makes no sense. */
export function upgraded<Old, T>(schema: () => z.ZodMiniType<Old>, upgrade: (old: Old) => T | null): z.ZodMiniType<T> {
  const upgrading = z.transform((old: Old, context): T => {
    try {
      const value = upgrade(old);
      if (value !== null) return value;
    } catch {
      // Reported below, like any other damage.
    }
    context.issues.push({ code: 'custom', input: old });
    return z.NEVER;
  });
  return z.lazy(() => z.pipe(schema(), upgrading));
}
