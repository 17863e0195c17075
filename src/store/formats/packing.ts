/** Each stored shape is declared once, as a codec that both packs it and reads it back. */

import * as z from 'zod/mini';
import { UNKNOWN_ID, UnknownId } from './unknown-ids.ts';

// For the unpacked side of a codec, whose stored side has done the checking. One schema serves every type.
const ANYTHING = z.unknown();
const unchecked = <T>(): z.ZodMiniType<T, T> => ANYTHING as z.ZodMiniType<T, T>;

/** A value that is stored in another form. `unpack` returns null, or throws, where that is damaged. */
export function packed<Stored, T>(
  stored: z.ZodMiniType<Stored>,
  { pack, unpack }: { pack: (value: T) => Stored; unpack: (stored: Stored) => T | null },
): z.ZodMiniType<T> {
  const decode = (value: Stored, context: z.core.ParsePayload): T => {
    let params: object | undefined;
    try {
      const unpacked = unpack(value);
      if (unpacked !== null) return unpacked;
    } catch (error) {
      if (error instanceof UnknownId) params = UNKNOWN_ID;
    }
    context.issues.push({ code: 'custom', input: value, params });
    return z.NEVER;
  };
  return z.codec(stored, unchecked<T>(), { decode, encode: pack });
}

/** An object stored as a list, because names count toward an item's size. The order of its fields is part of the format. */
export function row<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>> {
  type Fields = z.output<z.ZodMiniObject<Shape>>;
  const names = Object.keys(shape) as (keyof Fields)[];
  const values = z.tuple(Object.values(shape) as [z.ZodMiniType, ...z.ZodMiniType[]]);
  return z.codec(values, unchecked<Fields>(), {
    decode: (list) => {
      const fields = {} as Fields;
      for (const [index, name] of names.entries()) fields[name] = list[index] as Fields[typeof name];
      return fields;
    },
    encode: (fields) => names.map((name) => fields[name]) as z.output<typeof values>,
  });
}

/** Whole numbers by name, as "name:value name:value" in base 36. Text is smaller than a map, and far quicker to read. */
export const numbersByName: z.ZodMiniType<Readonly<Record<string, number>>> = packed(z.string(), {
  pack: (numbers: Readonly<Record<string, number>>) =>
    Object.entries(numbers)
      .map(([name, value]) => `${name}:${value.toString(36)}`)
      .join(' '),
  unpack: (text) => {
    if (!/^(\w+:[0-9a-z]+( (?!$)|$))*$/.test(text)) return null;
    const numbers: Record<string, number> = {};
    for (const pair of text === '' ? [] : text.split(' ')) {
      const colon = pair.indexOf(':');
      numbers[pair.slice(0, colon)] = Number.parseInt(pair.slice(colon + 1), 36);
    }
    return numbers;
  },
});

/** An object of whole numbers as one text in base 36, "xc,hs,32", which is half the size of a `row` of them. */
export function numberRow<Name extends string>(...names: Name[]): z.ZodMiniType<Readonly<Record<Name, number>>> {
  return packed(z.string().check(z.regex(/^[0-9a-z]+(,[0-9a-z]+)*$/)), {
    pack: (numbers: Readonly<Record<Name, number>>) => names.map((name) => numbers[name].toString(36)).join(),
    unpack: (text) => {
      const all = text.split(',');
      const entries = all.map((digits, place) => [names[place], Number.parseInt(digits, 36)]);
      return all.length === names.length ? (Object.fromEntries(entries) as Record<Name, number>) : null;
    },
  });
}

/** A place beyond the end of a list is that of an id which a later release has added. */
export function idAt<T>(ids: readonly T[], place: number): T {
  const id = ids[place];
  if (id === undefined) throw new UnknownId();
  return id;
}

/** Some of a fixed list, as one bit for each place in it. The list may only grow at its end. */
export function someOf<T>(all: readonly T[]): z.ZodMiniType<readonly T[]> {
  return packed(z.int(), {
    pack: (some: readonly T[]) =>
      all.reduce((bits, one, place) => (some.includes(one) ? bits | (1 << place) : bits), 0),
    unpack: (bits) => {
      if (bits >= 2 ** all.length) throw new UnknownId();
      return bits < 0 ? null : all.filter((_, place) => bits & (1 << place));
    },
  });
}

/** Whole numbers for some of a fixed list of names, in base 36 and in the list's order. It may only grow at its end. */
export function numbersFor(names: readonly string[]): z.ZodMiniType<Readonly<Record<string, number>>> {
  return packed(z.string().check(z.regex(/^[0-9a-z ]*$/)), {
    pack: (numbers: Readonly<Record<string, number>>) =>
      names
        .map((name) => numbers[name]?.toString(36) ?? '')
        .join(' ')
        .trimEnd(),
    unpack: (text) => {
      const numbers: Record<string, number> = {};
      for (const [place, digits] of text.split(' ').entries())
        if (digits) numbers[idAt(names, place)] = Number.parseInt(digits, 36);
      return numbers;
    },
  });
}

const ZERO = 48;

/** A small whole number as the character that many places after "0". */
export const toCharacter = (value: number): string => String.fromCharCode(ZERO + value);
export const fromCharacters = (text: string): number[] => [...text].map((character) => character.charCodeAt(0) - ZERO);

// Six bits to a character holds the milliseconds until the year 2109. The first takes whatever is more.
const PLACES_OF_A_TIME = [6, 5, 4, 3, 2, 1, 0].map((place) => 64 ** place);

/** Times for some of a fixed list of names: seven characters each, or a space for none. The list may only grow at its end. */
export function timesFor(names: readonly string[]): z.ZodMiniType<Readonly<Record<string, number>>> {
  const packTime = (time: number | undefined): string =>
    time === undefined
      ? ' '
      : PLACES_OF_A_TIME.map((unit, at) => toCharacter(Math.floor((at === 0 ? time : time % (64 * unit)) / unit))).join(
          '',
        );
  return packed(z.string().check(z.regex(/^( |[0-\ud7ff][0-o]{6})*$/)), {
    pack: (times: Readonly<Record<string, number>>) =>
      names
        .map((name) => packTime(times[name]))
        .join('')
        .trimEnd(),
    unpack: (text) => {
      const times: Record<string, number> = {};
      for (const [place, digits] of (text.match(/ |.{7}/gs) ?? []).entries())
        if (digits !== ' ') times[idAt(names, place)] = fromCharacters(digits).reduce((sum, one) => 64 * sum + one);
      return times;
    },
  });
}
