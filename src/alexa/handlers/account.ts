import { erasePlayer } from '../../service/erasure.ts';
import {
  CONFIRM_DELETION,
  DELETED,
  DELETION_BEGUN,
  renamed,
  stats as statsOf,
  yourName,
} from '../../wording/account.ts';
import { achievements as achievementsOf } from '../../wording/achievements.ts';
import { review as reviewOf, WHAT_A_SLIP_IS } from '../../wording/review.ts';
import type { Handler } from '../exchange.ts';
import { inPortions, offerAgain, respond, tell } from '../respond.ts';
import { PLAIN } from '../ssml.ts';

export const stats: Handler = (exchange) => tell(exchange, (view) => inPortions(statsOf(view)));
export const achievements: Handler = (exchange) => tell(exchange, (view) => inPortions(achievementsOf(view)));
export const review: Handler = (exchange) =>
  tell(exchange, (view) => ({ speech: reviewOf(view.lastResult), ...(view.game?.ending && offerAgain(view)) }));
export const explainSlips: Handler = (exchange) => tell(exchange, () => ({ speech: WHAT_A_SLIP_IS }));
export const myName: Handler = (exchange) => tell(exchange, (view) => ({ speech: yourName(view.account) }));
export const newName: Handler = (exchange) =>
  respond(exchange, { type: 'rename' }, (view) => ({ speech: renamed(view.account) }));

export const askToDelete: Handler = (exchange) =>
  tell(exchange, () => ({ prompt: CONFIRM_DELETION, remember: { question: { kind: 'delete' } } }));

/** Ends the session, since one more word would make a new player. */
export const eraseData: Handler = async ({ scope }) => {
  const isDone = (await erasePlayer(scope)) === 'done';
  return { speech: isDone ? DELETED : DELETION_BEGUN, prompt: null, style: PLAIN };
};
