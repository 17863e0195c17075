/** The one ranking. What the question expects and the game allows count for a candidate, and unexplained words against. */

import type { Candidate } from './candidates.ts';
import { CONFIDENCE } from './confidence.ts';
import type { Ear } from './ear.ts';
import type { Meaning } from './meaning.ts';
import { traitsOf } from './meaning.ts';
import { isFamiliar } from './scoring/weights.ts';
import type { Situation } from './situation.ts';
import type { Utterance } from './utterance.ts';
import { isStopWord, placesOf } from './word-lists.ts';

/** What an unexplained word weighs, where an explained one weighs 1. One that the game has never heard of is worst. */
export const UNEXPLAINED = { slight: 0.2, familiar: 0.4, foreign: 0.6 };
/** The share of its doubt that an expected answer is forgiven, and what is kept by a meaning that is out of place. */
export const FIT = { forgiven: 0.5, forgivenAlike: 0.3, outOfPlace: 0.8, unasked: 0.5, everyday: 0.95 };
/** A weaker candidate explains no word for another. */
const LEAST_TO_EXPLAIN = 0.6;
const WORDS_IN_A_CLAUSE = 3;

/** The best first, and of two alike the later clause. */
export function ranked(
  candidates: readonly Candidate[],
  utterance: Utterance,
  ear: Ear,
  situation: Situation,
): Candidate[] {
  // Everyday talk in one clause says nothing against a request in another.
  const isRival = ({ meaning, places }: Candidate): boolean =>
    meaning.kind !== 'unknown' || places.length === utterance.words.length;
  return candidates
    .filter(isRival)
    .map((candidate) =>
      inItsSituation(candidate, amongTheRest(candidate, candidates, utterance, ear, situation), situation),
    )
    .sort((one, other) => other.confidence - one.confidence || (other.places.at(-1) ?? 0) - (one.places.at(-1) ?? 0));
}

const answerOf = ({ kind }: Meaning): 'yes' | 'no' | undefined =>
  traitsOf(kind).role === 'answer' ? (kind === 'no' ? 'no' : 'yes') : undefined;

/** The words beyond a candidate's own are explained by the same thing said again, by a remark, or by an answer before it. */
function amongTheRest(
  candidate: Candidate,
  all: readonly Candidate[],
  { words }: Utterance,
  ear: Ear,
  { expecting }: Situation,
): Candidate {
  const { meaning, places } = candidate;
  if (places.length === words.length) return candidate;
  const others = all.filter(
    (other) => other.confidence >= LEAST_TO_EXPLAIN && !other.places.some((at) => places.includes(at)),
  );
  const opening = others.find(
    (other) => answerOf(other.meaning) && other.places[0] === 0 && other.confidence >= CONFIDENCE.softened,
  );
  const agreeing = others.filter(
    (other) =>
      other.meaning.kind === meaning.kind || (answerOf(meaning) && answerOf(meaning) === answerOf(other.meaning)),
  );
  const remarks = others.filter((other) => traitsOf(other.meaning.kind).role === 'remark');
  const idle = placesOf(['courtesies', 'conjunctions'], words, ear);
  const weightBeyond = (explaining: readonly Candidate[]): number =>
    words
      .filter((_, at) => !idle.includes(at) && !explaining.some((one) => one.places.includes(at)))
      .reduce(
        (sum, word) =>
          sum + UNEXPLAINED[isStopWord(word, ear) ? 'slight' : isFamiliar(word, ear) ? 'familiar' : 'foreign'],
        0,
      );

  const unexplained = weightBeyond([candidate, ...agreeing, ...remarks, ...(opening ? [opening] : [])]);
  const answer = opening && !answerOf(meaning) ? answerOf(opening.meaning) : undefined;
  // Speech has no comma to tell "no, a hint" from "no hint", and "good hint" asks for none. So only a "yes" before it
  // changes nothing, or the answer to a question before a whole clause.
  const isClear = opening?.meaning.kind === 'yes' || (expecting === 'yesOrNo' && places.length >= WORDS_IN_A_CLAUSE);
  const isUnqualified = weightBeyond([candidate, ...agreeing, ...(opening && isClear ? [opening] : [])]) === 0;
  const most = isUnqualified ? CONFIDENCE.softened : CONFIDENCE.alike;
  return {
    places,
    meaning: answer ? { ...meaning, opening: answer } : meaning,
    confidence: (Math.min(candidate.confidence, most) * places.length) / (places.length + unexplained),
  };
}

function inItsSituation(offered: Candidate, candidate: Candidate, { expecting, board, isParty }: Situation): Candidate {
  const { meaning, confidence } = candidate;
  if (confidence >= CONFIDENCE.softened) return candidate;
  const { role, fits, stake } = traitsOf(meaning.kind);
  const isAsked = expecting === 'yesOrNo' || expecting === 'cell';
  const misfits = {
    inGame: board === 'none',
    inParty: board !== undefined && !isParty,
    betweenGames: board === 'dealt' || board === 'begun',
  };
  if (role === 'answer' && isAsked)
    return {
      ...candidate,
      confidence: Math.min(
        CONFIDENCE.alike,
        confidence + (1 - confidence) * (offered.confidence >= CONFIDENCE.softened ? FIT.forgiven : FIT.forgivenAlike),
      ),
    };
  if (!expecting && (role === 'answer' || stake === 'consent'))
    return { ...candidate, confidence: confidence * FIT.unasked };
  if (meaning.kind === 'unknown') return { ...candidate, confidence: confidence * FIT.everyday };
  const isOutOfPlace = (fits && misfits[fits]) || (role === 'remark' && isAsked);
  return isOutOfPlace ? { ...candidate, confidence: confidence * FIT.outOfPlace } : candidate;
}
