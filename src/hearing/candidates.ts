/** What the words might mean. Each source offers its candidates, and none knows of another's. */

import { hearMove } from './cells/move.ts';
import { strengthOf } from './cells/target.ts';
import { clausesOf, partsOf } from './clauses.ts';
import { CONFIDENCE } from './confidence.ts';
import type { Ear } from './ear.ts';
import { barerForms, fitsOf } from './exact.ts';
import { gameNamedIn } from './game-request.ts';
import type { Meaning } from './meaning.ts';
import { traitsOf, UNKNOWN } from './meaning.ts';
import { digitsAt } from './numbers.ts';
import { couldBeName, hearName } from './people.ts';
import { hasDetails, meaningOf, wishFor } from './read-details.ts';
import { mostAlike } from './scoring/scorer.ts';
import type { Situation } from './situation.ts';
import { timeAt } from './time-of-day.ts';
import type { Utterance } from './utterance.ts';
import { partOf, textOf } from './utterance.ts';
import { afterOneOf, isOneOf } from './word-lists.ts';

export interface Candidate {
  readonly meaning: Meaning;
  readonly confidence: number;
  /** Of the words that it accounts for. */
  readonly positions: readonly number[];
}

/** A source accounts for all the words that it is given, unless it says which. */
type Offer = Omit<Candidate, 'positions'> & Partial<Candidate>;
type Source = (utterance: Utterance, ear: Ear, situation: Situation) => Offer[];

const MOST_CHUNKS_IN_A_NAME = 2;
const WORDS_IN_A_CELL = 2;

const isSureCell = (meaning: Meaning): boolean =>
  meaning.kind === 'move' && meaning.target.kind === 'cells' && meaning.target.strength === 'sure';

export function candidatesIn(utterance: Utterance, ear: Ear, situation: Situation): Candidate[] {
  const offered = (sources: readonly Source[], start = 0, end = utterance.words.length): Candidate[] => {
    const part = partOf(utterance, start, end);
    return sources
      .flatMap((source) => source(part, ear, situation))
      .map((offer) => ({ ...offer, positions: (offer.positions ?? [...part.words.keys()]).map((at) => start + at) }));
  };
  if (utterance.words.length === 0) return [];
  const [asked, moves] = [offered([expected]), offered([cells])];
  // No example is a bare cell, so the commonest request of all leaves the examples' tables unread.
  const isBareCell = utterance.words.length <= WORDS_IN_A_CELL && moves.some(({ meaning }) => isSureCell(meaning));
  const exact = isBareCell ? [] : offered([examples]);
  const plain = [...asked, ...exact, ...moves];
  // No likeness says more than these, so the scorer's tables stay unread.
  if (exact.length > 0 || plain.some(({ confidence }) => confidence >= CONFIDENCE.softened)) return plain;
  return [
    ...plain,
    ...offered([openExamples, likenesses, gameWords]),
    ...partsOf(utterance, ear).flatMap(([start, end]) => offered([examples, openExamples, likenesses], start, end)),
  ];
}

/** What only the open question makes sense of: digits, a time, half a cell, or a name. */
function expected(utterance: Utterance, ear: Ear, situation: Situation): Offer[] {
  const { expecting } = situation;
  if (expecting === 'digits') {
    const digits = [...barerForms(utterance, ear)].flatMap(({ bare: { words } }) => {
      const found = digitsAt(words, 0, ear);
      return found?.end === words.length ? found.value : [];
    });
    return digits.map((code) => ({ meaning: { kind: 'joinClub', digits: code }, confidence: CONFIDENCE.certain }));
  }
  if (expecting === 'time')
    return [...barerForms(utterance, ear)].flatMap(({ bare: { words } }): Offer[] => {
      const found = timeAt(words, 0, ear, true);
      return found?.end === words.length
        ? [{ meaning: { kind: 'remind', time: found.value }, confidence: CONFIDENCE.certain }]
        : [];
    });
  if (expecting === 'cell')
    return cells(utterance, ear, situation)
      .filter(({ confidence }) => confidence > CONFIDENCE.faint)
      .map((offer) => ({ ...offer, confidence: CONFIDENCE.certain }));
  if (expecting !== 'name' && expecting !== 'whose') return [];
  const name = [...barerForms(utterance, ear)]
    .map(({ bare }) => (expecting === 'whose' ? withoutOnly(bare, ear) : bare))
    .find((part) => new Set(part.chunkOf).size <= MOST_CHUNKS_IN_A_NAME && couldBeName(textOf(part), ear));
  return name
    ? [{ meaning: { kind: 'namePlayer', who: hearName(textOf(name), ear) }, confidence: CONFIDENCE.softened }]
    : [];
}

/** The name in "just Emma". Where the verb comes last, the name comes first. */
function withoutOnly(utterance: Utterance, ear: Ear): Utterance {
  const { words } = utterance;
  const closing = words.findIndex((_, at) => at > 0 && afterOneOf('only', words, at, ear) === words.length);
  return ear.wordForms.isVerbFinal && closing > 0
    ? partOf(utterance, 0, closing)
    : partOf(utterance, afterOneOf('only', words, 0, ear) ?? 0);
}

const CONFIDENCE_OF_A_MOVE = { sure: CONFIDENCE.certain, likely: CONFIDENCE.alike, faint: CONFIDENCE.faint };

/** A move is read as it was written, since a symbol that is no word still spoils it. */
const cells: Source = ({ chunks }, ear) => {
  const move = hearMove(chunks.join(''), ear);
  return move
    ? [{ meaning: { kind: 'move', ...move }, confidence: CONFIDENCE_OF_A_MOVE[strengthOf(move.target)] }]
    : [];
};

/** An example word for word, courtesies aside. With `isOpen`, its blanks may hold words that no list has. */
function exactly(utterance: Utterance, ear: Ear, situation: Situation, isOpen: boolean): Offer[] {
  for (const { bare, isSoftened } of barerForms(utterance, ear)) {
    const fits = fitsOf(bare, ear, isOpen);
    const isEveryday = fits.some(({ phrasing }) => phrasing === 'unknown');
    if (isOpen && isEveryday) return [];
    const meaning = fits
      // Unknown words need something that can tell whether they belong.
      .filter(({ phrasing }) => !isOpen || hasDetails(phrasing))
      .map((fit) => meaningOf(fit, ear))
      .find((one) => one.kind !== 'unknown' && !(isOpen && isMereWish(one)));
    if (!meaning && !isEveryday) continue;
    const confidence = isSoftened ? CONFIDENCE.softened : isOpen ? CONFIDENCE.outright : CONFIDENCE.certain;
    // "Can you" is said to someone who can, but a softener that closes a sentence may only make it a question.
    const isRequested = isSoftened && !ear.wordForms.isVerbFinal;
    const isShared = meaning && isEveryday && !isRequested && !isForAlexa(meaning, situation);
    return [{ meaning: meaning ?? UNKNOWN, confidence: isShared ? CONFIDENCE.shared : confidence }];
  }
  return [];
}

/** Only an order, or a party's names, vouches for a word that no list has: "play something nice" names no theme. */
const isMereWish = (meaning: Meaning): boolean =>
  meaning.kind === 'start' &&
  meaning.firmness === 'wish' &&
  !meaning.request.names &&
  !meaning.request.players &&
  meaning.request.theme !== null;

/** What opens a session is said to her, and so is a game that is named while she is asking. */
const isForAlexa = ({ kind }: Meaning, { board, expecting }: Situation): boolean =>
  board === undefined || (expecting !== undefined && traitsOf(kind).stake === 'game');

const examples: Source = (utterance, ear, situation) => exactly(utterance, ear, situation, false);

const openExamples: Source = (utterance, ear, situation) => exactly(utterance, ear, situation, true);

function likenesses(utterance: Utterance, ear: Ear): Offer[] {
  return mostAlike(utterance, ear).flatMap((likeness) => {
    const meaning = meaningOf(likeness, ear);
    if (meaning.kind === 'unknown' && likeness.phrasing !== 'unknown') return [];
    const read = likeness.isNegated ? negated(meaning) : meaning;
    const { stake, role } = traitsOf(read.kind);
    if (role === 'answer' && isQuestion(utterance, ear)) return [];
    const most = stake === 'nothing' ? CONFIDENCE.alike : mostFor(utterance, ear);
    return { meaning: read, confidence: Math.min(likeness.score, most, read === meaning ? most : CONFIDENCE.wished) };
  });
}

/** Hindi's "क्या" stands at either end. */
function isQuestion({ words }: Utterance, ear: Ear): boolean {
  const ends = ear.wordForms.isVerbFinal ? [words[0], words.at(-1)] : [words[0]];
  return ends.some((word = '') => isOneOf('askers', word, ear));
}

/** A question asks about something, and not for it: "is there a smaller board". */
const mostFor = (utterance: Utterance, ear: Ear): number =>
  isQuestion(utterance, ear) ? CONFIDENCE.doubtful : CONFIDENCE.alike;

/** "I don't know what's left" still asks what is left, but whatever would change something is refused. */
function negated(meaning: Meaning): Meaning {
  const { stake } = traitsOf(meaning.kind);
  if (stake === 'nothing' || stake === 'question' || stake === 'refusal') return meaning;
  return { kind: stake === 'consent' ? 'no' : 'dont' };
}

/** The words of a game wherever they stand, beside a word of wanting or in place of others: "food, not animals". */
function gameWords(utterance: Utterance, ear: Ear): Offer[] {
  const game = gameNamedIn(utterance.words, clausesOf(utterance, 0, ear), ear);
  const confidence = Math.min(CONFIDENCE.wished, mostFor(utterance, ear));
  return game ? [{ meaning: wishFor(game.request), confidence, positions: game.positions }] : [];
}
