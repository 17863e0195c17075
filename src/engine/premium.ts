import type { Theme } from './card.ts';
import type { Visit } from './commands.ts';
import { type Player, todayFor } from './player.ts';
import { chain, refuse, type Step, step } from './step.ts';
import { ACTIVE_THEMES, FREE_THEMES, parseTheme } from './theme.ts';
import { pauseClock } from './timekeeping.ts';

/**
 * How the premium themes stand for a request: `free` for everyone, `owned` or `locked` for this player,
 * `unknown` when the purchasing service does not answer, and `hidden` where they must not be mentioned.
 */
export type Premium = 'free' | 'owned' | 'locked' | 'unknown' | 'hidden';

export function playableThemes(player: Player, premium: Premium): readonly Theme[] {
  const hasAll = premium === 'free' || premium === 'owned' || (premium === 'unknown' && player.subscribed);
  return hasAll ? ACTIVE_THEMES : FREE_THEMES;
}

/** The theme that a phrase names, among those that this player may hear of. */
export function knownTheme(phrase: string, premium: Premium): Theme | null {
  const theme = parseTheme(phrase);
  return theme?.premium && premium === 'hidden' ? null : theme;
}

export function noteEntitlement(player: Player, premium: Premium): Player {
  return premium === 'owned' || premium === 'locked' ? { ...player, subscribed: premium === 'owned' } : player;
}

/** The answer to asking for a locked theme: an offer, unless they turned one down today. */
export function offerOrRefuse(player: Player, theme: Theme, { now, mayOffer }: Visit): Step<Player> {
  if (!mayOffer || player.offerDeclinedOn === todayFor(player, now)) {
    return refuse(player, { reason: 'themeLocked', theme: theme.id });
  }
  return chain(step(player, { type: 'subscriptionOffered', theme: theme.id }), (next) => step(pauseClock(next)));
}
