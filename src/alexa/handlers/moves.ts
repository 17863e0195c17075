import { findEvent } from '../../engine/events.ts';
import type { Heard } from '../../engine/hearing/grammar.ts';
import { nextPrompt } from '../../wording/prompts.ts';
import { doubtQuestion, natoAdvice, notUnderstood } from '../../wording/repair.ts';
import type { Exchange, Handler, Reply } from '../exchange.ts';
import { respond } from '../respond.ts';
import { hearSlots } from '../spoken-cells.ts';

export const flip: Handler = (exchange) => {
  const { heard, isCorrection } = hearSlots(exchange.slots);
  return move(exchange, heard, isCorrection);
};

export const correct: Handler = (exchange) => move(exchange, hearSlots(exchange.slots).heard, true);

export const fallback: Handler = (exchange) => move(exchange, { kind: 'nothing' }, false);

export function move(exchange: Exchange, heard: Heard, soundsLikeCorrection: boolean): Promise<Reply> {
  const { session } = exchange;
  const asked = session.question?.kind === 'cell' ? session.question : null;
  const correcting = (soundsLikeCorrection && !session.flipFailed) || Boolean(asked?.correcting);

  return respond(exchange, { type: 'speak', heard, asked: asked?.doubt ?? null, correcting }, (view, events) => {
    const game = view.active;
    const doubt = findEvent(events, 'notUnderstood')?.doubt;
    const reason = findEvent(events, 'refused')?.refusal.reason;
    const flipFailed = !correcting || reason === 'nothingToCorrect';
    if (!doubt && reason !== 'offBoard') return reason ? { remember: { flipFailed } } : {};
    if (!game && findEvent(events, 'gameEnded')) return {};

    // Half a cell is a way to play, not a failure, unless it leaves a question about the last one unanswered.
    const isHalf = doubt?.kind === 'whichRow' || doubt?.kind === 'whichColumn';
    const failures = isHalf && !asked ? 0 : (session.failures ?? 0) + 1;
    const remember = { failures, flipFailed };
    if (!game || doubt?.kind === 'garble') return { speech: notUnderstood(game, failures), remember };
    const speech = natoAdvice(game, failures);
    if (!doubt) return { speech, prompt: nextPrompt(view), remember };
    return {
      speech,
      prompt: doubtQuestion(doubt, game),
      remember: { ...remember, question: { kind: 'cell', doubt, correcting } },
    };
  });
}

export const hint: Handler = (exchange) => respond(exchange, { type: 'hint' });
export const giveUp: Handler = (exchange) => respond(exchange, { type: 'giveUp' });
export const stopClock: Handler = (exchange) => respond(exchange, { type: 'stopClock' });
