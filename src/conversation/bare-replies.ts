/** The replies made with no player to hand: they have just been deleted, or could not be loaded. */

import type { Sentences } from '../language/language.ts';
import type { Prompt, Words } from '../language/speech.ts';
import { SILENCE, sentences, toSpeech } from '../language/speech.ts';
import type { Aim } from './aim.ts';
import type { Reply } from './converse.ts';
import { memberName } from './naming.ts';
import type { NamedMember, Session } from './session.ts';
import { lasting } from './session.ts';
import { deletionQuestion } from './topics/own-data.ts';

function bareReply(speech: Words, prompt: Prompt | null = null, session: Session = {}): Reply {
  return { speech: toSpeech(speech), prompt, style: { nato: false, sounds: false, speed: 0, numbered: null }, session };
}

// These two end the session, since one more word would make a new player.
export const everyoneDeleted = (
  { account, reminders }: Sentences,
  { isClearedUp, mayHaveReminder }: { readonly isClearedUp: boolean; readonly mayHaveReminder: boolean },
): Reply =>
  bareReply(sentences(mayHaveReminder && reminders.mayRemain, isClearedUp ? account.deleted : account.deletionBegun));

export function playerDeleted(says: Sentences, member: NamedMember): Reply {
  return bareReply(sentences(says.household.removed(memberName(says, member)), says.greetings.goodbyes[0]));
}

/** For a request that failed. It leaves any open question behind. */
export function apology({ trouble }: Sentences, aim: Aim | undefined, session: Session): Reply {
  return aim?.kind === 'stop'
    ? bareReply(trouble.onLeaving)
    : bareReply(trouble.apology, trouble.offerStatus, lasting(session));
}

/** Deletion needs nothing to be readable, and is the way out for a player whose item is not. */
export function cannotOpen(says: Sentences, aim: Aim | undefined, session: Session): Reply {
  if (aim?.kind !== 'deleteData') return bareReply(says.trouble.cannotOpen);
  const question = deletionQuestion(session);
  const prompt =
    question.kind === 'whoseData' ? says.household.whoseData(memberName(says, question.member)) : says.questions.delete;
  return bareReply(SILENCE, prompt, { ...lasting(session), question });
}
