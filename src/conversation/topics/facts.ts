/** Questions that get one plain fact, and no neighbouring report. */

import type { GameView } from '../../engine/game/game-view.ts';
import { gamesInAllModes } from '../../engine/player/account.ts';
import type { Words } from '../../language/speech.ts';
import { sentences } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import { named } from '../naming.ts';
import { pairsPlaced } from '../narration/cards.ts';
import { resultInBrief } from '../narration/endings.ts';
import { progress } from '../narration/status.ts';
import { offerTheDaily } from '../offers.ts';
import type { Scene } from '../scene.ts';
import { hasGameEnded, inPortions, justSay } from '../scene.ts';
import { BEARINGS } from './bearings.ts';

export const FACTS = {
  whoLeads: () =>
    justSay((scene) => {
      const { says, view } = scene;
      // A contest's score says as much by itself.
      if (view.active)
        return { speech: sentences(!view.active.standings && says.status.stillOn, progress(says, view.active)) };
      if (hasGameEnded(scene)) return {};
      return { speech: view.lastResult ? resultInBrief(scene, view.lastResult) : says.review.noGame };
    }),
  myTime: () => justSay((scene) => ({ speech: time(scene) })),
  playedBefore: () =>
    justSay(({ says, view }) => ({
      speech: view.isNewcomer ? says.account.noGames : says.account.played(gamesInAllModes(view.account)),
    })),
  whatsNew: () =>
    justSay(({ says, view }) => ({
      speech: view.isDailyOpen ? says.help.newChallenge : says.refusals.dailyPlayed,
      question: view.active ? undefined : offerTheDaily(view),
    })),
  replay(_, before) {
    if (!before.view.game?.opponent) return BEARINGS.lastFlip();
    return justSay((scene) => (scene.view.game ? inPortions(lastRun(scene, scene.view.game)) : {}));
  },
} satisfies Topic;

/** Of the game in hand once it has begun, or else of the last. */
function time({ says: { clock, review, refusals }, view: { active, lastResult } }: Scene): Words {
  if (active && (active.hasFlips || !lastResult))
    return active.seconds === null ? refusals.noClock : clock.taken(active.seconds);
  if (!lastResult) return review.noGame;
  return lastResult.seconds === null ? review.untimed : review.time(lastResult.seconds);
}

const PAIRS_IN_A_PORTION = 8;

/** Alexa's latest turn. Her miss is face down again, so it is repeated only until another card is turned. */
function lastRun(scene: Scene, game: GameView): Words[] {
  const { opponent, bearings } = scene.says;
  const taken = game.opponent?.lastRun ?? [];
  const size = PAIRS_IN_A_PORTION * game.groupSize;
  const runs = Array.from({ length: Math.ceil(taken.length / size) }, (_, at) =>
    opponent.took(pairsPlaced(scene, game, taken.slice(at * size, (at + 1) * size))),
  );
  const miss = game.lastMiss.length > 0 && bearings.myLastMiss(named(scene, game.theme, game.lastMiss));
  return [...runs.slice(0, -1), sentences(runs.at(-1) ?? (!miss && opponent.tookNothing), miss)];
}
