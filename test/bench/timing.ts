export const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Times the rivals in turn, round after round, so that a busy moment hits them all. Gives each one's median in ms. */
export async function race(rivals: Record<string, () => unknown>, rounds: number, warmUp: number) {
  const entries = Object.entries(rivals).map(([name, run]) => ({ name, run, times: [] }));
  for (let round = -warmUp; round < rounds; round += 1) {
    for (const { run, times } of round % 2 ? entries : entries.toReversed()) {
      const startedAt = performance.now();
      await run();
      if (round >= 0) times.push(performance.now() - startedAt);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

export const ms = (time: number) => `${time.toFixed(time < 20 ? 2 : 0)} ms`;
export const ratio = (time: number, peer: number) => (time / peer).toFixed(2);
