/** The requests that are not speech. Those that nobody hears the answer to never create a player. */

import type { Aim, AimOf } from '../conversation/aim.ts';
import { readAfterTrip, readSession } from '../conversation/session.ts';
import { mayBeSame } from '../engine/player/household.ts';
import { eraseHousehold } from '../service/erasure.ts';
import type { Scope } from '../service/service.ts';
import { asMember } from '../service/service.ts';
import { StoreUnavailable } from '../store/errors.ts';
import { backOff } from '../store/retry.ts';
import type { Call } from './call.ts';
import { actUnheard } from './call.ts';
import type { Incoming } from './envelope.ts';

const PURCHASE_RESULTS = new Map<unknown, AimOf<'purchaseEnded'>['result']>([
  ['ACCEPTED', 'bought'],
  ['ALREADY_PURCHASED', 'bought'],
  ['DECLINED', 'declined'],
  ['PENDING_PURCHASE', 'pending'],
]);

/** The return from one of Alexa's own dialogs. */
export const tripEnded = (call: Call): Aim =>
  call.incoming.request.name === 'AskFor' ? permissionAnswered(call) : purchaseEnded(call);

function permissionAnswered({ incoming: { request } }: Call): Aim {
  const time = readAfterTrip(request.token).remindAt;
  if (!time) return { kind: 'resume' };
  if (request.status?.code !== '200') return { kind: 'reminderNews', news: 'down' };
  return request.payload?.status === 'ACCEPTED'
    ? { kind: 'setReminder', time, wasJustAllowed: true }
    : { kind: 'reminderNews', news: 'notAllowed' };
}

function purchaseEnded({ incoming: { request }, visit, scope }: Call): Aim {
  const { name, status, payload, token } = request;
  const isPurchase = (name === 'Buy' || name === 'Upsell') && status?.code === '200' && visit.premium !== 'hidden';
  const result = (isPurchase && PURCHASE_RESULTS.get(payload?.purchaseResult)) || 'other';
  const wanted = readAfterTrip(token);
  // The subscription is the account's, but a game that someone wanted is not dealt to whoever came after them.
  return { kind: 'purchaseEnded', result, wanted: !wanted.buyer || mayBeSame(wanted.buyer, scope) ? wanted : {} };
}

export type SilentHandler = (incoming: Incoming, scope: Scope) => Promise<void>;

/** "Exit" and errors pause the clock. Silence does so only after "hold on". */
export const sessionEnded: SilentHandler = async (incoming, scope) => {
  const { isWaiting: wasHolding, member } = readSession(incoming.attributes);
  const pause = ['USER_INITIATED', 'ERROR'].includes(incoming.request.reason ?? '');
  await actUnheard(member ? asMember(scope, member) : scope, incoming, { type: 'leave', pause, wasHolding });
};

/** While Amazon keeps the user's id, the skill may be enabled again and the player expects their data back. */
export const skillDisabled: SilentHandler = async ({ request }, scope) => {
  if (request.body?.userInformationPersistenceStatus !== 'NOT_PERSISTED') return;
  // Alexa may never send the event again, and nothing else would know that a deletion was due.
  for (const pause = backOff(); ; await pause()) {
    try {
      await eraseHousehold(scope);
      return;
    } catch (error) {
      if (!(error instanceof StoreUnavailable) || !scope.table.hasTime()) throw error;
    }
  }
};
