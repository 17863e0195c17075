/** How a reply ends when its topic has no question of its own. */

import { findEvent } from '../engine/events.ts';
import type { Cell } from '../engine/game/cell.ts';
import { cardCount } from '../engine/game/cell.ts';
import type { GameView } from '../engine/game/game-view.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import type { Sentences } from '../language/language.ts';
import type { Prompt, Words } from '../language/speech.ts';
import { sentences, toSpeech, varied } from '../language/speech.ts';
import { seatName } from './naming.ts';
import { cardsUp } from './narration/status.ts';
import { OFFER_A_GAME, offerInGame, offerNextGame, offerReminder, offerToMend } from './offers.ts';
import type { Plan, Remark, Scene } from './scene.ts';
import { hasGameEnded, justSay, refusalIn } from './scene.ts';
import type { Question } from './session.ts';

export const noGame = (scene: Scene): Remark =>
  hasGameEnded(scene)
    ? {}
    : {
        speech: scene.says.refusals.noGame,
        question: scene.session.question ? undefined : OFFER_A_GAME,
      };

/** A plan to say something about the game in hand, if there still is one. */
export function aboutTheGame(remark: (scene: Scene, game: GameView) => Remark): Plan {
  return justSay((scene) => (scene.view.active ? remark(scene, scene.view.active) : noGame(scene)));
}

export function usualQuestion(scene: Scene): Question | undefined {
  const { view } = scene;
  if (view.active) return offerInGame(scene, view.active);
  if (hasGameEnded(scene)) return offerToMend(scene) ?? offerReminder(view) ?? offerNextGame(view);
  return refusalIn(scene) === 'noGame' ? OFFER_A_GAME : undefined;
}

export const exampleCell = ({ untried, hidden }: GameView): Cell => untried[0] ?? hidden[0] ?? 'A1';

/** Asks for the next card. Straight after a flip, one word is enough. */
export function usualPrompt(scene: Scene): Prompt {
  const {
    says,
    events,
    view: { active: game, detail, isExpert, preferences },
  } = scene;
  if (!game) return says.prompts.whatNext;
  const isAfterFlip = ['cardFlipped', 'pairMatched', 'turnMissed'].includes(events.at(-1)?.type ?? '');
  const reminder =
    cardsUp(scene, game) ??
    (game.isNumbered ? says.prompts.numberReminder(cardCount(game)) : says.prompts.reminder(exampleCell(game)));
  return {
    cue: toSpeech(
      isExpert && isAfterFlip && isSameSeat(scene, game)
        ? says.prompts.expert[game.faceUp.length > 0 ? 'sameTurn' : 'newTurn']
        : cueFor(says, game, isAfterFlip, detail !== 'full' && !preferences.gentle),
    ),
    reprompt: sentences(reminder, silenceOffersHint(scene.view) ? says.questions.confirm.hint.cue : cueFor(says, game)),
  };
}

/** A turn that has passed to or from someone else needs more than a word. */
const isSameSeat = ({ events }: Scene, { standings }: GameView): boolean =>
  !standings || !findEvent(events, 'turnMissed');

function cueFor({ prompts, status }: Sentences, game: GameView, isAfterFlip = false, isTerse = false): Words {
  const { faceUp, standings, opponent, turns } = game;
  if (standings && !opponent) {
    const seat = seatName(status, standings.seat, standings.names);
    if (isAfterFlip && faceUp.length === 0) return game.streak > 0 ? prompts.seatGoesOn(seat) : prompts.seatsTurn(seat);
    return prompts.seatsCard(seat, faceUp.length);
  }
  const isShort = isAfterFlip && isTerse;
  if (faceUp.length > 0)
    return isShort && game.groupSize === 2 ? varied(turns, prompts.secondCard) : prompts.card(faceUp.length);
  if (opponent && turns > 0) return game.streak > 0 ? prompts.yourNextCard : prompts.yourMove;
  if (isShort) return varied(turns, prompts.nextTurn);
  return turns === 0 ? prompts.card(0) : prompts.whichCard;
}

/** In gentle play the reprompt asks, so a "yes" with no question open is a yes to a hint. */
export const silenceOffersHint = ({ preferences, active }: PlayerView): boolean =>
  preferences.gentle && Boolean(active?.hints?.left);
