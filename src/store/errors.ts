/** The database did not answer in time, or refused. A write that ended this way may still have landed. */
export class StoreUnavailable extends Error {
  override readonly name: string = 'StoreUnavailable';
}

/** An item is damaged, or was written by a newer release. */
export class UnreadableItem extends Error {
  override readonly name: string = 'UnreadableItem';
}

/** It is not damaged, so nothing may rebuild, mend or overwrite it. */
export class NewerItem extends UnreadableItem {}

export const isStoreFault = (error: unknown): boolean =>
  error instanceof StoreUnavailable || error instanceof UnreadableItem;

/** What `read` gives, or null if it meets an unreadable item, which is noted for the alarm. */
export function unlessUnreadable<T>(damage: string[], read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    return noteDamage(damage, error);
  }
}

/** Any other error is thrown on. */
export function noteDamage(damage: string[], error: unknown): null {
  if (!(error instanceof UnreadableItem)) throw error;
  if (!damage.includes(error.message)) damage.push(error.message);
  return null;
}
