/** Each stored shape is declared once, as a codec that both packs it and reads it back. */
import * as z from 'zod/mini';

/** A value that is stored in another form. `unpack` returns null, or throws, where that is damaged. */
export function packed<Stored, T>(
  stored: z.ZodMiniType<Stored>,
  { pack, unpack }: { pack: (value: T) => Stored; unpack: (stored: Stored) => T | null },
): z.ZodMiniType<T> {
  const decode = (value: Stored, context: z.core.ParsePayload): T => {
    try {
      const unpacked = unpack(value);
      if (unpacked !== null) return unpacked;
    } catch {
      // Reported below, like any other damage.
    }
    context.issues.push({ code: 'custom', input: value });
    return z.NEVER;
  };
  return z.codec(stored, z.custom<T>(), { decode, encode: pack });
}

/** An object stored as a list, because names count toward an item's size. The order of its fields is part of the format. */
export function row<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>> {
  type Fields = z.input<z.ZodMiniObject<Shape>>;
  const names = Object.keys(shape) as (keyof Fields)[];
  return z.codec(z.array(z.unknown()).check(z.length(names.length)), z.object(shape), {
    decode: (values) => Object.fromEntries(names.map((name, index) => [name, values[index]])) as Fields,
    encode: (fields) => names.map((name) => fields[name]),
  });
}
