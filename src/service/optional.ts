import { isStoreFault } from '../store/errors.ts';
import type { Scope } from './service.ts';

// Long enough for three tries at a call that fails at once, and short enough not to keep a player waiting.
const PATIENCE_MS = 1500;

/** Does work that a reply can do without. If the store is slow or fails, the fault is noted and the result is null. */
export async function optionally<T>(scope: Scope, work: (scope: Scope) => Promise<T>): Promise<T | null> {
  try {
    return await work({ ...scope, table: scope.table.within(PATIENCE_MS) });
  } catch (error) {
    if (!isStoreFault(error)) throw error;
    scope.setbacks.push(String(error));
    return null;
  }
}
