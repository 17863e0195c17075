import { MOST_BONUS_HINTS } from '../../engine/game/hints.ts';
import { PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { HelpSentences } from '../sentences/help.ts';
import { cell, say } from '../speech.ts';
import { DIFFICULTY_NAMES, list, SKILL_NAME } from './grammar.ts';
import { THEME_NAMES } from './themes.ts';

export const PRODUCT_NAME = 'テーマパス';
export const PREMIUM_THEME_NAMES: string = namesOfThemes(PREMIUM_THEMES, THEME_NAMES).join('、');

const fromNow = (isInGame: boolean): string => (isInGame ? '次のゲームから' : 'これから');

export const HELP_SENTENCES: HelpSentences = {
  help: {
    betweenGames: [
      say`裏向きに並んだカードを、「${cell('B2')}」のように場所を言ってめくり、ペアを探すゲームです。「ゲームを始めて」と言ってください。ゆっくり遊ぶなら「ゆったりモードにして」。続きの説明は、もう一度「ヘルプ」です。`,
      '難しさは初級、中級、上級の3つで、のんびりモードなら時間を計りません。小さく遊ぶなら「4ペアで遊ぶ」。「何で遊べる」や「テーマの一覧」とも聞けます。',
      '記録は「私の成績」、「私のバッジ」、「ランキング」で聞けます。話し方は「ゆっくり話して」、「短く話して」、「達人モード」、「効果音オフ」で変えられます。記録を消すには「データを削除して」です。',
      '家族で使い分けるには、「さくらに交代」のように言ってください。友達とチャレンジの点数を比べるなら、「クラブを作って」です。',
    ],
    findTheTwin: '同じだと思うカードの場所を言ってください。',
    askAgain: '続きの説明は、もう一度「ヘルプ」です。',
    commands: (hasHints) =>
      `「何が残ってる」、「まだめくってないのはどれ」、「さっき何をめくった」と聞けます。${hasHints ? '「ヒント」、' : ''}「新しいカードをめくって」、「一時停止」、「降参」も使えます。`,
    stoppingTheClock: 'じっくり考えたいときは、「タイマーを止めて」と言ってください。',
    correcting: say`私が聞き間違えたら、「違う、${cell('B2')}って言った」と教えてください。`,
    wholeTurn: say`「${cell('A1')}と${cell('B2')}」のように、まとめても言えます。`,
    howToLeave: 'あとで続けるなら「一時停止」、このゲームを終えるなら「降参」です。',
    modes: [
      '定番のクラシック、全20ステージの冒険、全員が同じ問題に挑むデイリーチャレンジ、3枚そろえるトリプル、それに私との対戦があります。たとえば「冒険を始めて」と言ってください。',
      '2人から6人で遊ぶパーティーや、3ペアから選べる練習もあります。たとえば「6ペアで遊ぶ」と言ってください。気分を変えるなら、「音あてで遊ぶ」、「なかよしで遊ぶ」、「英語の単語で遊ぶ」もどうぞ。',
    ],
    sympathy: ['よくあることです。', '大丈夫ですよ。', '迷いますよね。'],
    despair: 'なかなか手ごわいですね。このゲームを終えるなら、「降参」と言ってください。',
    whoIAm: '私はアレクサです。',
    whatWeAreDoing: '一緒に神経衰弱をしています。カードをめくって、同じものを探す遊びです。',
    tired: 'いつでも休めますよ。記録はなくなりません。',
    strategy:
      'わかっているペアがあれば、まず取りましょう。なければ、新しいカードを先にめくります。前に出たカードなら、そこでペアになります。端から順にめくると、場所を覚えやすいですよ。',
    newChallenge: 'チャレンジは、毎日新しい問題が出ます。',
    lacks: {
      online: 'オンライン対戦はありません。友達とチャレンジの点数を比べるなら、「クラブを作って」と言ってください。',
      teams: 'チーム戦はありませんが、ここにいる人と交代で遊べます。「2人で遊ぶ」と言ってください。',
      ratings: 'レーティングはありませんが、ランキングはあります。「私の順位」と聞いてください。',
      ownCards: '自分のカードは追加できません。ほかのカードは、「テーマの一覧」で聞けます。',
      volume: 'ゲームの中からは音量を変えられないので、本体のボタンを使ってください。「ゆっくり話して」ならできます。',
      otherSkill: 'それは、このゲームの中ではできません。「ストップ」と言ってから、もう一度頼んでください。',
    },
    terms: {
      scoring:
        'クラシック、トリプル、デイリーチャレンジでは、手数と時間とヒントが少ないほど、そして盤面が大きいほど高得点です。',
      hint: 'ヒントは、表のカードがあればその相手、なければどれか1組の場所をお知らせします。手数は増えませんが、点数は下がります。',
      sizes: '初級は4かける4で時間制限なし、中級は6かける6で4分、上級は8かける8で5分です。',
      saving: 'ゲームは1枚ごとに保存されます。あとで続けるなら「一時停止」、終えるなら「降参」と言ってください。',
      slip: 'うっかりミスは、前に出たカードを覚えていれば防げたはずれのことです。',
      bonusHint: `ボーナスヒントは、毎日遊びに来るともらえる追加のヒントで、1ゲームに${MOST_BONUS_HINTS}個まで使えます。`,
      charge: '対戦では、あなたがはずすたびにゲージがたまり、満タンになると私がカードを忘れます。',
      streak: 'はずさずに続けてそろえた数のことで、いちばん長い記録が点数に加わります。',
      relaxed: 'のんびりモードでは時間を計らず、ランキングにも載りません。',
      melee: '対戦では、あなたと私が交代でめくり、ペアの多いほうが勝ちです。',
      grandmaster: '名人は、本気の私です。一度見たカードは忘れません。',
      party: 'パーティーでは、2人から6人が交代でめくり、ペアのいちばん多い人が勝ちです。',
      triples: 'トリプルでは同じカードが3枚ずつあり、一度に3枚めくります。',
      daily:
        'デイリーチャレンジは1日1問で、運は全員同じ、挑戦は一度きり、ヒントはなしです。曜日ごとに内容が変わります。',
      practice: '練習は3ペアから32ペアまで選べて、時間も点数もなく、ヒントは使い放題です。',
      journey: '冒険は小さな盤面から始まる全20ステージで、クリアすると次に進めます。',
      stars: 'クリアで星1つ、うっかりミスとヒントが少なければ2つ、どちらもなければ3つです。',
      gentle: 'ゆったりモードでは、私がゆっくり話し、少ないカードを番号でめくります。',
      club: 'クラブでは、離れた友達と20人まで、デイリーチャレンジの点数を比べられます。',
    },
  },
  settings: {
    themes: (playable) => say`遊べるテーマは、${list(playable)}です。`,
    lockedThemes: (locked) => say`定期購入すると、${list(locked)}も遊べます。`,
    howToPrefer: (example) => `いつものテーマを決めるには、「いつも${example}にして」と言ってください。`,
    themePreferred: (theme, isInGame) => `${fromNow(isInGame)}は、${theme}のカードを配ります。`,
    difficultyPreferred: (difficulty, isInGame) =>
      `${fromNow(isInGame)}は、${DIFFICULTY_NAMES[difficulty]}で配ります。`,
    spelling: say`では、場所は${cell('B3')}のように言いますね。`,
    sounds: (areOn) => `効果音を${areOn ? 'オン' : 'オフ'}にしました。`,
    detail: {
      expert: '達人モードです。カードの名前と合図だけ言います。戻すには「普通の返事にして」です。',
      brief: 'はい、短くします。',
      normal: 'はい、普通の返事に戻します。',
      full: 'はい、詳しく説明しますね。',
    },
    gentleOn: 'ゆったりモードにしました。少ないカードから、ゆっくり遊びましょう。',
    gentleOff: 'ゆったりモードをオフにしました。',
    newSpeed: 'では、この速さで話しますね。',
    normalSpeed: 'これが、いつもの速さです。',
    slowest: 'これが、いちばんゆっくりです。',
    fastest: 'これが、いちばん速い話し方です。',
  },
  shop: {
    upsell: (theme) =>
      `${theme}は、定期購入の${PRODUCT_NAME}で遊べる${PREMIUM_THEMES.length}つの追加テーマのひとつです。詳しく聞きますか？`,
    onSale: `購入できるのは、定期購入の${PRODUCT_NAME}です。${PREMIUM_THEME_NAMES}のテーマが加わります。`,
    price: `${PRODUCT_NAME}の価格は、お支払いの前に、このあとご案内します。`,
    details: `${PRODUCT_NAME}があれば、このアカウントの全員が${PREMIUM_THEME_NAMES}で遊べます。いつでも解約でき、ほかの部分は無料です。`,
    owned: `${PRODUCT_NAME}をご利用中で、${PREMIUM_THEME_NAMES}が遊べます。ほかに購入するものはありません。`,
    nothingOwned: '購入したものはありません。',
    nothingToBuy: '購入できるものはありません。',
    nothingToCancel: '解約するものはありません。',
    notLookedUp: 'ここでは購入内容を調べられません。確認や解約は、アレクサアプリでできます。',
    down: 'すみません、今は購入内容を確認できません。あとでもう一度お試しください。',
    needsSubscription: `${PRODUCT_NAME}で遊べます。詳しくは「何が買える」と聞いてください。`,
    unlocked: `${PREMIUM_THEME_NAMES}で遊べるようになりました。`,
    pending: '購入が承認されると、追加のテーマで遊べるようになります。',
    back: `${SKILL_NAME}に戻りました。`,
  },
};
