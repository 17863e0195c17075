/** A player's say over their data: deleting it, and the code that gets them a copy. */

import { spokenCode, writtenCode } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { justSay } from '../scene.ts';
import type { Question, Session } from '../session.ts';

export const OWN_DATA = {
  askToDelete: (_, { session }) => justSay(() => ({ question: deletionQuestion(session) })),
  keepData: () => justSay(({ says }) => ({ speech: says.account.kept })),
  tellSupportCode: ({ code }) =>
    justSay(({ says: { account } }) => ({
      speech: account.supportCode(spokenCode(code)),
      card: account.supportCard(writtenCode(code)),
    })),
} satisfies Topic;

export function deletionQuestion({ isShared, member }: Session): Question {
  return isShared && member ? { kind: 'whoseData', member } : { kind: 'delete' };
}
