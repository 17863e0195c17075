import type { GameEvent, StartNote } from '../../engine/events.ts';
import { DIFFICULTY_RULES } from '../../engine/game/difficulty.ts';
import { isWin, OPPONENT_SEAT } from '../../engine/game/game.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import { isScored } from '../../engine/game/modes.ts';
import type { Tip } from '../../engine/player/player.ts';
import { TIPS } from '../../engine/player/player.ts';
import type { Speech, Words } from '../../language/speech.ts';
import { sentences, sound, varied } from '../../language/speech.ts';
import { seatName, themeName, titleOf } from '../naming.ts';
import type { Scene } from '../scene.ts';
import { dayNumber, hasGameEnded } from '../scene.ts';
import { hintGiven, matched, missed, opponentsTurn, ownFlip } from './cards.ts';
import { gameEnded, slipsTold } from './endings.ts';
import { cardsRead, cardsReminded } from './reading.ts';
import { refused } from './refusals.ts';
import { recap, status } from './status.ts';

/** Tells what happened, in order. Alexa's flips are told as one turn, and achievements in one sentence. A lesson follows the deal. */
export function narrate(scene: Scene, lesson?: Words): Speech {
  const {
    events,
    says,
    names,
    view: { game },
  } = scene;
  const hers = game?.opponent ? events.filter((event) => 'seat' in event && event.seat === OPPONENT_SEAT) : [];
  const told = events.map((event) => {
    if (event.type === 'gameStarted') return sentences(tellEvent(event, scene), lesson);
    if (!game || !hers.includes(event)) return tellEvent(event, scene);
    return event === hers[0] ? opponentsTurn(scene, game, hers) : null;
  });
  const [unlocked, ...others] = events.flatMap((event) =>
    event.type === 'achievementUnlocked' ? [names.achievements[event.key].name] : [],
  );
  return sentences(
    ...told,
    unlocked &&
      (others.length > 0 ? says.endings.unlockedSeveral(unlocked, others.length) : says.endings.unlocked(unlocked)),
  );
}

/** The terms that `narrate` explains in this scene, if they are new to the player. */
export function tipsNarrated(scene: Scene): Tip[] {
  const result = hasGameEnded(scene) ? scene.view.lastResult : null;
  return TIPS.filter(
    (tip) =>
      (tip === 'bonusHint' && scene.events.some((event) => isRewardTold(event, scene))) ||
      (tip === 'slip' && result && slipsTold(scene.view, result) !== null) ||
      (tip === 'overheard' && result?.isOverheard && isWin(result.ending)),
  );
}

/** A newcomer has nothing to spend a credit on yet, and gentle play has all the hints it wants. */
const isRewardTold = (event: GameEvent, { view }: Scene): boolean =>
  event.type === 'rewardPaid' && !view.preferences.gentle && !(view.isNewcomer && event.run === 1);

function tellEvent(event: GameEvent, scene: Scene): Words | null {
  const { says, view } = scene;
  switch (event.type) {
    case 'rewardPaid':
      if (!isRewardTold(event, scene)) return null;
      if (!view.told.includes('bonusHint')) return says.account.firstReward(event.credits);
      return varied(
        dayNumber(view),
        // A daily player hears the count of days when the challenge ends.
        event.run > view.dailyRun + 1
          ? says.account.rewardForRun(event.credits, event.run)
          : says.account.reward(event.credits),
      );
    case 'runBroken':
      if (view.mendableRun !== null) return says.daily.missedYesterday;
      return event.length > 1 ? says.daily.runBroken(event.length) : null;
    case 'runMended':
      return says.daily.runMended(event.length);
    case 'refused':
      return refused(scene, event.refusal);
    case 'gameEnded':
      return view.lastResult && gameEnded(scene, event.ending, view.lastResult);
    case 'personalBest':
      return isScored(view.lastResult) ? says.endings.personalBest : says.endings.fewestTurns;
    case 'alreadyApplied':
      return status(scene);
    default:
      return view.game && tellOfGame(event, scene, view.game);
  }
}

function tellOfGame(event: GameEvent, scene: Scene, game: GameView): Words | null {
  const {
    says,
    view: { detail },
  } = scene;
  switch (event.type) {
    case 'gameStarted':
      return gameStarted(scene, game, event.notes);
    case 'dailyResumed':
      return recap(scene, game);
    case 'cardFlipped':
      return ownFlip(scene, game, event);
    case 'pairMatched':
      return matched(scene, game, event);
    case 'turnMissed':
      return missed(scene, game);
    case 'cellsLeftAlone':
      return says.flips.leftAlone(event.cells);
    case 'cardTakenBack':
      return sentences(says.flips.takenBack(event.cell), game.day && says.daily.correctionIsMiss);
    case 'hintGiven':
      return hintGiven(scene, game, event);
    case 'cardsRead':
      return cardsRead(scene, game, event.cards);
    case 'cardsReminded':
      return cardsReminded(scene, game, event.cards);
    case 'twinTold':
      return says.party.twinAt(event.cell);
    case 'seatChanged':
      return game.opponent
        ? null
        : says.party.changed[event.change](seatName(says.status, event.seat, game.standings?.names));
    case 'memoryWiped':
      return sentences(sound('wipe'), says.opponent.wiped);
    case 'timeRunningOut':
      return sentences(
        event.secondsLeft === 0 ? says.clock.lastChance : says.clock.warning(event.secondsLeft),
        detail !== 'brief' && says.clock.mayStop,
      );
    case 'clockStopped':
      return says.clock.stopped;
    // The rest are told by their topics, which know more than the event does.
    default:
      return null;
  }
}

function gameStarted(scene: Scene, game: GameView, notes: readonly StartNote[]): Speech {
  const { starts } = scene.says;
  const limit = game.secondsLeft === null ? null : DIFFICULTY_RULES[game.difficulty].limitSeconds;
  return sentences(
    ...notes.map((note) => starts.notes[note]),
    starts.dealt(titleOf(game), themeName(scene, game.theme), game.isNumbered ? null : game),
    limit && starts.timeLimit(limit),
  );
}
