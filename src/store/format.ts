import * as z from 'zod/mini';
import { UnreadableItem } from './errors.ts';
import type { Item } from './table.ts';

/** Raise it with any new stored field, and migrate in `readItem`: older code would strip what it does not know. */
export const FORMAT = 1;

export function readItem<T>(schema: z.ZodMiniType<T>, item: Item): T {
  const where = `${item.pk} ${item.sk}`;
  if (item.format !== FORMAT) {
    throw new UnreadableItem(`${where} has format ${JSON.stringify(item.format)}, and this release reads ${FORMAT}`);
  }
  const parsed = z.safeParse(schema, item);
  if (parsed.success) return parsed.data;
  // Paths only: a value might be a hidden card.
  const paths = new Set(parsed.error.issues.map((issue) => issue.path.join('.')));
  throw new UnreadableItem(`${where} is damaged at ${[...paths].join(', ')}`);
}

/** A stored value that has to be unpacked. `unpack` returns null, or throws, where it is damaged. */
export function packed<Stored, T>(
  stored: z.ZodMiniType<Stored>,
  unpack: (value: Stored) => T | null,
): z.ZodMiniType<T> {
  const unpackOrReport = (value: Stored, context: z.core.ParsePayload): T => {
    try {
      const unpacked = unpack(value);
      if (unpacked !== null) return unpacked;
    } catch {
      // Reported below, like any other damage.
    }
    context.issues.push({ code: 'custom', input: value });
    return z.NEVER;
  };
  return z.pipe(stored, z.transform(unpackOrReport));
}
