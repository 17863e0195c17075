import type { Directive } from 'ask-sdk-model';
import type { Visit } from '../engine/commands.ts';
import type { Premium } from '../engine/premium.ts';
import type { Scope } from '../service/service.ts';
import type { Prompt, Speech } from '../wording/speech.ts';
import { fetchProduct, fetchTimeZone } from './alexa-services.ts';
import type { Incoming, Slots } from './envelope.ts';
import { hasPurchasing } from './locales.ts';
import { type Product, readSession, type Session } from './session.ts';
import type { Style } from './ssml.ts';

/** One request, with all that its handler needs. */
export interface Exchange {
  readonly incoming: Incoming;
  readonly slots: Slots;
  readonly session: Session;
  readonly scope: Scope;
  readonly visit: Visit;
}

export interface Reply {
  readonly speech: Speech;
  /** Null ends the session. */
  readonly prompt: Prompt | null;
  readonly style: Style;
  /** What the next request should know. Whatever is not given again is forgotten, apart from what is known of the product. */
  readonly remember?: Session;
  readonly directive?: Directive;
  readonly outcome?: 'refused' | 'notUnderstood';
}

export type Handler = (exchange: Exchange) => Promise<Reply>;

/** Alexa's services are asked once, side by side, at a session's first request. */
export async function openExchange(incoming: Incoming, scope: Scope, allThemesFree: boolean): Promise<Exchange> {
  const before = readSession(incoming.attributes);
  const isFirst = !before.servicesAsked;
  const isSold = !allThemesFree && hasPurchasing(incoming.request.locale ?? '');
  const [timeZone, product] = await Promise.all([
    isFirst ? fetchTimeZone(incoming, scope.setbacks) : null,
    isFirst && isSold ? fetchProduct(incoming, scope.setbacks) : before.product,
  ]);
  const premium: Premium = allThemesFree ? 'free' : isSold ? 'unknown' : 'hidden';
  const visit = { now: incoming.now, continuesSession: incoming.continuesSession, timeZone, premium, mayOffer: false };
  const exchange = { incoming, slots: incoming.slots, scope, visit, session: before };
  return isSold ? withProduct(exchange, product) : exchange;
}

export function withProduct(exchange: Exchange, product: Product | null | undefined): Exchange {
  if (product === undefined) return exchange;
  const { session, visit } = exchange;
  const mayOffer = Boolean(product?.isOnSale) && !session.offerDeclined;
  return {
    ...exchange,
    session: { ...session, product },
    visit: { ...visit, premium: product?.isOwned ? 'owned' : 'locked', mayOffer },
  };
}
