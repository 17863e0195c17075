/** The one ranking. What the question expects and the game allows count for a candidate, and unexplained words against. */

import type { Candidate } from './candidates.ts';
import { CONFIDENCE } from './confidence.ts';
import type { Ear } from './ear.ts';
import type { Meaning } from './meaning.ts';
import { traitsOf } from './meaning.ts';
import { isFamiliar } from './scoring/weights.ts';
import type { Situation } from './situation.ts';
import type { Utterance } from './utterance.ts';
import { isStopWord, positionsOf } from './word-lists.ts';

/** What an unexplained word weighs, where an explained one weighs 1. One that the game has never heard of is worst. */
const UNEXPLAINED = { slight: 0.2, familiar: 0.4, foreign: 0.6 };
/** The share of its doubt that an expected answer is forgiven: one that is said in so many words, and a likeness. */
const FORGIVEN = { exact: 0.5, alike: 0.3 };
/** The share of its confidence that a candidate keeps. Everyday talk loses a tie, since nothing would then be heard. */
const KEPT = { unasked: 0.5, outOfPlace: 0.8, everyday: 0.92 };
/** A weaker candidate explains no word for another. */
const LEAST_TO_EXPLAIN = 0.6;
const WORDS_IN_A_CLAUSE = 3;

/** The best first, and of two alike the later clause, and then the one that its source was surer of. */
export function ranked(
  candidates: readonly Candidate[],
  utterance: Utterance,
  ear: Ear,
  situation: Situation,
): Candidate[] {
  const isWhole = ({ positions }: Candidate): boolean => positions.length === utterance.words.length;
  return (
    candidates
      // Everyday talk or a "don't" in one clause says nothing against a request in another.
      .filter((candidate) => !['unknown', 'dont'].includes(candidate.meaning.kind) || isWhole(candidate))
      .sort((one, other) => other.confidence - one.confidence)
      .map((candidate) => {
        const weighed = isWhole(candidate) ? candidate : amongTheRest(candidate, candidates, utterance, ear, situation);
        const standing = { isWhole: isWhole(candidate), isContested: isContested(candidate, candidates) };
        return { ...weighed, confidence: inSituation(candidate, weighed.confidence, standing, situation) };
      })
      .sort(
        (one, other) =>
          other.confidence - one.confidence || (other.positions.at(-1) ?? 0) - (one.positions.at(-1) ?? 0),
      )
  );
}

const answerOf = ({ meaning: { kind } }: Candidate): 'yes' | 'no' | undefined =>
  traitsOf(kind).role === 'answer' ? (kind === 'no' ? 'no' : 'yes') : undefined;

/** "Three players, and a small board" says two things, and the one is not the other said again. */
const asksForMore = (other: Meaning, meaning: Meaning): boolean =>
  other.kind === 'start' &&
  meaning.kind === 'start' &&
  Object.keys(other.request).some((part) => !(part in meaning.request));

/** Words beyond a candidate's own are explained by the same said again, an interjection, or an answer before it. */
function amongTheRest(
  candidate: Candidate,
  all: readonly Candidate[],
  { words }: Utterance,
  ear: Ear,
  { expecting }: Situation,
): Candidate {
  const { meaning, positions } = candidate;
  const answer = answerOf(candidate);
  const others = all.filter(
    (other) => other.confidence >= LEAST_TO_EXPLAIN && !other.positions.some((at) => positions.includes(at)),
  );
  const agreeing = others.filter((other) =>
    answer
      ? answer === answerOf(other) && other.confidence >= CONFIDENCE.doubtful
      : other.meaning.kind === meaning.kind && !asksForMore(other.meaning, meaning),
  );
  const interjections = others.filter((other) => traitsOf(other.meaning.kind).role === 'interjection');
  // Only an answer in so many words takes another back: "yeah, no".
  const mayFollow = !answer || candidate.confidence >= CONFIDENCE.softened;
  const answers = others.filter(
    (other) =>
      mayFollow &&
      answerOf(other) &&
      other.confidence >= CONFIDENCE.softened &&
      (other.positions[0] ?? 0) < (positions[0] ?? 0),
  );
  const opening = answers.at(-1);

  const idle = positionsOf(['courtesies', 'conjunctions'], words, ear);
  const weightOf = (word: string): number =>
    UNEXPLAINED[isStopWord(word, ear) ? 'slight' : isFamiliar(word, ear) ? 'familiar' : 'foreign'];
  const weightBeyond = (...explaining: (Candidate | undefined)[]): number =>
    words
      .filter((_, at) => !idle.includes(at) && ![candidate, ...explaining].some((one) => one?.positions.includes(at)))
      .reduce((sum, word) => sum + weightOf(word), 0);

  // Speech has no comma to tell "no, a hint" from "no hint", and "good hint" asks for none. So only a "yes" before it
  // changes nothing, or the answer to a question before a whole clause.
  const isClear = opening?.meaning.kind === 'yes' || (expecting === 'yesOrNo' && positions.length >= WORDS_IN_A_CLAUSE);
  // An answer that is said twice over is no less of one: "yes, that would be lovely".
  const isEchoed =
    answer && weightBeyond(...agreeing.filter(({ confidence }) => confidence === CONFIDENCE.certain)) === 0;
  const isUnqualified = weightBeyond(...agreeing, isClear ? opening : undefined) === 0;
  const most = isEchoed ? CONFIDENCE.outright : isUnqualified ? CONFIDENCE.softened : CONFIDENCE.alike;
  const share = positions.length / (positions.length + weightBeyond(...agreeing, ...interjections, ...answers));
  // A weak yes only softens the answer before it: "no, that's fine".
  const own = opening && meaning.kind === 'okay' ? opening.meaning : meaning;
  return {
    positions,
    meaning: opening && !answer ? { ...meaning, opening: answerOf(opening) } : own,
    confidence: Math.min(candidate.confidence, most) * share,
  };
}

/** An answer beside another game that is named may be about that one: "the journey sounds fun, let's do that". */
const isContested = ({ positions }: Candidate, all: readonly Candidate[]): boolean =>
  all.some(
    (other) =>
      other.meaning.kind === 'start' &&
      other.confidence >= LEAST_TO_EXPLAIN &&
      other.positions.some((at) => !positions.includes(at)),
  );

function inSituation(
  offered: Candidate,
  confidence: number,
  { isWhole, isContested }: Readonly<Record<'isWhole' | 'isContested', boolean>>,
  { expecting, board, isParty }: Situation,
): number {
  const { kind } = offered.meaning;
  const { role, fits, stake } = traitsOf(kind);
  const isAsked = expecting === 'yesOrNo' || expecting === 'cell';
  // An interjection that opens something longer is seldom its point: "hold on to the rail".
  const isPreamble = role === 'interjection' && (isAsked || (!isWhole && offered.positions[0] === 0));
  const isUnasked = !expecting && (role === 'answer' || stake === 'consent');
  if (confidence >= CONFIDENCE.softened && (isWhole || !(isPreamble || isUnasked))) return confidence;
  if (kind === 'unknown') return confidence * KEPT.everyday;
  if (role === 'answer' && isAsked) {
    if (isContested) return confidence * KEPT.outOfPlace;
    const forgiven = offered.confidence >= CONFIDENCE.softened ? FORGIVEN.exact : isWhole ? FORGIVEN.alike : 0;
    return Math.min(CONFIDENCE.alike, confidence + (1 - confidence) * forgiven);
  }
  if (isUnasked) return confidence * KEPT.unasked;
  const misfits = { inGame: board === 'none', inParty: board !== undefined && !isParty };
  return isPreamble || (fits && misfits[fits]) ? confidence * KEPT.outOfPlace : confidence;
}
