/** Requests that nobody hears the answer to. None of them creates a player. */
import { act } from '../../service/act.ts';
import { eraseFully } from '../../service/erasure.ts';
import type { Scope } from '../../service/service.ts';
import type { Incoming } from '../envelope.ts';

export type SilentHandler = (incoming: Incoming, scope: Scope) => Promise<void>;

/** "Exit" and errors pause the clock. Silence does not. */
export const sessionEnded: SilentHandler = async ({ request, now }, scope) => {
  await act(scope, {
    command: { type: 'leave', pause: request.reason === 'USER_INITIATED' || request.reason === 'ERROR' },
    visit: { now, timeZone: null, premium: 'unknown', mayOffer: false, continuesSession: true },
    requestId: request.requestId ?? null,
    present: () => ({ reply: null }),
  });
};

/** While Amazon keeps the user's id, the skill may be enabled again and the player expects their data back. */
export const skillDisabled: SilentHandler = async ({ request }, scope) => {
  if (request.body?.userInformationPersistenceStatus !== 'NOT_PERSISTED') return;
  // This user never comes back, so a failure here must reach the alarm, for maintenance to finish the job.
  await eraseFully(scope);
};
