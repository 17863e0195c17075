/**
 *     run = {opener | chatter} item {{joiner} item} {closer | chatter}
 *
 * A run has to use every word, which is why "give me 1 hint" holds no E1.
 */
import { atBestDoubtful } from './cell-grammar.ts';
import type { Match, Phrase } from './dictionary.ts';
import { after, afterAny } from './dictionary.ts';
import { DISTANCE, FARTHEST_OFFER } from './lexicon.ts';

export type Finder<T> = (phrase: Phrase, at: number) => Match<T>[];

/** It is as far as its farthest item. */
export type Run<T> = Match<readonly T[]>;

/** One more than any turn takes, so that "too many" can be told from garble. */
export const MOST_CARDS = 4;
// Bounds the search: a run of eights has exponentially many options.
const MOST_PARTIAL_RUNS = 200;

/** The positions at which the first item may stand. */
export const startsOf = (phrase: Phrase): number[] => afterAny(['openers', 'chatter'], phrase, 0);

export const endsAt = (phrase: Phrase, at: number): boolean =>
  afterAny(['closers', 'chatter'], phrase, at).includes(phrase.words.length);

/** The items that may come next. After chatter, only an exact one is trusted. */
export function itemsAfter<T>(run: Run<unknown>, find: Finder<T>, phrase: Phrase): Match<T>[] {
  if (run.value.length > 0) return afterAny('joiners', phrase, run.end).flatMap((at) => find(phrase, at));
  const starts = startsOf(phrase);
  const ordered = [0, ...starts.flatMap((at) => after('openers', phrase, at))];
  return starts.flatMap((at) => find(phrase, at).map((item) => (ordered.includes(at) ? item : exactOrDoubtful(item))));
}

/** Every way to read the start of the phrase, the empty run first. */
export function partialRuns<T>(find: Finder<T>, phrase: Phrase): Run<T>[] {
  const runs: Run<T>[] = [{ value: [], distance: DISTANCE.exact, end: 0 }];
  for (const run of runs) {
    if (runs.length > MOST_PARTIAL_RUNS) return [];
    if (run.value.length === MOST_CARDS) continue;
    for (const { value, distance, end } of itemsAfter(run, find, phrase)) {
      if (distance <= FARTHEST_OFFER)
        runs.push({ value: [...run.value, value], distance: Math.max(run.distance, distance), end });
    }
  }
  return runs;
}

export function wholeRuns<T>(find: Finder<T>, phrase: Phrase): Run<T>[] {
  return partialRuns(find, phrase)
    .filter((run) => run.value.length > 0 && endsAt(phrase, run.end))
    .map((run) => (afterAny('closers', phrase, run.end).includes(phrase.words.length) ? run : exactOrDoubtful(run)));
}

const exactOrDoubtful = <T>(match: Match<T>): Match<T> =>
  match.distance === DISTANCE.exact ? match : atBestDoubtful(match);
