import * as z from 'zod/mini';
import { unlessUnreadable } from './errors.ts';
import { isOfNewerFormat, itemFormat, readItem, writeItem } from './formats/item-format.ts';
import { count } from './formats/values.ts';
import { newVersion } from './ids.ts';
import type { Item, Key } from './keys.ts';
import { bookmarkKey } from './keys.ts';
import type { Table } from './table.ts';
import { unchangedSince } from './table.ts';

/** How far scheduled maintenance has come on its latest round of one segment of the table. */
export interface Bookmark {
  readonly beganAt: number;
  /** The last item dealt with. Null once the round is over. */
  readonly after: Key | null;
}

const bookmarkItem = itemFormat(
  3,
  () =>
    z.object({ version: z.string(), beganAt: count, after: z.nullable(z.object({ pk: z.string(), sk: z.string() })) }),
  {},
);

export const readBookmark = (item: Item): Bookmark => readItem(bookmarkItem, item);

/** Null if there is none that can be read, in which case a round begins. */
export async function loadBookmark(table: Table, segment: number): Promise<Bookmark | null> {
  const item = await table.get(bookmarkKey(segment));
  return item ? unlessUnreadable(table.damage, () => readBookmark(item)) : null;
}

/** Of two runs at once either may win, since all that lies before either's bookmark is done. */
export async function saveBookmark(table: Table, segment: number, bookmark: Bookmark): Promise<void> {
  const key = bookmarkKey(segment);
  const old = await table.get(key);
  if (isOfNewerFormat(old)) return;
  await table.put(writeItem(key, bookmarkItem, { ...bookmark, version: newVersion() }), unchangedSince(old));
}
