import { findEvent } from '../../engine/events.ts';
import type { Heard } from '../../engine/hearing/grammar.ts';
import { nextPrompt } from '../../wording/prompts.ts';
import { refused } from '../../wording/refusals.ts';
import { doubtQuestion, natoAdvice, notUnderstood, WHICH_WAS_MEANT } from '../../wording/repair.ts';
import type { Exchange, Handler, Reply } from '../exchange.ts';
import { respond, tell } from '../respond.ts';
import type { Session } from '../session.ts';
import { hearSlots } from '../spoken-cells.ts';

/** "No" is about the card that is up, unless there was a wrong cell or a question for it to be about. */
const noMeansCorrection = ({ failedFlip, question }: Session): boolean => failedFlip !== 'wrongCell' && !question;

export const flip: Handler = (exchange) => {
  const { heard, isCorrection } = hearSlots(exchange.slots);
  return move(exchange, heard, isCorrection && noMeansCorrection(exchange.session));
};

export const correct: Handler = (exchange) =>
  move(exchange, hearSlots(exchange.slots).heard, noMeansCorrection(exchange.session));

/** Without its "no", and after any failure, "I said B3" is the same flip again. */
export const said: Handler = (exchange) => (exchange.session.failedFlip ? flip(exchange) : correct(exchange));

export const fallback: Handler = (exchange) => move(exchange, { kind: 'nothing' }, false);

export const undo: Handler = (exchange) =>
  tell(exchange, (view) =>
    view.active?.faceUp.length === 1
      ? {
          prompt: WHICH_WAS_MEANT,
          remember: { question: { kind: 'cell', doubt: { kind: 'garble' }, correcting: true } },
        }
      : { speech: refused({ reason: view.active ? 'nothingToCorrect' : 'noGame' }, view) },
  );

export function move(exchange: Exchange, heard: Heard, isCorrection: boolean): Promise<Reply> {
  const { session } = exchange;
  const asked = session.question?.kind === 'cell' ? session.question : null;
  const correcting = isCorrection || Boolean(asked?.correcting);

  return respond(exchange, { type: 'speak', heard, asked: asked?.doubt ?? null, correcting }, (view, events) => {
    const game = view.active;
    const doubt = findEvent(events, 'notUnderstood')?.doubt;
    const reason = findEvent(events, 'refused')?.refusal.reason;
    if ((!doubt && !reason) || findEvent(events, 'gameEnded')) return {};

    const failedFlip = correcting ? undefined : doubt?.kind === 'garble' ? 'garbled' : 'wrongCell';
    if (!doubt && reason !== 'offBoard') return { remember: { failedFlip } };

    // Half a cell is a way to play, not a failure, unless it leaves a question about the last one unanswered.
    const isHalf = doubt?.kind === 'whichRow' || doubt?.kind === 'whichColumn';
    const failures = isHalf && !asked ? 0 : (session.failures ?? 0) + 1;
    const remember: Session = { failures, failedFlip };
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
