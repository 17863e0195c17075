import type { GameRequest, Guard } from '../../engine/commands.ts';
import { findEvent } from '../../engine/events.ts';
import { isDaily, isFixed, isParty } from '../../engine/game/modes.ts';
import { namedMode } from '../../engine/player/choice.ts';
import type { PlayerView } from '../../engine/player/player-view.ts';
import type { Topic } from '../aim.ts';
import { titleOffered } from '../naming.ts';
import { lesson } from '../narration/lessons.ts';
import { offerAfterNo } from '../offers.ts';
import type { Plan, Remark, Scene } from '../scene.ts';
import { justSay, refusalIn } from '../scene.ts';
import type { AfterTrip } from '../session.ts';
import { GOODBYE } from './visits.ts';

export const STARTS = {
  start({ request, firmness, isGuess }, { view, session }) {
    if (keepsTheParty(request) && (isParty(view.active) || session.game?.isParty))
      return dealWished({ ...request, again: true }, isGuess, view);
    if (firmness === 'unclear')
      return justSay(({ says }) => ({
        speech: says.questions.unknownDifficulty,
        question: { kind: 'difficulty', request },
      }));
    if (firmness === 'order' && !isGuess) return dealGame(request, 'otherMode');
    // "These are animals, I wanted the daily challenge" names a theme, but asks for none.
    if (isGuess && isDaily(request)) return dealWished({ mode: 'DAILY' }, isGuess, view);
    return dealWished(keepingTheRest(request, view), isGuess, view);
  },
  deal: ({ request, guard }) => dealGame(request, guard),
  playAgain: ({ isGuess }, { view }) => dealWished({ again: true }, isGuess, view),
  easier: ({ isGuess }, { view }) => dealWished({ resize: 'easier' }, isGuess, view),
  harder: ({ isGuess }, { view }) => dealWished({ resize: 'harder' }, isGuess, view),
  declineGame({ offer, isGuess }, { view }) {
    const next = offerAfterNo(offer, view);
    if (next === null && isGuess) return justSay(() => ({ question: { kind: 'confirm', order: 'stop' } }));
    return next === null ? GOODBYE : justSay(({ says }) => ({ speech: says.greetings.okay, question: next }));
  },
} satisfies Topic;

/** A party that asks for a practice board, or for words, is still a party, however outright its order. */
const keepsTheParty = (request: GameRequest): boolean =>
  !namedMode(request) &&
  request.players === undefined &&
  (request.pairs ?? request.grid ?? request.language ?? undefined) !== undefined;

/** "Can I play with flowers" changes one thing about the game in hand. */
function keepingTheRest(request: GameRequest, { active }: PlayerView): GameRequest {
  const isChangeable = active && !isFixed(active);
  const isSameMode = !namedMode(request) || (request.names !== undefined && isParty(active));
  return isChangeable && isSameMode ? { again: true, ...request } : request;
}

/** A game with flips in it has the engine's guard. Otherwise only a guess is asked about. */
export function dealWished(request: GameRequest, isGuess: boolean | undefined, view: PlayerView): Plan {
  if (!isGuess || view.active?.hasFlips || !titleOffered(request, view)) return dealGame(request, 'flipped');
  return justSay(() => ({ question: { kind: 'play', offer: 'guess', request } }));
}

export function dealGame(request: GameRequest, guard: Guard): Plan {
  return {
    command: { type: 'start', request, guard },
    remark(scene) {
      const { active } = scene.view;
      const refusal = findEvent(scene.events, 'refused')?.refusal;
      if (active && findEvent(scene.events, 'gameStarted')) return lesson(scene, active);
      if (refusal?.reason === 'gameInProgress')
        return { question: { kind: 'replace', request, why: guard === 'any' ? 'bought' : 'asked' } };
      if (refusal?.reason === 'noSuchBoard')
        return {
          question: {
            kind: 'play',
            offer: 'nearest',
            request: { ...request, mode: refusal.mode, pairs: undefined, grid: refusal.nearest },
          },
        };
      if (refusal?.reason === 'easiestAlready' && !active && namedMode(request))
        return { question: { kind: 'play', offer: 'guess', request: { ...request, resize: undefined } } };
      if (refusal?.reason === 'levelLocked' && !active)
        return { question: { kind: 'play', offer: 'guess', request: { mode: 'JOURNEY' } } };
      return lockedTheme(scene, { start: request });
    },
  };
}

/** The answer to asking for a theme that needs the subscription, and nothing if that is not what happened. */
export function lockedTheme(scene: Scene, wanted: AfterTrip): Remark {
  const {
    says,
    names,
    events,
    session: { product },
  } = scene;
  const offer = findEvent(events, 'subscriptionOffered');
  if (offer && product) {
    const upsellMessage = says.shop.upsell(names.themes[offer.theme].name);
    return { trip: { name: 'Upsell', productId: product.id, wanted, upsellMessage } };
  }
  return refusalIn(scene) === 'themeLocked' && product?.isOnSale ? { speech: says.shop.needsSubscription } : {};
}
