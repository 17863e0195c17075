/** What can be told without the dictionary and the grammar, which cost a cold start as much as the scorer. Tests hold both to `hearMove`. */

import type { Cell } from '../../engine/game/cell.ts';
import { COLUMNS, formatCell, ROWS } from '../../engine/game/cell.ts';
import type { Ear } from '../ear.ts';
import { prebuilt } from '../tables.ts';
import { folded, isNumeral, phrasesIn, tokensOf } from '../text.ts';
import type { Lexicon } from './lexicon.ts';

/** Most moves are just "B3" or "bravo three". */
export function plainCell(text: string, { nato, spelling, numbers }: Lexicon): Cell | null {
  const [, letter = '', number = ''] = /^([a-z]+)(?:\.? |(?=\d))(\w+)$/.exec(text.toLowerCase()) ?? [];
  const column = COLUMNS.find((one) => [one.toLowerCase(), nato[one], spelling[one]].includes(letter));
  const row = ROWS.find((one) => [String(one), numbers[one]].includes(number));
  return column && row ? formatCell(column, row) : null;
}

/** As one text, which is quicker to search a few times than to make a set of. */
const wordsOfLexicon = prebuilt('lexicon', ({ lexicon }) => {
  const words = new Set(folded(JSON.stringify(lexicon).toLowerCase()).match(/\w+|\S/g));
  return ` ${[...words].join(' ')} `;
});

/**
 * A move that is more than faint accounts for every word, on one side at least of any second thought. So most talk is
 * ruled out by a word that the lexicon lacks, and that neither spells a letter nor is two of its words run together.
 */
export function isFaintAtBest(text: string, ear: Ear): boolean {
  const { spellers, secondThoughts } = ear.lexicon.lists;
  const isListed = (word: string): boolean => wordsOfLexicon(ear).includes(` ${word} `);
  const isKnown = (word: string): boolean =>
    isListed(word) ||
    isNumeral(word) ||
    [...word].some((_, at) => isListed(word.slice(0, at)) && isListed(word.slice(at)));
  const anyOf = (list: string): string => `\\b(?:${phrasesIn(folded(list)).join('|')})\\b`;
  return folded(tokensOf(text).join(' '))
    .replace(new RegExp(`(?<=${anyOf(spellers)} )\\S+`, 'g'), (word) => (isKnown(word) ? word : ''))
    .split(new RegExp(anyOf(secondThoughts)))
    .every((side) => !side.match(/\S+/g)?.every(isKnown));
}
