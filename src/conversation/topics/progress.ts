/** Getting better: recall from week to week, and the quickest wins. */

import { groupCount } from '../../engine/game/board.ts';
import type { Difficulty } from '../../engine/game/difficulty.ts';
import { DIFFICULTIES } from '../../engine/game/difficulty.ts';
import { MODE_TRAITS } from '../../engine/game/modes.ts';
import type { Quickest } from '../../engine/player/account.ts';
import { progressIn } from '../../engine/player/recall.ts';
import type { Words } from '../../language/speech.ts';
import { sentences } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import type { Scene } from '../scene.ts';
import { justSay } from '../scene.ts';

export const PROGRESS = {
  progress: () => justSay((scene) => ({ speech: recall(scene) })),
  bestTime: ({ difficulty }) =>
    justSay((scene) => ({
      speech: quickest(scene, difficulty, (board, { seconds }) => scene.says.progress.bestTime(board, seconds)),
    })),
  fewestTurns: ({ difficulty }) =>
    justSay((scene) => ({
      speech:
        (!difficulty && fewestInPractice(scene)) ||
        quickest(scene, difficulty, (board, { turns }) => scene.says.progress.fewestTurns(board, turns)),
    })),
} satisfies Topic;

function recall({ says: { progress: says }, view }: Scene): Words {
  const progress = progressIn(view.account.recall, view.today);
  return sentences(
    progress.percent === null ? says.noRecall : says.recall(progress.percent),
    progress.kind === 'compared'
      ? sentences(says.trend[progress.trend](progress.earlierPercent), progress.boardsGrew && says.boardsGrew)
      : says[progress.needsAnotherWeek ? 'anotherWeek' : 'moreGames'](progress.games),
  );
}

/** With no board named, each that has a record is told. */
function quickest(
  { says: { progress: says }, view: { account } }: Scene,
  named: Difficulty | undefined,
  tell: (difficulty: Difficulty, quickest: Quickest) => Words,
): Words {
  const boards = (named ? [named] : DIFFICULTIES).filter((one) => account.classic[one].best !== null);
  if (boards.length === 0) return says.noWin(named ?? null);
  const told = boards.flatMap((one) => (account.quickest[one] ? [tell(one, account.quickest[one])] : []));
  if (told.length === 0) return says.notKept;
  return sentences(...told, boards.some((one) => account.quickest[one]?.isPartial ?? true) && says.partlyKept);
}

/** Someone who is practising means the board that they are on. */
function fewestInPractice({ says, view: { game, account } }: Scene): Words | null {
  if (!game || MODE_TRAITS[game.mode].measure !== 'turns') return null;
  const turns = account.fewestTurns[groupCount(game)];
  return turns ? says.account.fewestTurns(turns, groupCount(game)) : null;
}
