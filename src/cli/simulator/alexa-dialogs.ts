/** Alexa's own dialogs, for a purchase or a permission, each cut down to one question. */
import type { ResponseEnvelope } from 'ask-sdk-model';
import * as z from 'zod/mini';
import { type Customer, PRODUCT_ID } from './alexa-cloud.ts';
import type { BareRequest } from './device.ts';

const directive = z.object({
  type: z.literal('Connections.SendRequest'),
  name: z.enum(['Buy', 'Upsell', 'Cancel', 'AskFor']),
  token: z.string(),
  payload: z.object({ upsellMessage: z.optional(z.string()) }),
});

export type Dialog = z.infer<typeof directive>;

export type Answer = 'yes' | 'no' | 'silence';

const SUBSCRIBE = 'purchase dialog: Subscribe? It costs nothing here.';

const QUESTIONS: Readonly<Record<Dialog['name'], string>> = {
  Buy: SUBSCRIBE,
  Upsell: SUBSCRIBE,
  Cancel: 'purchase dialog: Cancel the subscription?',
  AskFor: 'permission dialog: May Flip Match set reminders?',
};

const PERMISSION_STATUSES = { yes: 'ACCEPTED', no: 'DENIED', silence: 'NOT_ANSWERED' } as const;

export function dialogIn(envelope: ResponseEnvelope): Dialog | null {
  return z.safeParse(directive, envelope.response.directives?.[0]).data ?? null;
}

export const questionFor = ({ name, payload }: Dialog): string =>
  `${payload.upsellMessage ?? ''} [Simulated ${QUESTIONS[name]} Yes or no.]`.trim();

export function conclude({ name, token }: Dialog, answer: Answer, customer: Customer): BareRequest {
  const payload =
    name === 'AskFor' ? settlePermission(answer, customer) : settlePurchase(name !== 'Cancel', answer, customer);
  return { type: 'Connections.Response', name, token, status: { code: '200', message: 'OK' }, payload };
}

function settlePermission(answer: Answer, customer: Customer): Record<string, string> {
  if (answer === 'yes') customer.allowsReminders = true;
  return { status: PERMISSION_STATUSES[answer] };
}

function settlePurchase(wantsIt: boolean, answer: Answer, customer: Customer): Record<string, string> {
  const needless = wantsIt ? 'ALREADY_PURCHASED' : 'NOT_ENTITLED';
  const purchaseResult = customer.isSubscribed === wantsIt ? needless : answer === 'yes' ? 'ACCEPTED' : 'DECLINED';
  if (answer === 'yes') customer.isSubscribed = wantsIt;
  return { purchaseResult, productId: PRODUCT_ID };
}
