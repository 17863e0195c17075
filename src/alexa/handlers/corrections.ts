import { refused } from '../../wording/refusals.ts';
import type { Handler } from '../exchange.ts';
import { tell } from '../respond.ts';
import { cellIn, hearSlots } from '../spoken-cells.ts';
import { ASK_WHICH_WAS_MEANT, fallback, flip, move, moveAfterNo, noMeansCorrection } from './moves.ts';

export const correct: Handler = (exchange) =>
  move(exchange, hearSlots(exchange.slots).heard, noMeansCorrection(exchange.session));

export const rather: Handler = (exchange) => moveAfterNo(exchange, hearSlots(exchange.slots).heard);

/** Without its "no", and after any failure, "I said B3" is the same flip again. */
export const said: Handler = (exchange) => (exchange.session.failedFlip ? flip(exchange) : correct(exchange));

export const undo: Handler = (exchange) => {
  // The sample for "B2, not A1" also catches "I'm not sure".
  if (exchange.slots.wrong && !cellIn(exchange.slots.wrong)) return fallback(exchange);
  return tell(exchange, (view) => {
    const reason = view.active ? view.active.barToCorrecting : 'noGame';
    return reason ? { speech: refused({ reason }, view) } : ASK_WHICH_WAS_MEANT;
  });
};
