/** A trip to Alexa's purchase dialog ends the session. What the player wanted travels in its token. */
import * as z from 'zod/mini';
import type { ThemeId } from '../engine/card.ts';
import { findEvent, type GameEvent } from '../engine/events.ts';
import { NEEDS_SUBSCRIPTION, upsell } from '../wording/shop.ts';
import { toText } from '../wording/speech.ts';
import type { Exchange } from './exchange.ts';
import type { Answer } from './respond.ts';
import { gameRequest } from './session.ts';

const wish = z.object({ start: z.optional(gameRequest), prefer: z.optional(z.string()) });
export type Wish = z.infer<typeof wish>;

export function readWish(token: string | undefined): Wish {
  try {
    return z.parse(wish, JSON.parse(token ?? ''));
  } catch {
    return {};
  }
}

export function trip(name: 'Buy' | 'Upsell' | 'Cancel', productId: string, wanted: Wish, theme?: ThemeId): Answer {
  const payload = { InSkillProduct: { productId }, ...(theme && { upsellMessage: toText(upsell(theme)) }) };
  return { prompt: null, directive: { type: 'Connections.SendRequest', name, payload, token: JSON.stringify(wanted) } };
}

/** The answer to asking for a locked theme, or null if that is not what happened. */
export function lockedTheme(
  { session: { product } }: Exchange,
  events: readonly GameEvent[],
  wanted: Wish,
): Answer | null {
  const offer = findEvent(events, 'subscriptionOffered');
  if (offer && product) return trip('Upsell', product.id, wanted, offer.theme);
  const isLocked = findEvent(events, 'refused')?.refusal.reason === 'themeLocked';
  return isLocked && product?.isOnSale ? { speech: NEEDS_SUBSCRIPTION } : null;
}
