type Recurrence = (n: number, k: number) => number;

/** Remembers a recurrence's values, which would otherwise take exponential time. */
export function memoized(compute: Recurrence): Recurrence {
  const values = new Map<string, number>();
  return (n, k) => {
    const value = values.get(`${n},${k}`) ?? compute(n, k);
    values.set(`${n},${k}`, value);
    return value;
  };
}
