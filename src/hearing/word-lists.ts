/** A language's plain lists of words, to be asked about by name. */

import type { Ear } from './ear.ts';
import type { Glossary } from './glossary.ts';
import { findAt } from './glossary.ts';
import { expandAll } from './patterns.ts';
import { prebuilt, prepared } from './tables.ts';
import { keyOf } from './utterance.ts';

const listsOf = ({ wordForms, vocabulary: { by, last, only, meaningless, units } }: Ear) => {
  const { courtesies, particles = '', softeners, stopWords, negators } = wordForms;
  const { conjunctions, clauseOpeners, binders, askers, wishes } = wordForms;
  const clauses = { conjunctions, clauseOpeners, binders, askers, wishes };
  return { courtesies, particles, softeners, stopWords, negators, ...clauses, by, last, only, meaningless, ...units };
};

type WordList = keyof ReturnType<typeof listsOf>;

const plainLists = prebuilt('lists', (ear) =>
  Object.fromEntries(
    Object.entries(listsOf(ear)).map(([name, list]) => [name, expandAll(list).map((phrase) => keyOf(phrase, ear))]),
  ),
);

const glossaryOfList = prepared(
  (ear, list: WordList): Glossary<true> => new Map(plainLists(ear)[list]?.map((phrase) => [phrase, true])),
);

export const isOneOf = (list: WordList, phrase: string, ear: Ear): boolean => glossaryOfList(ear, list).has(phrase);

/** The position after the longest phrase of a list that begins at `at`. */
export const afterOneOf = (list: WordList, words: readonly string[], at: number, ear: Ear): number | undefined =>
  findAt(glossaryOfList(ear, list), words, at)[0]?.end;

/** The positions of the words that belong to a phrase of these lists. */
export function positionsOf(lists: readonly WordList[], words: readonly string[], ear: Ear): number[] {
  const ends = words.map((_, at) => Math.max(...lists.map((list) => afterOneOf(list, words, at, ear) ?? 0)));
  return words.flatMap((_, at) => (ends.some((end, start) => start <= at && at < end) ? at : []));
}

export const isStopWord = (word: string, ear: Ear): boolean => isOneOf('stopWords', word, ear);

export const isNegator = (word: string, ear: Ear): boolean => isOneOf('negators', word, ear);
