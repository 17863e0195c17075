import type { Command } from '../engine/commands.ts';
import { findEvent, type GameEvent } from '../engine/events.ts';
import type { PlayerView } from '../engine/player-view.ts';
import { rankedWin } from '../engine/result.ts';
import { type Acted, act } from '../service/act.ts';
import { rankIn } from '../service/leaderboards.ts';
import { optionally } from '../service/optional.ts';
import { rankAfterWin } from '../wording/leaderboards.ts';
import { narrate } from '../wording/narration.ts';
import { MORE, nextPrompt, playAgainPrompt, SHALL_I_DEAL } from '../wording/prompts.ts';
import { offerOfReview } from '../wording/review.ts';
import { SILENCE, type Speech, sentences } from '../wording/speech.ts';
import { allowanceFor } from './allowance.ts';
import type { Exchange, Reply } from './exchange.ts';

/** A handler's own part of a reply. What happened is narrated between its `greeting` and its `speech`. */
export interface Answer extends Partial<Pick<Reply, 'speech' | 'prompt' | 'remember' | 'directive'>> {
  readonly greeting?: Speech;
}

export type Answerer = (view: PlayerView, events: readonly GameEvent[]) => Answer;

/** Carries out a command and words the reply. Only a rank is worded after the write. */
export async function respond(exchange: Exchange, command: Command, answer: Answerer = () => ({})): Promise<Reply> {
  const acted = await act(exchange.scope, {
    command,
    visit: exchange.visit,
    requestId: exchange.incoming.request.requestId ?? null,
    present: (events, view) => {
      const reply = compose(findEvent(events, 'alreadyApplied') ? {} : answer(view, events), events, view);
      return { reply, allowanceMs: allowanceFor(sentences(reply.speech, reply.prompt?.cue), reply.style) };
    },
  });
  const offer = findEvent(acted.events, 'gameEnded') ? offerOfReview(acted.view) : SILENCE;
  return { ...acted.reply, speech: sentences(acted.reply.speech, await rankOfWin(exchange, acted), offer) };
}

/** Answers a question about the player or the game, changing nothing but the clock. */
export const tell = (exchange: Exchange, answer: Answerer): Promise<Reply> =>
  respond(exchange, { type: 'look' }, answer);

/** Says the first portion and keeps the rest for "more". */
export function inPortions([speech, ...portions]: readonly Speech[]): Answer {
  return portions.length === 0
    ? { speech }
    : { speech, prompt: MORE, remember: { question: { kind: 'more', portions } } };
}

export const OFFER_A_GAME: Answer = { prompt: SHALL_I_DEAL, remember: { question: { kind: 'play', request: {} } } };

export function offerAgain(view: PlayerView): Answer {
  return {
    prompt: playAgainPrompt(view),
    remember: { question: { kind: 'play', request: view.game?.day ? {} : 'again' } },
  };
}

function compose(answer: Answer, events: readonly GameEvent[], view: PlayerView): Reply {
  const ending = answer.prompt === undefined ? usualEnding(events, view) : {};
  return {
    speech: sentences(answer.greeting, narrate(events, view), answer.speech),
    prompt: answer.prompt ?? ending.prompt ?? null,
    style: view.preferences,
    remember: { ...ending.remember, ...answer.remember },
    directive: answer.directive,
    outcome: findEvent(events, 'notUnderstood')?.type ?? findEvent(events, 'refused')?.type,
  };
}

function usualEnding(events: readonly GameEvent[], view: PlayerView): Answer {
  if (!view.active && findEvent(events, 'gameEnded')) return offerAgain(view);
  if (findEvent(events, 'refused')?.refusal.reason === 'noGame') return OFFER_A_GAME;
  const lastEvent = events.at(-1)?.type ?? '';
  return { prompt: nextPrompt(view, ['cardFlipped', 'pairMatched', 'turnMissed'].includes(lastEvent)) };
}

async function rankOfWin({ scope }: Exchange, { events, view, isFiled }: Acted<Reply>): Promise<Speech> {
  const win = isFiled && findEvent(events, 'gameEnded') && view.lastResult && rankedWin(view.lastResult);
  if (!win) return SILENCE;
  const rank = await optionally(scope, (hurried) => rankIn(hurried, win.contest, view.account));
  return rank ? rankAfterWin(win, rank, view.today) : SILENCE;
}
