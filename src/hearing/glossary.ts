/** Looking phrases up among words. */

/** Phrases, as their plain words with a space between, and what each stands for. */
export type Glossary<Value> = ReadonlyMap<string, Value>;

/** Something found among words, and the position after it. */
export interface Found<Value> {
  readonly value: Value;
  readonly end: number;
}

const MOST_WORDS_IN_A_PHRASE = 6;

// Every glossary is asked about the same few phrases, so they are joined once.
const phrasesOf = new WeakMap<readonly string[], string[][]>();

/** The phrases of one word, of two and so on that begin at a position. */
function phrasesAt(words: readonly string[], at: number): readonly string[] {
  const known = phrasesOf.get(words) ?? [];
  phrasesOf.set(words, known);
  known[at] ??= words.slice(at, at + MOST_WORDS_IN_A_PHRASE).map((_, last) => words.slice(at, at + last + 1).join(' '));
  return known[at];
}

/** The phrases that begin at a position, the longest first. */
export function findAt<Value>(glossary: Glossary<Value>, words: readonly string[], at: number): Found<Value>[] {
  const phrases = phrasesAt(words, at);
  const found: Found<Value>[] = [];
  for (let length = phrases.length; length > 0; length -= 1) {
    const value = glossary.get(phrases[length - 1] ?? '');
    if (value !== undefined) found.push({ value, end: at + length });
  }
  return found;
}
