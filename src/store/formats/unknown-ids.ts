/** A later release may add a theme, a mode or a card to a format. An item that names one is newer, and not damaged. */

import * as z from 'zod/mini';

/** Thrown while unpacking a value. */
export class UnknownId extends Error {}

/** The issue that stands for an `UnknownId`. */
export const UNKNOWN_ID = { isUnknownId: true };

const isId = (value: unknown): boolean => typeof value === 'string' && /^[A-Za-z][\w-]*$/.test(value);

function isUnknownId(issue: z.core.$ZodIssue): boolean {
  if (issue.code === 'custom') return issue.params === UNKNOWN_ID;
  if (issue.code === 'invalid_value') return isId(issue.input) && issue.values.every(isId);
  if (issue.code !== 'invalid_union') return false;
  return issue.discriminator ? isId(Object(issue.input)[issue.discriminator]) : issue.errors.flat().some(isUnknownId);
}

export function namesUnknownId(schema: z.ZodMiniType, stored: unknown): boolean {
  return z.safeParse(schema, stored, { reportInput: true }).error?.issues.some(isUnknownId) ?? false;
}

/** For use while unpacking: a parse whose failure tells an unknown id from damage. */
export function parseUnpacked<T>(schema: z.ZodMiniType<T>, unpacked: unknown): T | null {
  const parsed = z.safeParse(schema, unpacked);
  if (!parsed.success && namesUnknownId(schema, unpacked)) throw new UnknownId();
  return parsed.data ?? null;
}
