/**
 *     said = {correction | "I said" | rejection} move [second thought, move] ["I said"] [rejection]
 *     move = a run of cells, of corners or of card numbers | direction | ordinal | half a cell
 */

import type { Ear } from '../ear.ts';
import { cellsAt, isEveryday } from './cell-grammar.ts';
import type { Phrase } from './dictionary.ts';
import { after, afterAny, isAt, lookUp, nearest, phraseOf, sliceOf, withDigitsApart } from './dictionary.ts';
import { countedAlongIn, looksLikeCell, mentionedIn, resembledIn, sharedRowIn } from './guesses.ts';
import { blurredHalfIn, halfIn } from './halves.ts';
import { DISTANCE, FARTHEST_FLIP } from './lexicon.ts';
import { numbersIn, placesIn, relativeIn } from './places.ts';
import { endsAt, startsOf, wholeRuns } from './runs.ts';
import type { Cells, Move, Strength, Target, TargetOf } from './target.ts';
import { NOTHING } from './target.ts';

/** Reads a whole utterance as a move. Other talk is null. */
export function hearMove(text: string, ear: Ear): Move | null {
  const said = phraseOf(text, ear);
  const wanted = ear.wordForms.isVerbFinal ? withoutRejectionAfter(said) : withoutRejection(said);
  const { phrase, lead } = withoutLead(wanted);
  // "No one" corrects nothing.
  if (lead && isEveryday(said, 0, said.words.length)) return null;
  const target = hear(phrase);
  // A correction whose cell was lost is a correction still.
  if (target.kind === 'nothing' && !target.numbers && lead !== 'noISaid') return null;

  const hasRejection = wanted !== said;
  const move: Move = { target, lead: hasRejection ? (lead === 'iSaid' ? 'noISaid' : (lead ?? 'no')) : lead };
  // Without an "I said", the two cells of "B3 not C1" are too easily heard the wrong way round.
  const isShaky = (hasRejection && !lead) || mayBeNegated(wanted);
  if (!isShaky) return move;
  if (target.kind !== 'cells') return null;
  const strength = target.strength === 'sure' ? 'likely' : target.strength;
  return { ...move, target: { kind: 'cells', options: target.options, strength } };
}

/** Spanish has one word for "no" and "not", so before a verb it may be either. */
function mayBeNegated(phrase: Phrase): boolean {
  const start = Math.max(...afterAny(['corrections', 'iSaid'], phrase, 0));
  return after('negations', phrase, 0).includes(start) && after(['openers', 'chatter'], phrase, start).length > 0;
}

/** Takes "not C1" out of "I said B3, not C1". A negation that is part of the opening ("war es nicht") rejects nothing. */
function withoutRejection(phrase: Phrase): Phrase {
  for (const at of phrase.words.keys()) {
    const [cell] = after('negations', phrase, at)
      .filter((start) => ![...after('corrections', phrase, at), ...startsOf(phrase)].includes(start))
      .flatMap((start) => cellsAt(phrase, start))
      .filter(({ distance }) => distance === DISTANCE.exact);
    if (cell) return { ...phrase, words: phrase.words.toSpliced(at, cell.end - at) };
  }
  return phrase;
}

/** The same where the negation follows its cell: "C1 じゃなくて B3". */
function withoutRejectionAfter(phrase: Phrase): Phrase {
  for (const at of phrase.words.keys()) {
    const ends = cellsAt(phrase, at)
      .filter(({ distance }) => distance === DISTANCE.exact)
      .flatMap(({ end }) => after('negations', phrase, end));
    if (ends.length > 0) return { ...phrase, words: phrase.words.toSpliced(at, Math.max(...ends) - at) };
  }
  return phrase;
}

function withoutLead(phrase: Phrase): { phrase: Phrase; lead: Move['lead'] } {
  const { words } = phrase;
  const starts = afterAny(['corrections', 'iSaid'], phrase, 0);
  const start = Math.max(...starts);
  const closing = words.findIndex((_, at) => at > start && after('iSaid', phrase, at).includes(words.length));
  const move = sliceOf(phrase, start, closing < 0 ? undefined : closing);
  const hasISaid = closing >= 0 || starts.some((at) => isAt('iSaid', phrase, at));
  if (starts.some((at) => isAt('corrections', phrase, at))) return { phrase: move, lead: hasISaid ? 'noISaid' : 'no' };
  return { phrase: move, lead: move.words.length < words.length ? 'iSaid' : null };
}

function hear(tokens: Phrase): Target {
  const phrase = withDigitsApart(tokens);
  const cells = cellsIn(phrase);
  const sure = cells?.strength === 'sure' ? cells : null;
  const places = sure ? null : placesIn(tokens);
  if (places) return { kind: 'places', places };
  const relative = sure ? null : relativeIn(phrase);
  if (relative) return relative;

  // "b 12" is off the board, not B1 and half of another cell.
  const half = /^\d\d/.test(tokens.words.at(-1) ?? '') ? null : halfIn(phrase);
  // "The first row" is a row, though "the" can be a letter.
  const line = isAt('rowLabels', phrase, phrase.words.length - 1) ? half : null;
  const target =
    secondThoughtsIn(phrase) ??
    sure ??
    ordinalIn(phrase) ??
    offered(countedAlongIn(phrase), 'likely') ??
    line ??
    cells ??
    half ??
    guess(phrase);
  // A sure cell stays one, even if its words count cards too. But where cards go by number, a hesitation that sounds
  // like a letter is only a hesitation: "euh, cinq" is not E5.
  const isCell = sure && (tokens.words.length === 1 || sure.isExact);
  const numbers = numbersIn(tokens);
  if (!numbers) return target;
  return isCell && (sure.isExact || numbers.length === 1)
    ? { ...target, rivalNumbers: numbers }
    : { ...target, numbers };
}

/** Exact readings silence sound-alikes, and those silence doubtful ones. Sound-alikes are all rivals. */
function cellsIn(phrase: Phrase): TargetOf<'cells'> | null {
  const runs = wholeRuns(cellsAt, phrase);
  const best = nearest(runs);
  const [first] = best;
  if (!first) return null;
  if (first.distance > FARTHEST_FLIP)
    return offered(
      best.map(({ value }) => value),
      'faint',
    );
  const isExact = first.distance === DISTANCE.exact;
  const rivals = isExact ? best : runs.filter(({ distance }) => distance <= FARTHEST_FLIP);
  const target = offered(
    rivals.map(({ value }) => value),
    'sure',
  );
  return target && { ...target, isExact };
}

/** "C2, no, D2" and "A1 or A2" name rivals, not a pair. */
function secondThoughtsIn(phrase: Phrase): Target | null {
  const at = phrase.words.findIndex((_, index) => isAt('secondThoughts', phrase, index));
  if (at < 0) return null;
  const resumesAt = Math.max(...afterAny(['secondThoughts', 'corrections', 'iSaid'], phrase, at));
  const sides = [sliceOf(phrase, 0, at), sliceOf(phrase, resumesAt)].flatMap((side) => cellsIn(side) ?? []);
  const isLikely = sides.some(({ strength }) => strength === 'sure');
  return offered(
    sides.flatMap(({ options }) => options),
    isLikely ? 'likely' : 'faint',
  );
}

function ordinalIn(phrase: Phrase): Target | null {
  const match = startsOf(phrase)
    .flatMap((at) => lookUp(phrase.dictionary.ordinals, phrase.words, at))
    .find(({ end }) => endsAt(phrase, end));
  const isCount = phrase.words.some((_, at) => lookUp(phrase.dictionary.nth, phrase.words, at).length > 0);
  return match ? { kind: 'ordinal', index: match.value, isCount } : null;
}

function guess(phrase: Phrase): Target {
  // The "wasn't" of "wasn't it" denies nothing.
  if (phrase.words.some((_, at) => isAt('negations', phrase, at) && !isAt('chatter', phrase, at))) return NOTHING;
  return (
    offered(sharedRowIn(phrase), 'likely') ??
    offered(mentionedIn(phrase), 'faint') ??
    offered(resembledIn(phrase), 'faint') ??
    blurredHalfIn(phrase) ??
    (looksLikeCell(phrase) ? { kind: 'garble' } : NOTHING)
  );
}

function offered(options: readonly Cells[], strength: Strength): TargetOf<'cells'> | null {
  const distinct = [...new Map(options.map((reading) => [reading.join(), reading])).values()];
  return distinct.length > 0 ? { kind: 'cells', options: distinct, strength } : null;
}
