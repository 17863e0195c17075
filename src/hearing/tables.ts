/** What hearing works out from a language, and when: at the first need, or for the Lambda when it is built. */

import type { Ear } from './ear.ts';

/** Works a table out the first time that a language needs it, so that a cold start pays for no other. */
export function prepared<Table, Key = void>(build: (ear: Ear, key: Key) => Table): (ear: Ear, key: Key) => Table {
  const languages = new WeakMap<Ear, Map<Key, Table>>();
  return (ear, key) => {
    const known = languages.get(ear)?.get(key);
    if (known !== undefined) return known;
    const table = build(ear, key);
    languages.set(ear, (languages.get(ear) ?? new Map<Key, Table>()).set(key, table));
    return table;
  };
}

type TableReader = (tag: string, name: string) => string;

let readTable: TableReader | undefined;

/** From now on, prebuilt tables are read from where the build left what `buildTables` gave, and not worked out. */
export function readTablesWith(reader: TableReader): void {
  readTable = reader;
}

const builders = new Map<string, (ear: Ear) => unknown>();

/** A table that takes longer to work out than a cold start can spare. It must be plain JSON. */
export function prebuilt<Table>(name: string, build: (ear: Ear) => Table): (ear: Ear) => Table {
  if (builders.has(name)) throw new Error(`Two tables are named "${name}"`);
  const table = prepared((ear): Table => (readTable ? JSON.parse(readTable(ear.tag, name)) : build(ear)));
  builders.set(name, table);
  return table;
}

export function prebuiltMap<Value>(
  name: string,
  build: (ear: Ear) => Iterable<readonly [string, Value]>,
): (ear: Ear) => ReadonlyMap<string, Value> {
  const entries = prebuilt(name, (ear) => [...build(ear)]);
  return prepared((ear) => new Map(entries(ear)));
}

/** Every prebuilt table of the modules that are loaded, as its name and its JSON. */
export const buildTables = (ear: Ear): [name: string, json: string][] =>
  [...builders].map(([name, table]) => [name, JSON.stringify(table(ear))]);

/** For each key, the positions of the things that have it. */
export function indexBy<Thing>(
  things: readonly Thing[],
  keysOf: (thing: Thing) => Iterable<string>,
): Map<string, number[]> {
  const index = new Map<string, number[]>();
  things.forEach((thing, at) => {
    for (const key of new Set(keysOf(thing))) {
      const positions = index.get(key) ?? [];
      positions.push(at);
      index.set(key, positions);
    }
  });
  return index;
}
