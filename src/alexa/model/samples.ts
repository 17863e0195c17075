/** Spells out "(a|an) game (please|)" as every phrase that it stands for. */
export function expand(pattern: string): string[] {
  const group = /\(([^()]*)\)/.exec(pattern);
  if (!group) return [pattern.replace(/\s+/g, ' ').trim()];
  const [before, after] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)];
  return [...new Set((group[1] ?? '').split('|').flatMap((choice) => expand(before + choice + after)))];
}

export const slotsIn = (sample: string): string[] => [...sample.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
