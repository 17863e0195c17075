import { themeById } from '../../engine/game/themes.ts';
import type { ShopLine } from '../../language/sentences/help.ts';
import type { Topic } from '../aim.ts';
import type { Plan, Purchase, Scene } from '../scene.ts';
import { justSay } from '../scene.ts';
import type { Product } from '../session.ts';
import { declining } from '../session.ts';
import { preferTheme } from './settings.ts';
import { dealGame } from './starts.ts';
import { pickUp } from './visits.ts';

export const SHOP = {
  whatCanIBuy: (_, before) => inShop(before, 'nothingToBuy', describeProduct),
  price: (_, before) => inShop(before, 'nothingToBuy', (product) => describeProduct(product, 'price')),
  describePass: (_, before) => inShop(before, 'nothingToBuy', (product) => describeProduct(product, 'details')),
  purchases: (_, before) =>
    inShop(before, 'nothingOwned', ({ isOwned }) => shopLine(isOwned ? 'owned' : 'nothingOwned')),
  buy: ({ theme, isGuess }, before) =>
    inShop(before, 'nothingToBuy', (product) => {
      const wantsSomethingElse = theme !== undefined && !(theme && themeById(theme).premium);
      if (product.isOwned || !product.isOnSale || wantsSomethingElse || isGuess) return describeProduct(product);
      return leaveFor({ name: 'Buy', productId: product.id, wanted: theme ? { start: { theme } } : {} });
    }),
  // Handed to Alexa even without an entitlement, since a refund may be for a subscription that has lapsed.
  cancelPurchase: (_, before) =>
    inShop(before, 'nothingToCancel', ({ id }) => leaveFor({ name: 'Cancel', productId: id, wanted: {} })),
  declineOffer: () => ({
    command: { type: 'declineOffer' },
    remark: ({ says, session }) => ({ speech: says.greetings.okay, remember: declining(session, 'subscription') }),
  }),
  // Alexa has already said how it went, errors included.
  purchaseEnded({ result, wanted }) {
    if (result === 'bought' && wanted.start) return dealGame(wanted.start, 'any');
    if (result === 'bought' && wanted.prefer) return preferTheme(wanted.prefer);
    return {
      command: { type: result === 'declined' ? 'declineOffer' : 'look' },
      remark: (scene) => ({
        ...pickUp(scene),
        greeting: scene.says.shop[RETURNS[result]],
        remember: result === 'declined' || result === 'pending' ? declining(scene.session, 'subscription') : {},
      }),
    };
  },
} satisfies Topic;

const RETURNS = { bought: 'unlocked', pending: 'pending', declined: 'back', other: 'back' } as const;

const shopLine = (line: ShopLine): Plan => justSay(({ says }) => ({ speech: says.shop[line] }));

/** Answers for itself where there is no product to talk about. */
function inShop(
  { session: { product }, view }: Scene,
  withoutProduct: ShopLine,
  plan: (product: Product) => Plan,
): Plan {
  if (product) return plan(product);
  if (view.premium === 'unknown') return shopLine('down');
  // Where nothing is sold, nothing was looked up, and the player may have bought the pass elsewhere.
  return shopLine(product === undefined && withoutProduct !== 'nothingToBuy' ? 'notLookedUp' : withoutProduct);
}

function describeProduct({ isOwned, isOnSale }: Product, line: ShopLine = 'onSale'): Plan {
  if (isOwned || !isOnSale) return shopLine(isOwned ? 'owned' : 'nothingToBuy');
  return justSay(({ says }) => ({ speech: says.shop[line], question: { kind: 'subscribe' } }));
}

/** Saves with the clock paused first: the return may never come. */
const leaveFor = (trip: Purchase): Plan => ({ command: { type: 'pause' }, remark: () => ({ trip }) });
