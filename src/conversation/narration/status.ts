/** How a game stands. */

import { findEvent } from '../../engine/events.ts';
import type { GameView } from '../../engine/game/game-view.ts';
import type { Sentences } from '../../language/language.ts';
import type { Speech, Words } from '../../language/speech.ts';
import { SILENCE, sentences } from '../../language/speech.ts';
import { seatsOf, shown, themeName, titleOf } from '../naming.ts';
import type { Scene } from '../scene.ts';
import { meleeScore } from './cards.ts';
import { resultInBrief } from './endings.ts';

export function status(scene: Scene): Speech {
  const {
    says,
    view: { active: game, lastResult },
  } = scene;
  if (!game) return sentences(says.refusals.noGame, lastResult && resultInBrief(scene, lastResult));
  const { opponent } = game;
  return sentences(
    progress(says, game),
    game.standings && says.status.groupsLeft(game.groupsLeft, game.groupSize),
    game.runningScore > 0 && says.status.points(game.runningScore),
    opponent?.charge && says.opponent.charge(opponent.charge.full - opponent.charge.now),
    opponent && says.opponent.knows(opponent.cardsKnown),
    game.secondsLeft === null ? game.seconds && says.clock.taken(game.seconds) : timeLeft(scene, game),
    game.hints && !game.hints.isUnlimited && says.hints.left(game.hints.left),
    cardsUp(scene, game),
  );
}

/** For someone who has been away. */
export function recap(scene: Scene, game: GameView): Speech {
  const { says } = scene;
  return sentences(
    says.status.playing(titleOf(game), themeName(scene, game.theme)),
    progress(says, game),
    timeLeft(scene, game),
    cardsUp(scene, game),
  );
}

export function cardsUp(scene: Scene, { faceUp, theme }: GameView): Words | null {
  return faceUp.length > 0 ? scene.says.status.cardsUp(faceUp.map((card) => shown(scene, theme, card))) : null;
}

export function progress(says: Sentences, game: GameView): Words {
  const { standings, groupsFound, groupsLeft, turns, groupSize } = game;
  if (game.opponent) return meleeScore(says, game);
  if (groupsFound === 0) return says.status.noneYet(turns, groupSize);
  if (standings) return says.status.standings(seatsOf(says, standings.pairs, standings.names));
  return says.status.found(groupsFound, groupsFound + groupsLeft, turns, groupSize);
}

/** Null if there is no limit, or a warning has just told it. */
export function timeLeft({ says, events }: Scene, { secondsLeft }: GameView): Words | null {
  return secondsLeft === null || findEvent(events, 'timeRunningOut') ? null : says.clock.left(secondsLeft);
}

/** By ending the game in hand. */
export function whatWouldBeLost({ says, view: { today, active: game } }: Scene): Words {
  if (!game) return SILENCE;
  const { stakes } = says.questions;
  const { day, standings, groupsFound, groupsLeft, groupSize } = game;
  if (day) return stakes[day === today ? 'daily' : 'earlierDaily'];
  if (groupsFound === 0) return stakes.begun;
  if (!standings) return stakes.solo(groupsFound, groupsFound + groupsLeft, groupSize);
  const [yours = 0, mine = 0] = standings.pairs;
  return game.opponent ? stakes.melee(yours, mine) : stakes.party(seatsOf(says, standings.pairs, standings.names));
}
