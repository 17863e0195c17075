/** People say several things in a breath: "the dog was barking, what did you say". */

import type { GameRequest } from '../engine/commands.ts';
import type { ThemeId } from '../engine/game/themes.ts';
import { ACTIVE_THEMES } from '../engine/game/themes.ts';
import type { Ear } from './ear.ts';
import { openingFits } from './exact.ts';
import { kindOf } from './examples.ts';
import { gameWordAt, isEmpty, joined, withImpliedMode } from './game-request.ts';
import type { Found } from './glossary.ts';
import { traitsOf } from './meaning.ts';
import { range } from './terms.ts';
import type { Utterance } from './utterance.ts';
import { partOf } from './utterance.ts';
import { afterOneOf, isNegator, isOneOf, isStopWord, placesOf } from './word-lists.ts';

/** The position of a part's first word, and the one after its last. */
type Span = readonly [number, number];

/** Only the last few are read, which bounds the time that a long breath takes. */
const MOST_CLAUSES = 3;

/** The parts that may mean something alone: an opening answer or remark, all that follows it, and each clause. */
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
        (role === 'answer' || role === 'remark') &&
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
function clausesOf({ words, chunks, chunkOf }: Utterance, from: number, ear: Ear): Span[] {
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

function gameWordsIn(
  words: readonly string[],
  from: number,
  end: number,
  ear: Ear,
): (Found<GameRequest> & { start: number })[] {
  for (let start = from; start < end; start += 1) {
    const found = gameWordAt(words, start, ear);
    if (found) return [{ ...found, start }, ...gameWordsIn(words, found.end, end, ear)];
  }
  return [];
}

interface GameNamed {
  readonly request: GameRequest;
  /** The positions of the words that name it, want it, or turn another down. */
  readonly places: readonly number[];
}

/**
 * The game that the clauses ask for, if one has a word of wanting or turns another game down. A later word replaces an
 * earlier, and a negator strikes out the next in its clause, or the one before where the verb comes last.
 */
export function gameNamedIn(utterance: Utterance, ear: Ear): GameNamed | null {
  const { words } = utterance;
  let request: GameRequest = {};
  const struck: GameRequest[] = [];
  const places: number[] = [];
  for (const [start, end] of clausesOf(utterance, 0, ear)) {
    const named = gameWordsIn(words, start, end, ear);
    named.forEach((found, index) => {
      const [from, to] = ear.wordForms.isVerbFinal
        ? [found.end, named[index + 1]?.start ?? end]
        : [named[index - 1]?.end ?? start, found.start];
      const negator = words.findLastIndex((word, at) => from <= at && at < to && isNegator(word, ear));
      if (negator < 0) request = joined(request, found.value);
      else struck.push(found.value);
      const first = negator < 0 ? found.start : Math.min(negator, found.start);
      places.push(...range(first, Math.max(negator, found.end - 1)));
    });
  }
  const wishes = placesOf(['wishes'], words, ear);
  if (isEmpty(request) || struck.length + wishes.length === 0) return null;
  const theme = request.theme ?? themeOtherThan(struck);
  return {
    request: withImpliedMode(theme ? { ...request, theme } : request),
    places: [...new Set([...places, ...wishes, ...placesOf(['softeners'], words, ear)])].sort((a, b) => a - b),
  };
}

/** "Not animals" is any other theme. */
function themeOtherThan(struck: readonly GameRequest[]): ThemeId | undefined {
  const unwanted = struck.flatMap(({ theme }) => theme ?? []);
  return unwanted.length > 0
    ? ACTIVE_THEMES.find(({ id, premium }) => !premium && !unwanted.includes(id))?.id
    : undefined;
}
