import { findEvent } from '../../engine/events.ts';
import type { Heard } from '../../engine/hearing/grammar.ts';
import { doubtQuestion, natoAdvice, notUnderstood, WHICH_WAS_MEANT } from '../../wording/repair.ts';
import { SILENCE, type Speech } from '../../wording/speech.ts';
import type { Exchange, Handler, Reply } from '../exchange.ts';
import { type Answer, respond } from '../respond.ts';
import type { Session } from '../session.ts';
import { hearSlots } from '../spoken-cells.ts';

/** "No" is about the card that is up, unless there was a wrong cell or a question for it to be about. */
export const noMeansCorrection = ({ failedFlip, question }: Session): boolean =>
  failedFlip !== 'wrongCell' && !question;

export const flip: Handler = (exchange) => {
  const { heard, isCorrection } = hearSlots(exchange.slots);
  return isCorrection ? moveAfterNo(exchange, heard) : move(exchange, heard, false);
};

/** "No, B3" is a correction, and "no idea" is not. */
export function moveAfterNo(exchange: Exchange, heard: Heard): Promise<Reply> {
  return move(exchange, heard, heard.kind !== 'nothing' && noMeansCorrection(exchange.session));
}

export const fallback: Handler = (exchange) => move(exchange, { kind: 'nothing' }, false);

export const ASK_WHICH_WAS_MEANT: Answer = {
  prompt: WHICH_WAS_MEANT,
  remember: { question: { kind: 'cell', doubt: { kind: 'garble' }, correcting: true } },
};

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
    // Left unasked, the player's next try at a correction would be flipped as their second card.
    const isStillCorrecting = correcting && game?.barToCorrecting === null && reason !== 'alreadyFaceUp';
    const retry = (speech: Speech, remember: Session): Answer =>
      isStillCorrecting
        ? { ...ASK_WHICH_WAS_MEANT, speech, remember: { ...remember, ...ASK_WHICH_WAS_MEANT.remember } }
        : { speech, remember };
    if (!doubt && reason !== 'offBoard') return retry(SILENCE, { failedFlip });

    // Half a cell is a way to play, not a failure, unless it leaves a question about the last one unanswered.
    const isHalf = doubt?.kind === 'whichRow' || doubt?.kind === 'whichColumn';
    const failures = isHalf && !asked ? 0 : (session.failures ?? 0) + 1;
    const remember: Session = { failures, failedFlip };
    if (!game || doubt?.kind === 'garble') return retry(notUnderstood(game, failures), remember);
    const speech = natoAdvice(game, failures);
    if (!doubt) return retry(speech, remember);
    return {
      speech,
      prompt: doubtQuestion(doubt, game),
      remember: { ...remember, question: { kind: 'cell', doubt, correcting } },
    };
  });
}

export const hint: Handler = (exchange) => respond(exchange, { type: 'hint' });
export const stopClock: Handler = (exchange) => respond(exchange, { type: 'stopClock' });
