import { BACK_TO_THE_GAME, PURCHASE_PENDING, UNLOCKED } from '../../wording/shop.ts';
import type { Speech } from '../../wording/speech.ts';
import { type Exchange, type Handler, type Reply, withProduct } from '../exchange.ts';
import { readWish } from '../purchase-trip.ts';
import { type Answerer, respond, tell } from '../respond.ts';
import { pickUp } from './coming-and-going.ts';
import { alwaysUse } from './preferences.ts';
import { start } from './starting.ts';

/** The return from the purchase dialog. Alexa has already said how it went, errors included. */
export const purchaseResult: Handler = async (exchange) => {
  const { name, status, payload } = exchange.incoming.request;
  const isPurchase =
    (name === 'Buy' || name === 'Upsell') && status?.code === '200' && exchange.visit.premium !== 'hidden';
  switch (isPurchase ? payload?.purchaseResult : null) {
    case 'ACCEPTED':
    case 'ALREADY_PURCHASED': {
      const subscriber = asSubscriber(exchange);
      const reply = await grantWish(subscriber);
      return { ...reply, remember: { ...reply.remember, product: subscriber.session.product } };
    }
    case 'DECLINED':
      return respond(exchange, { type: 'declineOffer' }, withNoMoreOffers(BACK_TO_THE_GAME));
    case 'PENDING_PURCHASE':
      return tell(exchange, withNoMoreOffers(PURCHASE_PENDING));
    default:
      return tell(exchange, (view, events) => ({ greeting: BACK_TO_THE_GAME, ...pickUp(view, events) }));
  }
};

function withNoMoreOffers(greeting: Speech): Answerer {
  return (view, events) => {
    const answer = pickUp(view, events);
    return { ...answer, greeting, remember: { ...answer.remember, offerDeclined: true } };
  };
}

/** The purchasing service may lag behind the purchase, or be down. */
function asSubscriber(exchange: Exchange): Exchange {
  const { product } = exchange.session;
  if (product) return withProduct(exchange, { ...product, isOwned: true, isOnSale: false });
  return { ...exchange, visit: { ...exchange.visit, premium: 'owned' } };
}

function grantWish(exchange: Exchange): Promise<Reply> {
  const wish = readWish(exchange.incoming.request.token);
  if (wish.start) return start(exchange, wish.start, 'any');
  if (wish.prefer) return alwaysUse(exchange, wish.prefer);
  return tell(exchange, (view, events) => ({ greeting: UNLOCKED, ...pickUp(view, events) }));
}
