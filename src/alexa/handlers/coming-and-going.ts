import { findEvent, type GameEvent } from '../../engine/events.ts';
import type { PlayerView } from '../../engine/player-view.ts';
import { farewell, greeting, invitation, takeYourTime } from '../../wording/greetings.ts';
import { help as helpFor } from '../../wording/help.ts';
import { standingHint } from '../../wording/moves.ts';
import { sentences } from '../../wording/speech.ts';
import { recap } from '../../wording/status.ts';
import type { Handler } from '../exchange.ts';
import { type Answer, OFFER_A_GAME, respond, tell } from '../respond.ts';

export function pickUp(view: PlayerView, events: readonly GameEvent[]): Answer {
  return view.active ? { speech: recap(view.active, events) } : { ...OFFER_A_GAME, prompt: invitation(view) };
}

export const launch: Handler = (exchange) =>
  tell(exchange, (view, events) => ({ greeting: greeting(view), ...pickUp(view, events) }));

export const resume: Handler = (exchange) => tell(exchange, pickUp);

export const stop: Handler = (exchange) =>
  respond(exchange, { type: 'pause' }, (view) => ({ speech: farewell(view), prompt: null }));

export const wait: Handler = (exchange) => tell(exchange, (view) => ({ speech: takeYourTime(view) }));

export const help: Handler = (exchange) => {
  const asked = exchange.session.helps ?? 0;
  return tell(exchange, (view) => ({ speech: helpFor(view, asked), remember: { helps: asked + 1 } }));
};

/** Says the last reply again, question and all. A new session has none, so it gets the recap and any standing hint. */
export const repeat: Handler = (exchange) =>
  tell(exchange, (view, events) => {
    const { session } = exchange;
    if (findEvent(events, 'gameEnded')) return {};
    if (session.said) return { speech: session.said.speech, prompt: session.said, remember: session };
    const answer = pickUp(view, events);
    return { ...answer, speech: sentences(answer.speech, view.active && standingHint(view.active)) };
  });
