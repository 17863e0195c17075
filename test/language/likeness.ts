function editDistance(a, b) {
  let row = [...Array(b.length + 1).keys()];
  for (const [i, x] of a.entries()) {
    const next = [i + 1];
    for (const [j, y] of b.entries()) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(x !== y)));
    row = next;
  }
  return row.at(-1);
}

export const areClose = (first, second, share) =>
  editDistance(first, second) <= Math.max(1, Math.min(first.length, second.length) * share);

/** For a language that is spelled as it sounds. The rules leave one character for each sound. */
export function alikeByRules(rules) {
  const known = new Map();
  const soundsOf = (phrase) => {
    if (!known.has(phrase)) {
      const sounds = rules.reduce((text, [spelling, sound]) => text.replace(spelling, sound), phrase.toLowerCase());
      known.set(phrase, [...sounds.replace(/[^\p{L}\p{M}]/gu, '').replace(/(.)\1/g, '$1')]);
    }
    return known.get(phrase);
  };
  return (a, b) => areClose(soundsOf(a), soundsOf(b), 1 / 3);
}
