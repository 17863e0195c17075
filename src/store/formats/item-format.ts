import * as z from 'zod/mini';
import { NewerItem, UnreadableItem } from '../errors.ts';
import type { Expiry, Item, Key } from '../keys.ts';
import { formatKey } from '../keys.ts';
import { namesUnknownId } from './unknown-ids.ts';

/** Raise it with the version of any kind of item: `npm run release` puts back no code from before it. */
export const NEWEST_FORMAT = 3;

/** How one kind of item is stored: the schema of its present version, and a reader for each older one. */
export interface ItemFormat<T> {
  /** Raise it with any new stored field: older code would strip what it does not know. */
  readonly version: number;
  readonly schema: z.ZodMiniType<T>;
  readonly older: Readonly<Record<number, z.ZodMiniType<T>>>;
}

/** Holds the older readers to the type of the present schema, which is made when a request first meets such an item. */
export const itemFormat = <T>(
  version: number,
  schema: () => z.ZodMiniType<T>,
  older: ItemFormat<NoInfer<T>>['older'],
): ItemFormat<T> => ({ version, schema: z.lazy(schema), older });

export function readItem<T>({ version, schema, older }: ItemFormat<T>, item: Item): T {
  const where = formatKey(item);
  const reader = item.format === version ? schema : typeof item.format === 'number' && older[item.format];
  if (!reader)
    throw new (isOfNewerFormat(item) ? NewerItem : UnreadableItem)(
      `${where} has format ${JSON.stringify(item.format)}, and this release reads up to ${version}`,
    );
  const parsed = z.safeParse(reader, item);
  if (parsed.success) return parsed.data;
  // Paths only: a value might be a hidden card.
  const paths = new Set(parsed.error.issues.map((issue) => issue.path.join('.') || 'its contents'));
  const at = [...paths].join(', ');
  if (namesUnknownId(reader, item)) throw new NewerItem(`${where} names something that this release lacks, at ${at}`);
  throw new UnreadableItem(`${where} is damaged at ${at}`);
}

/** Goes through the schema that reads it, so that a bug throws here instead of saving what cannot be opened. */
export function writeItem<T>(
  key: Key,
  { version, schema }: ItemFormat<T>,
  value: NoInfer<T>,
  expiry: Expiry = {},
): Key & Item {
  return { ...key, format: version, ...(z.encode(schema, value) as Item), ...expiry };
}

/** Such an item is not damaged, so nothing may rebuild, mend or overwrite it. */
export function isOfNewerFormat(item: Item | undefined): boolean {
  return typeof item?.format === 'number' && item.format > NEWEST_FORMAT;
}
