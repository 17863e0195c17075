/**
 * The one policy: act, ask, or let it pass, from the best candidate's confidence and the stake in its meaning's row.
 *
 * "Go to bed" is much like "I'm going to bed", which would end the session. But it is also an example of everyday talk
 * word for word, so its best candidate is `unknown`, and it passes. Were it not, a likeness would still fall short of
 * the `act` of a `comfort`, and it would only be asked about.
 */

import { isDaily } from '../engine/game/modes.ts';
import { themeById } from '../engine/game/themes.ts';
import { CLUB_CODE_DIGITS } from '../engine/player/club.ts';
import { CONFIDENCE } from './confidence.ts';
import type { Meaning } from './meaning.ts';
import { traitsOf, UNKNOWN } from './meaning.ts';
import type { Situation } from './situation.ts';
import type { Stake } from './traits.ts';

/** Below `ask` words are let pass, and from `act` they are sure. In between, the meaning is a guess. */
const POLICY: Readonly<Record<Stake, { ask: number; act: number }>> = {
  nothing: { ask: 0.55, act: 0.8 },
  question: { ask: 0.65, act: 0.8 },
  consent: { ask: 0.6, act: CONFIDENCE.outright },
  refusal: { ask: 0.6, act: CONFIDENCE.alike },
  game: { ask: 0.55, act: 0.85 },
  seat: { ask: 0.62, act: 0.85 },
  comfort: { ask: 0.58, act: CONFIDENCE.softened },
  cost: { ask: 0.55, act: CONFIDENCE.softened },
  grave: { ask: 0.74, act: CONFIDENCE.outright },
  commitment: { ask: 0.8, act: CONFIDENCE.softened },
  keeping: { ask: CONFIDENCE.softened, act: CONFIDENCE.softened },
};

/** A question that would end a game with flips in it is one that a child's yes could regret. */
const LEAST_TO_OFFER_A_LOSS = 0.74;

function stakeOf(meaning: Meaning, isParty = false): Stake {
  if (isParty && 'inParty' in meaning && meaning.inParty) return 'seat';
  const { theme, mode } = meaning.kind === 'start' ? meaning.request : {};
  // The one may lead to a sales offer, and the other begins the day's only attempt.
  if (theme && themeById(theme).premium) return 'keeping';
  return isDaily({ mode }) ? 'cost' : traitsOf(meaning.kind).stake;
}

export function decided(meaning: Meaning, confidence: number, { board, isParty }: Situation): Meaning {
  const { ask, act } = POLICY[stakeOf(meaning, isParty)];
  const wouldLoseAGame = board === 'begun' && traitsOf(meaning.kind).stake === 'game';
  if (meaning.kind === 'unknown' || confidence < Math.max(ask, wouldLoseAGame ? LEAST_TO_OFFER_A_LOSS : 0))
    return UNKNOWN;
  const held = confidence < CONFIDENCE.outright ? notOutright(meaning) : meaning;
  return confidence < act && held.kind !== 'move' ? { ...held, isGuess: true } : held;
}

/** Only outright words flip a card, end one game for another unasked, or give part of a code, which may have lost a digit. */
function notOutright(meaning: Meaning): Meaning {
  if (meaning.kind === 'start' && meaning.firmness === 'order') return { ...meaning, firmness: 'wish' };
  if (meaning.kind === 'joinClub' && meaning.digits.length < CLUB_CODE_DIGITS) return { ...meaning, digits: '' };
  if (meaning.kind === 'move' && meaning.target.kind === 'cells' && meaning.target.strength === 'sure')
    return { ...meaning, target: { ...meaning.target, strength: 'likely' } };
  return meaning;
}
