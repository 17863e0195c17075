/** An item's size as DynamoDB bills it, by the rules in its developer guide. */
export function itemSize(item: object): number {
  return Object.entries(item).reduce((sum, [name, value]) => sum + Buffer.byteLength(name) + valueSize(value), 0);
}

function valueSize(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  if (typeof value === 'number') return Math.ceil(String(value).length / 2) + 1;
  if (value === null || typeof value !== 'object') return 1;
  const contents = Array.isArray(value) ? value.reduce((sum, one) => sum + valueSize(one), 0) : itemSize(value);
  return 3 + Object.keys(value).length + contents;
}
