import type { Item, Key, Range } from './keys.ts';

/** The first `limit` items of a range. */
export interface Slice extends Range {
  readonly limit: number;
}

interface Copy extends Slice {
  readonly items: readonly Item[];
  /** On `performance.now()`'s scale. */
  readonly until: number;
}

const nameOf = ({ pk, between, limit }: Slice): string => [pk, ...between, limit].join(' ');

/** Recent copies of what every player reads. A process's own writes show in them at once, and others' when they lapse. */
export class Cache {
  readonly #copies = new Map<string, Copy>();

  /** A copy that ought to hold the item `wanted`, and does not, is too old. */
  copyOf(slice: Slice, wanted?: Key): readonly Item[] | undefined {
    const copy = this.#copies.get(nameOf(slice));
    if (!copy || copy.until < performance.now()) return undefined;
    const isLacking = wanted && covers(copy, wanted) && !copy.items.some(({ sk }) => sk === wanted.sk);
    return isLacking ? undefined : copy.items;
  }

  keep(slice: Slice, items: readonly Item[], ms: number): void {
    const now = performance.now();
    for (const [name, { until }] of this.#copies) if (until < now) this.#copies.delete(name);
    this.#copies.set(nameOf(slice), { ...slice, items, until: now + ms });
  }

  /** With no item, what now lies under the key is unknown. */
  noteWrite(key: Key, item?: Item): void {
    for (const [name, copy] of this.#copies) {
      if (!covers(copy, key)) continue;
      const items = [...copy.items.filter(({ sk }) => sk !== key.sk), ...(item ? [item] : [])];
      items.sort((a, b) => (String(a.sk) < String(b.sk) ? -1 : 1));
      if (item) this.#copies.set(name, { ...copy, items: items.slice(0, copy.limit) });
      else this.#copies.delete(name);
    }
  }
}

function covers({ pk, between: [first, last], limit, items }: Copy, key: Key): boolean {
  return key.pk === pk && key.sk >= first && key.sk <= String(items[limit - 1]?.sk ?? last);
}
