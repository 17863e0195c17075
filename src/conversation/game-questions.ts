/** The rows of the questions whose yes deals a game. An answer may change the game on offer. */

import type { GameRequest } from '../engine/commands.ts';
import { isDaily, isFixed } from '../engine/game/modes.ts';
import { kindOn } from '../engine/game/week.ts';
import { namedMode, namesABoard } from '../engine/player/choice.ts';
import type { MeaningOf } from '../hearing/meaning.ts';
import type { Aim } from './aim.ts';
import { themeName, titleOffered } from './naming.ts';
import { whatWouldBeLost } from './narration/status.ts';
import type { QuestionOf, RulesFor } from './question-rules.ts';

const dealOffered = ({ request }: QuestionOf<'play' | 'difficulty'>, change: GameRequest = {}): Aim => ({
  kind: 'deal',
  request: { ...request, ...change },
  guard: 'flipped',
});
/**
 * An offer that names a mode or a theme, and no board, is the thing to resize. Otherwise it is the last game, as ever.
 * A party on offer gives up its board sooner than its players.
 */
function resizeOffered({ request: offered }: QuestionOf<'play'>, resize: 'easier' | 'harder'): Aim | null {
  const { difficulty: _difficulty, size: _size, grid: _grid, pairs: _pairs, ...boardless } = offered;
  const request: GameRequest = offered.players ? boardless : offered;
  const mode = namedMode(request);
  const isOpen = Boolean(mode ?? request.theme) && !isFixed({ mode }) && !namesABoard(request);
  return isOpen ? { kind: 'start', request: { ...request, resize }, firmness: 'wish' } : null;
}
const replaceGame = ({ request }: QuestionOf<'replace'>, change: GameRequest = {}): Aim => ({
  kind: 'deal',
  request: { ...request, ...change },
  guard: 'none',
});

export const GAME_QUESTIONS: RulesFor<'play' | 'replace' | 'difficulty'> = {
  play: {
    ask({ offer, request }, scene) {
      const { says, view } = scene;
      if (offer === 'daily') return says.daily.offer(kindOn(view.today));
      const title = titleOffered(request, view);
      return title
        ? says.offers[offer](
            title,
            request.theme ? themeName(scene, request.theme, request.language) : undefined,
            title.players > 1 ? title : undefined,
          )
        : says.prompts.whatNext;
    },
    expecting: 'yesOrNo',
    consent: ({ request }) => (isDaily(request) ? 'okay' : 'guess'),
    answers: {
      yes: (question) => dealOffered(question),
      letsPlay: (question, { isGuess }) =>
        isGuess && isDaily(question.request) ? { kind: 'askAgain' } : dealOffered(question),
      playAgain: (question, { opening }) =>
        question.offer === 'again' || opening === 'yes' ? dealOffered(question) : null,
      again: (question) => (question.offer === 'again' ? dealOffered(question) : null),
      resume: (question) => (question.offer === 'nextLevel' ? dealOffered(question) : { kind: 'resume' }),
      no: ({ offer }, { isGuess }) => ({ kind: 'declineGame', offer, isGuess }),
      start: (question, start) =>
        isChangeTo(question.request, start)
          ? {
              ...start,
              request: { ...question.request, ...start.request },
              isGuess: start.isGuess && start.opening !== 'yes',
            }
          : null,
      easier: (question) => resizeOffered(question, 'easier'),
      harder: (question) => resizeOffered(question, 'harder'),
      stopClock: (question, { isGuess }) =>
        isGuess || question.request.mode ? null : dealOffered(question, { relaxed: true }),
    },
  },
  replace: {
    ask: ({ why }, scene) => scene.says.questions.replace[why](whatWouldBeLost(scene)),
    expecting: 'yesOrNo',
    consent: () => 'yes',
    answers: {
      yes: (question) => replaceGame(question),
      giveUp: (question, { isGuess }) => (isGuess ? null : replaceGame(question)),
      resume: () => ({ kind: 'resume' }),
      start(question, start) {
        if (start.isGuess || start.opening === 'no') return null;
        if (Object.keys(start.request).length === 0) return replaceGame(question);
        if (start.opening !== 'yes') return null;
        return isChangeTo(question.request, start)
          ? replaceGame(question, start.request)
          : { kind: 'deal', request: start.request, guard: 'none' };
      },
    },
  },
  difficulty: {
    ask: (_, { says }) => says.questions.difficulty,
    expecting: 'other',
    consent: () => 'guess',
    answers: {
      yes: () => ({ kind: 'askAgain' }),
      start: (question, { firmness, request }) => (firmness === 'wish' ? dealOffered(question, request) : null),
    },
  },
};

/** "Yes, but hard" changes one thing about the game on offer. An outright order, or another kind of game, does not. */
function isChangeTo(offered: GameRequest, { request, firmness, opening }: MeaningOf<'start'>): boolean {
  const isAnotherBoard = (offered.grid ?? offered.pairs ?? offered.resize) !== undefined && namesABoard(request);
  return (firmness === 'wish' || opening === 'yes') && !isFixed(offered) && !namedMode(request) && !isAnotherBoard;
}
