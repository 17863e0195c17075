import { findEvent } from '../../engine/events.ts';
import type { Preferences } from '../../engine/player.ts';
import { MODE_LIST, preferenceSet, themeList, themePreferred } from '../../wording/menus.ts';
import type { Exchange, Handler, Reply } from '../exchange.ts';
import { themeIn } from '../game-request.ts';
import { lockedTheme } from '../purchase-trip.ts';
import { inPortions, respond, tell } from '../respond.ts';

export const modes: Handler = (exchange) => tell(exchange, () => ({ speech: MODE_LIST }));

export const themes: Handler = (exchange) =>
  tell(exchange, (view) => inPortions(themeList(view, Boolean(exchange.session.product?.isOnSale))));

export const preferTheme: Handler = (exchange) => alwaysUse(exchange, themeIn(exchange.slots.theme));

export function alwaysUse(exchange: Exchange, theme: string): Promise<Reply> {
  return respond(exchange, { type: 'preferTheme', theme }, (view, events) =>
    findEvent(events, 'preferencesChanged')
      ? { speech: themePreferred(view) }
      : (lockedTheme(exchange, events, { prefer: theme }) ?? {}),
  );
}

export function prefer(change: Partial<Omit<Preferences, 'theme'>>): Handler {
  return (exchange) => respond(exchange, { type: 'prefer', change }, () => ({ speech: preferenceSet(change) }));
}
