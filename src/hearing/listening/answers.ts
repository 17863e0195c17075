/** The listeners for an answer: what the open question waits for, and a yes or a no with more around it. */

import { asGuess, following, isAgreement, isCostly, negated } from '../caution.ts';
import { strengthOf } from '../cells/heard.ts';
import type { Form } from '../exact-forms.ts';
import { barerForms, openingForms } from '../exact-forms.ts';
import type { WordIntent } from '../intent-names.ts';
import type { Meaning } from '../meaning.ts';
import { couldBeName, hearName } from '../people.ts';
import { isNegator } from '../scoring/ideas.ts';
import { digitsIn, senseOf } from '../senses.ts';
import { digitsAt } from '../slot-finders.ts';
import type { Utterance } from '../utterance.ts';
import { afterOneOf, partOf, textOf } from '../utterance.ts';
import type { Hearing } from './hearing.ts';
import { ANSWERS, hasNegator, hearingOf, likenessOf, SCORES, scoreOf, WORDS_IN_A_CLAUSE } from './hearing.ts';
import { formAmong, moveThatIs } from './requests.ts';

/** Less will do for a yes or a no that is being waited for. */
const LEAST_FOR_AN_ANSWER = 0.33;

export function expectedAnswer(hearing: Hearing): Meaning | null {
  const { utterance, ear, expecting } = hearing;
  if (expecting === 'digits') {
    const isCode = [...barerForms(utterance, ear)].some(
      ({ bare }) => digitsAt(bare.words, 0, ear)?.end === bare.words.length,
    );
    return isCode ? { kind: 'joinClub', digits: digitsIn(textOf(utterance), ear) } : null;
  }
  return expecting === 'cell' ? (moveThatIs('sure')(hearing) ?? moveThatIs('likely')(hearing)) : null;
}

export function expectedName({ utterance, ear, expecting }: Hearing): Meaning | null {
  if (expecting !== 'name' && expecting !== 'whose') return null;
  const rest = partOf(utterance, (expecting === 'whose' && afterOneOf('only', utterance.words, 0, ear)) || 0);
  const text = textOf(rest);
  const isName = new Set(rest.chunkOf).size <= 2 && couldBeName(text, ear);
  return isName ? { kind: 'namePlayer', who: hearName(text, ear) } : null;
}

/** What people say before they come to the point. */
const PREAMBLES: readonly WordIntent[] = [
  ...ANSWERS,
  'ThanksIntent',
  'HelloIntent',
  'WaitIntent',
  'ForgotIntent',
  'DespairIntent',
];

interface Preamble {
  readonly opening: Meaning;
  readonly rest: Utterance;
}

function preambleOf(hearing: Hearing): Preamble | null {
  const { utterance, ear } = hearing;
  for (const { bare } of barerForms(utterance, ear)) {
    const { words, chunkOf } = bare;
    // The negator of "I don't want to" or "I can't remember" may govern what follows, as that of "no" does not.
    const reachesOn = ({ intent, end }: Form & { readonly end: number }): boolean =>
      end > 1 &&
      words.slice(0, end).some((word) => isNegator(word, ear)) &&
      (intent === 'AMAZON.NoIntent' || scoreOf(hearing) >= SCORES.strong);
    const form = openingForms(bare, ear, { among: PREAMBLES }).find(
      (one) => chunkOf[one.end] !== chunkOf[one.end - 1] && !reachesOn(one),
    );
    if (form)
      return {
        opening: senseOf(form, ear),
        rest: partOf(bare, afterOneOf('conjunctions', words, form.end, ear) ?? form.end),
      };
  }
  return null;
}

const isAsking = ({ expecting }: Hearing): boolean => expecting === 'yesOrNo' || expecting === 'cell';

/** "Yes, but make it hard", "no, the daily challenge" and "thanks, goodbye". */
export function answerAndMore(hearing: Hearing, readRest: (rest: Hearing) => Meaning): Meaning | null {
  const { ear, expecting } = hearing;
  const preamble = preambleOf(hearing);
  if (!preamble || preamble.rest.words.length === 0) return null;
  const { opening } = preamble;
  const more = hearingOf(preamble.rest, ear, expecting);
  const rest = readRest(more);
  const isWeak = rest.kind === 'unknown' || (rest.kind === 'move' && strengthOf(rest.heard) !== 'sure');
  const isAnswer = isAsking(hearing) && (opening.kind === 'yes' || opening.kind === 'no');
  if (isAnswer && (isWeak || !overrides(rest, opening, more))) {
    // The "no" of "no more of those noises" answers nothing.
    const isOneThought = opening.kind === 'no' && !isWeak && rest.kind !== 'no' && scoreOf(hearing) >= SCORES.strong;
    return isOneThought || rest.kind === 'move' ? null : despite(opening, more);
  }
  if (isWeak || (!isAnswer && rest.isGuess && rest.kind !== 'start' && scoreOf(hearing) >= SCORES.least)) return null;
  // "Good hint" and "thanks for that hint" ask for none, so it takes a clause to be sure.
  const isSure =
    opening.kind === 'yes' || preamble.rest.words.length >= WORDS_IN_A_CLAUSE || !isCostly(rest) || isAgreement(rest);
  return following(opening, isSure ? rest : asGuess(rest));
}

/** Whether what follows the answer to an open question counts for more than that answer. */
function overrides(rest: Meaning, answer: Meaning, more: Hearing): boolean {
  if (['forgot', 'despair', 'hello', 'cheer', 'groan', 'dont'].includes(rest.kind)) return false;
  // "Yeah, no" is a no, but "yes, though I'm not very good" is only like one.
  if (rest.kind === 'no' && answer.kind === 'yes')
    return preambleOf(more)?.opening.kind === 'no' || formAmong({})(more) !== null;
  if (!rest.isGuess || ['start', 'easier', 'harder'].includes(rest.kind)) return true;
  return answer.kind === 'no' && scoreOf(more) >= SCORES.strong;
}

/** A yes with words after it that were not understood is a weak one, and only a guess if they may take it back. */
function despite(answer: Meaning, more: Hearing): Meaning {
  const isHedged = hasNegator(more.utterance, more.ear) || likenessOf(more)?.intent === 'CatchAllIntent';
  return answer.kind === 'yes' && !isHedged ? { kind: 'okay' } : asGuess(answer);
}

/** With no question open, "no, I'm done" refuses nothing, so it is what follows that counts. */
export function unaskedNo(hearing: Hearing): Meaning | null {
  const { utterance, ear, expecting } = hearing;
  const split = expecting === null && isNegator(utterance.words[0] ?? '', ear) ? preambleOf(hearing) : null;
  if (split?.opening.kind !== 'no' || split.rest.words.length < WORDS_IN_A_CLAUSE) return null;
  return formAmong({ among: ['AMAZON.StopIntent'] })(hearingOf(split.rest, ear, null));
}

/** An answer, with more after it that meant nothing. */
export function answerAlone(hearing: Hearing): Meaning | null {
  const opening = preambleOf(hearing)?.opening;
  return opening && (hearing.expecting === 'yesOrNo' || !isAgreement(opening)) ? asGuess(opening) : null;
}

/** "I've nothing else on, so yes". */
export function closingAnswer({ clauses, ear, expecting }: Hearing): Meaning | null {
  const last = expecting === 'yesOrNo' ? clauses().at(-1) : undefined;
  const answer = last && formAmong({ among: ['AMAZON.YesIntent', 'AMAZON.NoIntent'] })(hearingOf(last, ear, expecting));
  return answer ? asGuess(answer) : null;
}

/** A no may end the session, so a faint one needs a negator. */
export function likeAnAnswer({ utterance, alike, ear, expecting }: Hearing): Meaning | null {
  const best = expecting === 'yesOrNo' ? alike().find(({ intent }) => ANSWERS.includes(intent)) : null;
  if (!best || best.score < LEAST_FOR_AN_ANSWER) return null;
  const meaning = best.isNegated ? negated(senseOf(best, ear)) : asGuess(senseOf(best, ear));
  return meaning.kind !== 'no' || hasNegator(utterance, ear) ? meaning : null;
}
