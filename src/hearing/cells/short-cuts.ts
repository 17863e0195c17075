/** What can be told without the dictionary and the grammar, which cost a cold start as much as the scorer. Tests hold both to `hearMove`. */

import type { Cell } from '../../engine/game/cell.ts';
import { COLUMNS, formatCell, ROWS } from '../../engine/game/cell.ts';
import type { Ear } from '../ear.ts';
import { prebuilt } from '../tables.ts';
import { folded, isNumeral, phrasesIn, tokensWithout } from '../text.ts';
import { phrasesAt } from '../utterance.ts';
import type { SoundIndex } from './dictionary.ts';
import { dictionaryOf } from './dictionary.ts';
import type { Lexicon } from './lexicon.ts';

/** Most moves are just "B3" or "bravo three". */
export function plainCell(text: string, { nato, spelling, numbers }: Lexicon): Cell | null {
  const [, letter = '', number = ''] = /^([a-z]+)(?:\.? |(?=\d))(\w+)$/.exec(text.toLowerCase()) ?? [];
  const column = COLUMNS.find((one) => [one.toLowerCase(), nato[one], spelling[one]].includes(letter));
  const row = ROWS.find((one) => [String(one), numbers[one]].includes(number));
  return column && row ? formatCell(column, row) : null;
}

/** As one text, which is quicker to search a few times than to make a set of. */
const phrasesOfLexicon = prebuilt('lexicon', ({ lexicon }) => {
  const entries = Object.values(dictionaryOf(lexicon)).flatMap((sounded: SoundIndex<unknown>) => [...sounded]);
  return `|${entries.flatMap(([phrase, candidates]) => (candidates.length > 0 ? phrase : [])).join('|')}|`;
});

/**
 * A move that is more than faint is made of the lexicon's phrases from end to end, or on one side of a second thought.
 * Most talk is not.
 */
export function isFaintAtBest(text: string, ear: Ear): boolean {
  const { fillers, lists } = ear.lexicon;
  const words = tokensWithout(fillers, text).map(folded);
  const isListed = (phrase: string): boolean => phrasesOfLexicon(ear).includes(`|${phrase}|`);
  const isRunTogether = (word: string): boolean =>
    [...word].some((_, at) => isListed(word.slice(0, at)) && isListed(word.slice(at)));
  const endsOf = (at: number, fits: (phrase: string) => boolean): number[] =>
    phrasesAt(words, at).flatMap((phrase, last) => (fits(phrase) ? at + last + 1 : []));
  const [spellers, secondThoughts] = [phrasesIn(folded(lists.spellers)), phrasesIn(folded(lists.secondThoughts))];
  const isSpeller = (phrase: string): boolean => spellers.includes(phrase);
  const isSecondThought = (phrase: string): boolean => secondThoughts.includes(phrase);

  const reached = new Set([0, ...words.flatMap((_, at) => endsOf(at, isSecondThought))]);
  for (const at of reached) {
    if (at === words.length || (at > 0 && endsOf(at, isSecondThought).length > 0)) return false;
    const word = words[at] ?? '';
    if (isNumeral(word) || isRunTogether(word)) reached.add(at + 1);
    for (const end of endsOf(at, isListed)) reached.add(end);
    for (const end of endsOf(at, isSpeller)) reached.add(end + 1);
  }
  return true;
}
