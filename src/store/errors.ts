/** The database did not answer in time, or refused. A write that ended this way may still have landed. */
export class StoreUnavailable extends Error {
  override readonly name: string = 'StoreUnavailable';
}

/** An item is damaged, or was written by a newer release. It is never overwritten. */
export class UnreadableItem extends Error {
  override readonly name: string = 'UnreadableItem';
}

export const isStoreFault = (error: unknown): boolean =>
  error instanceof StoreUnavailable || error instanceof UnreadableItem;
