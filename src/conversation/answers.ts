/** What becomes of the open question. There is one at most. Another request ends it, as do the third failure and the session's end. */

import type { Command } from '../engine/commands.ts';
import type { Meaning } from '../hearing/meaning.ts';
import { CONFIRMED, traitsOf } from '../hearing/meaning.ts';
import type { Situation } from '../hearing/situation.ts';
import type { Aim } from './aim.ts';
import { answerTo, rulesOf } from './questions.ts';
import type { Scene } from './scene.ts';
import { hasGameEnded, refusalIn } from './scene.ts';
import type { Question, Session } from './session.ts';

export const MOST_FAILURES = 3;

/** What was meant in the light of the open question, and the session without that question if this closes it. */
export function weighAnswer(heard: Meaning, session: Session): { readonly aim: Aim; readonly session: Session } {
  const meaning = session.game?.isParty ? atAParty(heard) : heard;
  const { question } = session;
  if (!question) return { aim: atFaceValue(meaning), session };
  const { consent, otherwise } = rulesOf(question);
  const closed = { ...session, question: undefined, failures: undefined };
  const kind = meaning.kind === 'okay' ? 'yes' : isDenial(meaning, question) ? 'no' : meaning.kind;
  if (kind === 'yes' && !isConsent(meaning, consent(question)))
    return otherwise ? { aim: otherwise, session: closed } : { aim: { kind: 'needYesOrNo' }, session };
  const aim = answerTo(question, kind, meaning);
  if (aim) return { aim, session: aim.kind === 'askAgain' ? session : closed };
  const { role } = traitsOf(kind);
  const isSureRequest = !meaning.isGuess && role === undefined;
  if (otherwise) return { aim: isSureRequest ? meaning : otherwise, session: closed };
  return kind === 'no' || kind === 'dont'
    ? { aim: { kind: 'declined' }, session: closed }
    : { aim: atFaceValue(meaning), session: outlives(question, meaning) ? session : closed };
}

/** "That's wrong" is about the question, and not about the last card, after a "no" or after "Did you mean B2?". */
const isDenial = (meaning: Meaning, question: Question): boolean =>
  meaning.kind === 'undo' &&
  (meaning.opening === 'no' || (question.kind === 'cell' && question.doubt.kind === 'which'));

/**
 * A question outlives what is no request, a setting, and asking about the game. A move may be its answer. A doubt
 * about a cell is too slight to come back after an interjection, unless that is "hold on".
 */
function outlives(question: Question, { kind }: Meaning): boolean {
  const { role, subject } = traitsOf(kind);
  if (role === 'interjection') return question.kind !== 'cell' || kind === 'wait';
  return role === 'aside' || role === 'answer' || subject === 'move' || subject === 'setting' || subject === 'guide';
}

/** The commands that leave the open question standing. */
const PASSING_COMMANDS: readonly Command['type'][] = ['look', 'stumble', 'prefer', 'preferTheme', 'rename'];

/** The open question, if it outlives what has just happened. */
export function survivingQuestion(command: Command, after: Scene, failures = 0): Question | undefined {
  const isAside = PASSING_COMMANDS.includes(command.type) || refusalIn(after) === 'noGame';
  return isAside && failures < MOST_FAILURES && !hasGameEnded(after) ? after.session.question : undefined;
}

function isConsent({ kind, isGuess }: Meaning, least: 'guess' | 'okay' | 'yes'): boolean {
  return least === 'guess' || (!isGuess && (kind === 'yes' || least === 'okay'));
}

/** There, to add or remove a player is about a seat, and never about the household. */
function atAParty(meaning: Meaning): Meaning {
  if (!('inParty' in meaning) || !meaning.inParty) return meaning;
  const { inParty: change, who, isGuess } = meaning;
  if ('name' in who) return { kind: 'changeSeat', change, who, isGuess };
  // With no name, whoever's turn it is may not be the one who is leaving.
  return { kind: 'changeSeat', change, who: null, isGuess: isGuess || change !== 'join' || who.fault !== 'missing' };
}

function atFaceValue(meaning: Meaning): Aim {
  const order = CONFIRMED.find((one) => one === meaning.kind);
  return order && meaning.isGuess ? { kind: 'doubted', order } : meaning;
}

export const situationIn = ({ question, game }: Session): Situation => ({
  ...game,
  expecting: question && rulesOf(question).expecting,
});
