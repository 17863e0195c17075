/** Speech drops the "ne" of "ne … pas" and "ne … plus". The examples are written with it, and stand for both forms. */

import type { Examples, Phrasing } from '../../../hearing/examples.ts';

const WAYS: Readonly<Record<string, string>> = {
  "il n'y a": "(il n'y a|il y a|y a)",
  "je n'": "(je n'|j')",
  "ce n'": "(ce n'|c')",
  "n'": "(n'|)",
  'ne ': '(ne |)',
};

const NE = new RegExp(`(?<!\\p{L})(${Object.keys(WAYS).join('|')})(?!importe)`, 'gu');

export function withOptionalNe(phrasings: Examples['phrasings']): Examples['phrasings'] {
  const spoken = { ...phrasings };
  for (const phrasing of Object.keys(spoken) as Phrasing[])
    spoken[phrasing] = phrasings[phrasing].map((pattern) => pattern.replace(NE, (ne) => WAYS[ne] ?? ne));
  return spoken;
}
