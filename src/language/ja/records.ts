import type { Contest } from '../../engine/game/result.ts';
import { isDifficulty } from '../../engine/player/leaderboard.ts';
import type { OwnRank, RecordSentences } from '../sentences/records.ts';
import { cell, say } from '../speech.ts';
import { DIFFICULTY_NAMES, duration, groups, list, SKILL_NAME, san } from './grammar.ts';

const GAMES = { CLASSIC: 'クラシック', TRIPLES: 'トリプル', DAILY: 'デイリーチャレンジ', PRACTICE: '練習' };
const PLACES = { ...DIFFICULTY_NAMES, today: '今のところ、チャレンジ', earlier: 'その日のチャレンジ' };
const OUTCOMES = { won: '勝', lost: '敗', drawn: '引き分け' };

const leaderboardName = (contest: Contest): string =>
  `${isDifficulty(contest) ? DIFFICULTY_NAMES[contest] : '今日'}のランキング`;

const standing = (own: OwnRank): string => (own.kind === 'ranked' ? `${own.place}位` : `トップ${own.top}圏外`);

export const RECORD_SENTENCES: RecordSentences = {
  account: {
    firstReward: (credits) => `今日も来てくれたので、困ったときに使えるボーナスヒントを${credits}個どうぞ。`,
    reward: (credits) => [`今日のボーナスヒント、${credits}個です。`, `ボーナスヒントを${credits}個プレゼントします。`],
    rewardForRun: (credits, days) => [
      `${days}日連続なので、ボーナスヒントは${credits}個です。`,
      `連続${days}日目、ボーナスヒントを${credits}個どうぞ。`,
      `${days}日続けて来てくれたお礼に、ボーナスヒント${credits}個です。`,
    ],
    name: (name) => `あなたのプレイヤー名は、${name}です。`,
    renamed: (name) => `これからのプレイヤー名は、${name}です。`,
    noGames: '最後まで遊んだゲームは、まだありません。',
    credits: (credits) => `ボーナスヒントは${credits}個あります。`,
    wins: {
      none: (played, mode) => `${GAMES[mode]}は${played}回遊んで、クリアはまだです。`,
      some: (played, mode, won) => `${GAMES[mode]}は、${played}回中${won}回クリアしました。`,
      all: (played, mode) => `${GAMES[mode]}は${played}回クリアして、負けなしです。`,
    },
    played: (games) => `はい、これまでに${games}回遊んでいます。`,
    winRate: (percent) => `クリア率は${percent}パーセントです。`,
    onBestRun: (wins) => `今は自己最高の${wins}連勝中です。`,
    run: (wins) => `今は${wins}連勝中です。`,
    bestRun: (wins) => `最高は${wins}連勝です。`,
    winStreak: (wins) => (wins === 0 ? '今は連勝していません。' : `今は${wins}連勝中です。`),
    dailyRun: (days) => `デイリーチャレンジの連続記録は${days}日です。`,
    visitRun: (days) => `${days}日続けて来てくれています。`,
    fewestTurns: (turns, pairs) => `${groups(pairs)}の最少手数は、${turns}手です。`,
    journey: (finished, levels, stars) =>
      finished === 0
        ? `冒険は全${levels}ステージ、すべてこれからです。`
        : `冒険は${levels}ステージ中${finished}ステージをクリアして、星は${stars}個です。`,
    pairsFound: (pairs) => `見つけたのは、全部で${groups(pairs)}です。`,
    bests: (scores) =>
      `自己ベストは、${scores.map(({ difficulty, score }) => `${DIFFICULTY_NAMES[difficulty]}が${score}点`).join('、')}です。`,
    melee: (counts) =>
      `私との対戦成績は、${counts.map(([outcome, count]) => `${count}${OUTCOMES[outcome]}`).join('')}です。`,
    parties: (played) => `パーティーは${played}回遊びました。`,
    lastDaily: (score) => `前回は${score}点でした。`,
    supportCode: (code) => say`サポートコードを読みます。${code}アレクサアプリにも送りました。`,
    supportCard: (code) => ({
      title: `${SKILL_NAME}のサポートコード`,
      text: `${code}\nデータの開示や削除をご希望の際に、提供者へお伝えください。ほかの人には教えないでください。`,
    }),
    kept: 'はい、すべてそのまま残します。',
    deleted: `${SKILL_NAME}のデータをすべて削除しました。さようなら。`,
    deletionBegun: 'データをゲームから削除しました。残りも1日以内に消去します。さようなら。',
  },
  achievements: {
    none: 'バッジは、まだありません。',
    held: (count, points) => `バッジは${count}個、合計${points}ポイントです。`,
    named: {
      some: (names) => say`たとえば、${list(names)}です。`,
      rest: (names) => say`ほかに、${list(names)}があります。`,
    },
    left: (count) => `残りのバッジは${count}個です。`,
    nearest: (goal) => say`いちばん近いのは、${goal}`,
    allHeld: 'これでコンプリートです！',
    unavailable: 'そのバッジは、ここでは獲得できません。',
    nextWin: '次のクリアで獲得できます。',
    progress: (count, target) => `今は、${target}のうち${count}です。`,
  },
  review: {
    lastWon: (score) => `前回は${score}点でクリアしました。`,
    lastCleared: (turns, stars) =>
      `前回は${turns}手でクリア${stars === null ? 'しました' : `して、星${stars}つでした`}。`,
    lastDecided: '前回の結果です。',
    lastTimedOut: '前回は時間切れでした。',
    lastUnfinished: '前回は途中で終わりました。',
    offer: 'うっかりミスの内容は、「どうだった」で聞けます。',
    noGame: 'ゲームを最後まで遊んだら、結果をお話ししますね。',
    scored: (score, turns, seconds) =>
      `${turns}手${seconds === null ? '' : `、${duration(seconds)}`}で、${score}点でした。`,
    time: (seconds) => `前回のタイムは${duration(seconds)}でした。`,
    untimed: '前回は、時間を計っていません。',
    perfectMemory: (turns) => `全部覚えている人でも、平均${turns.toFixed(1)}手かかります。`,
    slips: (count) => (count === 0 ? 'うっかりミスはありませんでした。' : `うっかりミスは${count}回でした。`),
    slip: {
      forgotTwin: (card) => say`もう1枚の${card.name}は、${cell(card.cell)}で出ていました。`,
      flippedAgain: (card) => say`${cell(card.cell)}の${card.name}は、前にもめくっていました。`,
    },
  },
  leaderboards: {
    title: (contest) => `${leaderboardName(contest)}です。`,
    empty: (contest, mayEnter) =>
      `${leaderboardName(contest)}には、まだ誰もいません。${mayEnter ? 'クリアすれば1位ですよ。' : ''}`,
    placing: (name, { place, score, turns, seconds }) =>
      `${place}位、${san(name)}、${score}点、${turns}手、${duration(seconds)}。`,
    ownBest: (own) => `あなたの自己ベストは${own.best}点で、${standing(own)}です。`,
    rank: (contest, own) => `${leaderboardName(contest)}では、${own.best}点で${standing(own)}です。`,
    unranked: (contest) =>
      `${leaderboardName(contest)}には、まだ順位がありません。${isDifficulty(contest) ? '時間を計るクラシックのゲーム' : 'デイリーチャレンジ'}をクリアすると載ります。`,
    noRankToday: '今日の順位はありませんが、明日また新しいチャレンジがあります。',
    afterWin: (where, own) => `${PLACES[where]}で${standing(own)}です。`,
    count: {
      players: (contest, count) =>
        `${leaderboardName(contest)}には、${count === 0 ? 'まだ誰もいません' : `${count}人います`}。`,
      wins: (contest, count) => `${leaderboardName(contest)}は人数ではなくクリアの数で数えていて、${count}件あります。`,
    },
    unknown:
      'ランキングは、初級、中級、上級と、今日のチャレンジにあります。たとえば「上級のランキング」と言ってください。',
    down: 'すみません、今はランキングにつながりません。',
    dailyHasItsOwn: 'チャレンジの順位は、「今日のランキング」で聞けます。',
  },
};
