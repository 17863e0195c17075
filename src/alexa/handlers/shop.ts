import { parseTheme } from '../../engine/theme.ts';
import * as says from '../../wording/shop.ts';
import type { Speech } from '../../wording/speech.ts';
import { fetchProduct } from '../alexa-services.ts';
import { type Exchange, type Handler, type Reply, withProduct } from '../exchange.ts';
import { themeIn } from '../game-request.ts';
import { trip } from '../purchase-trip.ts';
import { type Answer, respond, tell } from '../respond.ts';
import type { Product } from '../session.ts';

export const whatCanIBuy: Handler = inShop(says.NOTHING_TO_BUY, describe);

export const purchases: Handler = inShop(says.NOTHING_OWNED, (exchange, product) =>
  justSay(exchange, product.isOwned ? says.OWNED : says.NOTHING_OWNED),
);

export const buy: Handler = inShop(says.NOTHING_TO_BUY, (exchange, product) => {
  const theme = themeIn(exchange.slots.theme);
  const wantsSomethingElse = exchange.slots.theme && !parseTheme(theme)?.premium;
  if (product.isOwned || !product.isOnSale || wantsSomethingElse) return describe(exchange, product);
  return leaveFor(exchange, trip('Buy', product.id, theme ? { start: { theme } } : {}));
});

/** Handed to Alexa even without an entitlement, since a refund may be for a subscription that has lapsed. */
export const cancelPurchase: Handler = inShop(says.NOTHING_TO_CANCEL, (exchange, product) =>
  leaveFor(exchange, trip('Cancel', product.id, {})),
);

function describe(exchange: Exchange, { isOwned, isOnSale }: Product): Promise<Reply> {
  if (isOwned || !isOnSale) return justSay(exchange, isOwned ? says.OWNED : says.NOTHING_TO_BUY);
  return tell(exchange, () => ({
    speech: says.ON_SALE,
    prompt: says.WANT_TO_SUBSCRIBE,
    remember: { question: { kind: 'buy' } },
  }));
}

/** Answers for itself where there is no product to talk about. A service that was down gets one more try. */
function inShop(withoutProduct: Speech, handle: (exchange: Exchange, product: Product) => Promise<Reply>): Handler {
  return async (before) => {
    const isWorthRetrying = before.visit.premium === 'unknown' && before.session.servicesAsked;
    const exchange = isWorthRetrying
      ? withProduct(before, await fetchProduct(before.incoming, before.scope.setbacks))
      : before;
    const { product } = exchange.session;
    if (!product) return justSay(exchange, exchange.visit.premium === 'unknown' ? says.SHOP_DOWN : withoutProduct);
    const reply = await handle(exchange, product);
    return { ...reply, remember: { ...reply.remember, product } };
  };
}

const justSay = (exchange: Exchange, speech: Speech): Promise<Reply> => tell(exchange, () => ({ speech }));

/** Saves with the clock paused first: the return may never come. */
const leaveFor = (exchange: Exchange, answer: Answer): Promise<Reply> =>
  respond(exchange, { type: 'pause' }, () => answer);
