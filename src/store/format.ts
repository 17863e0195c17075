import * as z from 'zod/mini';
import { UnreadableItem } from './errors.ts';
import type { Expiry } from './expiry.ts';
import type { Key } from './keys.ts';
import type { Item } from './table.ts';

/** Raise it with any new stored field, and migrate in `readItem`: older code would strip what it does not know. */
const FORMAT = 1;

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

/** Goes through the schema that reads it, so that a bug throws here instead of saving what cannot be opened. */
export function writeItem<T>(key: Key, schema: z.ZodMiniType<T>, value: NoInfer<T>, expiry: Expiry = {}): Key & Item {
  return { ...key, format: FORMAT, ...(z.encode(schema, value) as Item), ...expiry };
}
