/** Cards named without a letter: "top left", "below it", "card five", and a bare "five". Their phrases keep numbers whole. */

import { isNumeral } from '../text.ts';
import { cellsAt, isEveryday, nthAt } from './cell-grammar.ts';
import type { Match, Phrase } from './dictionary.ts';
import { after, afterAny, lookUp, nearest, sliceOf } from './dictionary.ts';
import { halfIn } from './halves.ts';
import type { Side } from './lexicon.ts';
import { DISTANCE } from './lexicon.ts';
import { endsAt, startsOf, wholeRuns } from './runs.ts';
import type { Corner, Place, Target } from './target.ts';
import { CORNERS, DIRECTIONS, isCorner } from './target.ts';

const CORNER_SIDES: Readonly<Record<Corner, readonly Side[]>> = {
  topLeft: ['top', 'left'],
  topRight: ['top', 'right'],
  bottomLeft: ['bottom', 'left'],
  bottomRight: ['bottom', 'right'],
};

/** Corners, alone or with exact cells, or numbers of which the first is called a card's. */
export function placesIn(phrase: Phrase): readonly Place[] | null {
  const withCorner = wholeRuns(cornersOrCellsAt, phrase).find((run) => run.value.some(isCorner));
  if (withCorner) return withCorner.value;
  const isLabelled = startsOf(phrase).some((at) => labelledNumbersAt(phrase, at).length > 0);
  return isLabelled ? numbersIn(phrase) : null;
}

/** A direction that makes up the phrase, alone or with half a cell after it. */
export function relativeIn(phrase: Phrase): Target | null {
  const starts = startsOf(phrase).flatMap((at) => afterAny('cornerWords', phrase, at));
  for (const direction of DIRECTIONS) {
    for (const end of starts.flatMap((at) => after(direction, phrase, at))) {
      if (endsAt(phrase, end)) return { kind: 'relative', direction };
      const half = halfIn(sliceOf(phrase, end));
      const [line, rival] = half?.before.length === 0 ? [...half.columns, ...half.rows] : [];
      if (line && !rival) return { kind: 'relative', direction, line };
    }
  }
  return null;
}

/** The numbers that make up the phrase. "For" is one only where it is all that was said. */
export function numbersIn(phrase: Phrase): readonly number[] | null {
  const runs = wholeRuns(cardNumbersAt, phrase).filter(({ distance }) => distance <= DISTANCE.alike);
  // The longest, since a "2" between two numbers could also be a "to".
  return nearest(runs).sort((one, other) => other.value.length - one.value.length)[0]?.value ?? null;
}

function cornersOrCellsAt(phrase: Phrase, at: number): Match<Place>[] {
  return [...cornersAt(phrase, at), ...cellsAt(phrase, at).filter(({ distance }) => distance === DISTANCE.exact)];
}

function cornersAt(phrase: Phrase, at: number): Match<Corner>[] {
  const sidesAfter = (position: number): Match<Side>[] =>
    afterAny('cornerWords', phrase, position).flatMap((start) => lookUp(phrase.dictionary.sides, phrase.words, start));
  return sidesAfter(at).flatMap((first) =>
    sidesAfter(first.end).flatMap((second) =>
      CORNERS.filter((corner) =>
        CORNER_SIDES[corner].every((side) => side === first.value || side === second.value),
      ).flatMap((value) =>
        afterAny('cornerWords', phrase, second.end).map((end) => ({ value, distance: DISTANCE.exact, end })),
      ),
    ),
  );
}

function cardNumbersAt(phrase: Phrase, at: number): Match<number>[] {
  const numbers = [...numbersAt(phrase, at), ...labelledNumbersAt(phrase, at), ...nthAt('cardLabels', phrase, at)];
  return numbers.filter(
    ({ distance, end }) =>
      (!isEveryday(phrase, at, end) || isJoinedToNumber(phrase, at)) &&
      (distance === DISTANCE.exact || (at === 0 && end === phrase.words.length)),
  );
}

/** "Uno e due" is listed as everyday so that it holds no E2, but it still counts two cards. */
function isJoinedToNumber(phrase: Phrase, at: number): boolean {
  return phrase.words
    .flatMap((_, start) => numbersAt(phrase, start))
    .some(({ distance, end }) => distance === DISTANCE.exact && after('joiners', phrase, end).includes(at));
}

function labelledNumbersAt(phrase: Phrase, at: number): Match<number>[] {
  return after('cardLabels', phrase, at).flatMap((start) => numbersAt(phrase, start));
}

function numbersAt(phrase: Phrase, at: number): Match<number>[] {
  const { words, dictionary } = phrase;
  return [at, ...after('numberLabels', phrase, at)].flatMap((start) => {
    const word = words[start] ?? '';
    return isNumeral(word)
      ? [{ value: Number(word), distance: DISTANCE.exact, end: start + 1 }]
      : [...lookUp(dictionary.rows, words, start), ...lookUp(dictionary.higherNumbers, words, start)];
  });
}
