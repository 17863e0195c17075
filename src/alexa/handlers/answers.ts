/** Yes, no, more and their like. Each answers the question of the reply just before, if there was one. */
import { findEvent } from '../../engine/events.ts';
import { NOT_DELETED } from '../../wording/account.ts';
import { NEED_YES_OR_NO, NOTHING_MORE, OKAY } from '../../wording/greetings.ts';
import { WHICH_LEVEL } from '../../wording/starts.ts';
import type { Handler } from '../exchange.ts';
import { inPortions, OFFER_A_GAME, respond, tell } from '../respond.ts';
import { eraseData } from './account.ts';
import { resume, stop } from './coming-and-going.ts';
import { move } from './moves.ts';
import { buy } from './shop.ts';
import { start } from './starting.ts';

export const yes: Handler = (exchange) => {
  const { question } = exchange.session;
  switch (question?.kind) {
    case 'play':
      return start(exchange, question.request, 'flipped');
    case 'replace':
      return start(exchange, question.request, 'none');
    case 'level':
      return tell(exchange, () => ({ prompt: WHICH_LEVEL, remember: { question } }));
    case 'cell': {
      const readings = question.doubt.kind === 'which' ? question.doubt.options : [];
      return move(exchange, { kind: 'cells', readings, isSure: readings.length === 1 }, false);
    }
    case 'more':
      return more(exchange);
    case 'delete':
      return eraseData(exchange);
    case 'buy':
      return buy(exchange);
    case undefined:
      return tell(exchange, (view) => (view.active ? {} : OFFER_A_GAME));
  }
};

/** "Okay" will do for most questions, but only a clear yes loses a game or deletes data. */
export const goAhead: Handler = (exchange) => {
  const { question, said } = exchange.session;
  if (question?.kind !== 'delete' && question?.kind !== 'replace') return yes(exchange);
  return tell(exchange, (_, events) =>
    findEvent(events, 'gameEnded') ? {} : { speech: NEED_YES_OR_NO, prompt: said, remember: { question } },
  );
};

export const letsPlay: Handler = (exchange) =>
  exchange.session.question?.kind === 'play' ? yes(exchange) : resume(exchange);

/** To "Give it up and start a new game?", this is a yes. */
export const giveUp: Handler = (exchange) =>
  exchange.session.question?.kind === 'replace' ? yes(exchange) : respond(exchange, { type: 'giveUp' });

export const no: Handler = (exchange) => {
  switch (exchange.session.question?.kind) {
    case 'play':
      return stop(exchange);
    case 'delete':
      return tell(exchange, () => ({ speech: NOT_DELETED }));
    case 'buy':
      return respond(exchange, { type: 'declineOffer' }, () => ({ speech: OKAY, remember: { offerDeclined: true } }));
    default:
      return tell(exchange, () => ({ speech: OKAY, remember: { failedFlip: exchange.session.failedFlip } }));
  }
};

export const more: Handler = (exchange) => {
  const { question } = exchange.session;
  return tell(exchange, () => (question?.kind === 'more' ? inPortions(question.portions) : { speech: NOTHING_MORE }));
};
