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

/** In the Lambda the bundler defines it, to unpack what `buildTables` gave for a language's tag. */
declare const unpackTables: ((tag: string) => readonly string[]) | undefined;

const unpacked = prepared(({ tag }) => (typeof unpackTables === 'undefined' ? [] : unpackTables(tag)));

const builders = new Map<string, (ear: Ear) => unknown>();

/** A table that takes longer to work out than a cold start can spare. It must be plain JSON. */
export function prebuilt<Table>(name: string, build: (ear: Ear) => Table): (ear: Ear) => Table {
  builders.set(name, build);
  return prepared((ear): Table => {
    const text = unpacked(ear)
      .find((line) => line.startsWith(`${name} `))
      ?.slice(name.length);
    return text === undefined ? build(ear) : JSON.parse(text);
  });
}

export function prebuiltMap<Value>(
  name: string,
  build: (ear: Ear) => Iterable<readonly [string, Value]>,
): (ear: Ear) => ReadonlyMap<string, Value> {
  const entries = prebuilt(name, (ear) => [...build(ear)]);
  return prepared((ear) => new Map(entries(ear)));
}

/** Every prebuilt table of the modules that are loaded, each as a line with its name and its JSON. */
export const buildTables = (ear: Ear): string[] =>
  [...builders].map(([name, build]) => `${name} ${JSON.stringify(build(ear))}`);

/** For each key, the positions of the things that have it. */
export function indexBy<Thing>(
  things: readonly Thing[],
  keysOf: (thing: Thing) => Iterable<string>,
): Map<string, number[]> {
  const index = new Map<string, number[]>();
  things.forEach((thing, at) => {
    for (const key of new Set(keysOf(thing))) index.set(key, [...(index.get(key) ?? []), at]);
  });
  return index;
}
