import type { ProgressSentences } from '../sentences/progress.ts';
import { DIFFICULTY_NAMES, duration } from './grammar.ts';

export const PROGRESS_SENTENCES: ProgressSentences = {
  progress: {
    recall: (percent) => `今週は、前に出たカードの${percent}パーセントを覚えていました。`,
    noRecall: '今週の記録は、まだありません。',
    trend: {
      better: (earlier) => `これまでの${earlier}パーセントから上がっています。`,
      level: (earlier) => `これまでは${earlier}パーセントなので、安定しています。`,
      worse: (earlier) => `これまでの${earlier}パーセントからは下がっています。`,
    },
    boardsGrew: '遊ぶ盤面も大きくなりましたね。',
    moreGames: (games) => `あと${games}回ほど遊ぶと、これまでの週と比べられます。`,
    anotherWeek: (games) =>
      `${games > 0 ? `今週あと${games}回ほどと、` : ''}来週も何回か遊ぶと、週ごとに比べられます。`,
    bestTime: (difficulty, seconds) => `${DIFFICULTY_NAMES[difficulty]}のベストタイムは、${duration(seconds)}です。`,
    fewestTurns: (difficulty, turns) => `${DIFFICULTY_NAMES[difficulty]}の最少手数は、${turns}手です。`,
    noWin: (difficulty) =>
      `時間を計る${difficulty ? DIFFICULTY_NAMES[difficulty] : 'クラシック'}のゲームは、まだクリアしていません。`,
    notKept: '前にクリアしたころは、タイムと手数を記録していませんでした。次のクリアから残ります。',
    partlyKept: '記録を始める前のクリアは、入っていません。',
  },
};
