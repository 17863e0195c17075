/** Makes a damaged item readable by giving up as little of it as will do. It knows no kind of item, only their schemas. */

import * as z from 'zod/mini';
import type { Item } from '../keys.ts';
import type { ItemFormat } from './item-format.ts';

type Path = readonly string[];

const LEFT_OUT = Symbol('left out');

/** What may take the place of a bad value, where a blank item has nothing that fits. */
const STAND_INS: readonly unknown[] = [null, LEFT_OUT, 0, false, '', [], {}];

/**
 * What the item holds once each fault is mended, or null if one cannot be. `blank` is the item of someone who has done
 * nothing yet. The item's format may be the damage, so each is tried, and the one that loses least wins.
 */
export function salvage<T>({ version, schema, older }: ItemFormat<T>, item: Item, blank?: Item): T | null {
  const readers = new Map<unknown, z.ZodMiniType<T>>([[version, schema]]);
  for (const [format, reader] of Object.entries(older)) readers.set(Number(format), reader);
  const own = readers.get(item.format);
  const ownWay = own && mend(own, item, blank);
  const ways = ownWay ? [ownWay] : [...readers.values()].flatMap((reader) => mend(reader, item, blank) ?? []);
  return ways.sort((a, b) => a.lost - b.lost)[0]?.value ?? null;
}

function mend<T>(
  reader: z.ZodMiniType<T>,
  item: unknown,
  blank: Item | undefined,
  lost = 0,
): { value: T; lost: number } | null {
  const parsed = z.safeParse(reader, item);
  if (parsed.success) return { value: parsed.data, lost };
  const before = faultsIn(reader, item);
  const parts = pathsIn(item, blank, blank !== undefined).map((path) => ({
    path,
    size: JSON.stringify(valueAt(item, path))?.length ?? 0,
  }));
  for (const { path, size } of parts.sort((a, b) => a.size - b.size || b.path.length - a.path.length)) {
    for (const standIn of [valueAt(blank, path) ?? null, ...STAND_INS]) {
      const changed = withValue(item, path, standIn);
      const after = faultsIn(reader, changed);
      if (isProgress(before, after)) return mend(reader, changed, blank, lost + size);
    }
  }
  return null;
}

function isProgress(before: readonly string[], after: readonly string[]): boolean {
  // An item is checked as a whole only once its parts are sound.
  if (after.includes('')) return !before.includes('');
  // Breaking what a fault lies in would only hide it.
  const hides = after.some((outer) => !before.includes(outer) && before.some((inner) => inner.startsWith(outer)));
  return after.length < before.length && !hides;
}

function faultsIn(reader: z.ZodMiniType, item: unknown): string[] {
  return z.safeParse(reader, item).error?.issues.map(({ path }) => path.map((key) => `${String(key)}/`).join('')) ?? [];
}

const fieldsOf = (value: unknown): Item => (typeof value === 'object' && value !== null ? (value as Item) : {});

const valueAt = (value: unknown, path: Path): unknown => path.reduce((inner, key) => fieldsOf(inner)[key], value);

/**
 * To the parts of a value, and to those that a blank one has and it lacks. What a blank has none of, such as a game,
 * is kept or lost whole, since a guess at its turns or its time could end on a leaderboard.
 */
function pathsIn(value: unknown, blank: unknown, isGuided: boolean): Path[] {
  if (fieldsOf(value) !== value || (isGuided && fieldsOf(blank) !== blank)) return [];
  return Object.keys({ ...fieldsOf(value), ...fieldsOf(blank) }).flatMap((key) => [
    [key],
    ...pathsIn(fieldsOf(value)[key], fieldsOf(blank)[key], isGuided).map((path) => [key, ...path]),
  ]);
}

function withValue(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const changed = { ...fieldsOf(whole), [key]: withValue(fieldsOf(whole)[key], rest, value) };
  const kept = Object.entries(changed).filter(([, field]) => field !== LEFT_OUT);
  return Array.isArray(whole) ? kept.map(([, field]) => field) : Object.fromEntries(kept);
}
