/** People say several things in a breath: "the dog was barking, what did you say". */

import type { Ear } from './ear.ts';
import { openingFits } from './exact.ts';
import { kindOf } from './examples.ts';
import { gameWordAt } from './game-request.ts';
import { traitsOf } from './meaning.ts';
import type { Span, Utterance } from './utterance.ts';
import { partOf } from './utterance.ts';
import { afterOneOf, isNegator, isOneOf, isStopWord } from './word-lists.ts';

/** Only the last few are read, which bounds the time that a long breath takes. */
const MOST_CLAUSES = 3;

/** The parts that may mean something alone: an opening answer or interjection, all that follows it, and each clause. */
export function partsOf(utterance: Utterance, ear: Ear): Span[] {
  const { words } = utterance;
  const opened = afterOpening(utterance, ear);
  const rest = afterOneOf('conjunctions', words, opened, ear) ?? opened;
  const clauses = clausesOf(utterance, rest, ear);
  const parts: Span[] = [
    [0, opened],
    [rest, words.length],
    ...(clauses.length > 1 ? clauses.slice(-MOST_CLAUSES) : []),
  ];
  return parts.filter(([start, end]) => start < end && end - start < words.length);
}

/** The position after what people say before they come to the point, or 0. */
function afterOpening(utterance: Utterance, ear: Ear): number {
  const { words, chunkOf } = utterance;
  for (let start: number | undefined = 0; start !== undefined; start = afterOneOf('courtesies', words, start, ear)) {
    const from = start;
    const opening = openingFits(partOf(utterance, from), ear).find(({ phrasing, end }) => {
      const { role } = traitsOf(kindOf(phrasing));
      // The negator of "I don't want to" governs what follows, as that of "no" and "no thanks" does not.
      // Where the verb comes last, a later one may undo a yes.
      const reach = ear.wordForms.isVerbFinal && phrasing !== 'no' ? words.length : from + end;
      const reachesOn = role === 'answer' && words.slice(from + 1, reach).some((word) => isNegator(word, ear));
      // "I do" and "I want to" are answers alone, and only the start of anything longer.
      const isSlight = words.slice(from, from + end).every((word) => isStopWord(word, ear));
      return (
        (role === 'answer' || role === 'interjection') &&
        !reachesOn &&
        !isSlight &&
        chunkOf[from + end] !== chunkOf[from + end - 1]
      );
    });
    if (opening) return from + opening.end;
  }
  return 0;
}

/** Cut at punctuation, around conjunctions and before openers, but never inside the name of a game. */
export function clausesOf({ words, chunks, chunkOf }: Utterance, from: number, ear: Ear): Span[] {
  const clauses: Span[] = [];
  let start = from;
  const cut = (end: number, next: number): void => {
    if (end > start) clauses.push([start, end]);
    start = next;
  };
  for (let at = from; at < words.length; ) {
    const gameWord = gameWordAt(words, at, ear);
    const afterConjunction = gameWord ? undefined : afterOneOf('conjunctions', words, at, ear);
    const afterOpener = afterOneOf('clauseOpeners', words, at, ear);
    const isPunctuated = at > 0 && /\p{Term}\s*$/u.test(chunks.slice(chunkOf[at - 1], chunkOf[at]).join(''));
    if (afterConjunction) cut(at, afterConjunction);
    else if (isPunctuated || (afterOpener && !isOneOf('binders', words[at - 1] ?? '', ear))) cut(at, at);
    at = gameWord?.end ?? afterConjunction ?? at + 1;
  }
  cut(words.length, words.length);
  return clauses;
}
