/** The subscription. Prices are Alexa's to say, never the skill's. */
import type { ThemeId } from '../engine/card.ts';
import { PREMIUM_THEMES, themeById } from '../engine/theme.ts';
import { list } from './english.ts';
import { asking, type Prompt, type Speech, say } from './speech.ts';

export const PRODUCT_NAME = 'Theme Pass';
export const PREMIUM_THEME_NAMES: Speech = list(PREMIUM_THEMES.map((theme) => theme.name));

export function upsell(theme: ThemeId): Speech {
  return say`${themeById(theme).name} is one of ${PREMIUM_THEMES.length} extra themes in the ${PRODUCT_NAME} subscription. Want to learn more?`;
}

export const ON_SALE: Speech = say`There's one thing to buy: the ${PRODUCT_NAME} subscription, which adds ${PREMIUM_THEME_NAMES}.`;
export const WANT_TO_SUBSCRIBE: Prompt = asking(
  'Would you like to subscribe?',
  `Say yes to hear about the ${PRODUCT_NAME}.`,
);
export const OWNED: Speech = say`You have the ${PRODUCT_NAME}, with ${PREMIUM_THEME_NAMES}. There's nothing else to buy.`;
export const NOTHING_OWNED: Speech = say`You haven't bought anything.`;
export const NOTHING_TO_BUY: Speech = say`There's nothing to buy here.`;
export const NOTHING_TO_CANCEL: Speech = say`You have nothing to cancel.`;
export const SHOP_DOWN: Speech = say`Sorry, I can't check purchases just now. Please try again later.`;
export const NEEDS_SUBSCRIPTION: Speech = say`The others come with the ${PRODUCT_NAME}.`;
export const UNLOCKED: Speech = say`${PREMIUM_THEME_NAMES} are yours to play.`;
export const PURCHASE_PENDING: Speech = say`The extra themes will unlock once the purchase is approved.`;
export const BACK_TO_THE_GAME: Speech = say`Back to Flip Match.`;

export const NEW_GAME_OR_OLD: Prompt = asking(
  'You still have a game going. Shall I end it and start the new one?',
  'Say yes for the new game, or no to carry on.',
);
