import type { GameRequest, Guard } from '../../engine/commands.ts';
import { findEvent } from '../../engine/events.ts';
import { NEW_GAME_OR_OLD } from '../../wording/shop.ts';
import { lesson, replaceQuestion, UNKNOWN_LEVEL, WHICH_LEVEL } from '../../wording/starts.ts';
import type { Exchange, Handler, Reply } from '../exchange.ts';
import { readGameRequest } from '../game-request.ts';
import { lockedTheme } from '../purchase-trip.ts';
import { respond, tell } from '../respond.ts';

export function start(exchange: Exchange, request: GameRequest | 'again', guard: Guard): Promise<Reply> {
  return respond(exchange, { type: 'start', request, guard }, (view, events) => {
    if (findEvent(events, 'gameStarted')) return { speech: lesson(view) };
    if (view.active && findEvent(events, 'refused')?.refusal.reason === 'gameInProgress') {
      const prompt = guard === 'any' && !view.active.day ? NEW_GAME_OR_OLD : replaceQuestion(view.active, view.today);
      return { prompt, remember: { question: { kind: 'replace', request } } };
    }
    return lockedTheme(exchange, events, request === 'again' ? {} : { start: request }) ?? {};
  });
}

export const startGame: Handler = (exchange) => {
  const { question } = exchange.session;
  const { request, unknown } = readGameRequest(exchange.slots);
  // "Start a new game", said to "Give it up and start a new game?", is a yes.
  if (question?.kind === 'replace' && Object.keys(exchange.slots).length === 0)
    return start(exchange, question.request, 'none');

  // Beside a level, a word that is not known can only have been meant as a theme, whichever slot it fell into.
  const hasLevel = request.difficulty !== undefined || request.size !== undefined;
  const themes = unknown.filter((slot) => hasLevel || slot === 'theme');
  const named = themes.length > 0 ? { theme: '', ...request } : request;
  // A start in which nothing was recognised may have been something else altogether.
  const guard = unknown.length > 0 && Object.keys(request).length === 0 ? 'flipped' : 'otherMode';
  if (themes.length === unknown.length) return start(exchange, named, guard);
  return tell(exchange, () => ({
    speech: UNKNOWN_LEVEL,
    prompt: WHICH_LEVEL,
    remember: { question: { kind: 'level', request: named } },
  }));
};

export const loneWord: Handler = (exchange) => {
  const { question } = exchange.session;
  const sofar = question?.kind === 'level' ? question.request : {};
  return start(exchange, { ...sofar, ...readGameRequest(exchange.slots).request }, 'flipped');
};

export const playAgain: Handler = (exchange) => start(exchange, 'again', 'flipped');
export const dailyChallenge: Handler = (exchange) => start(exchange, { mode: 'DAILY' }, 'otherMode');
