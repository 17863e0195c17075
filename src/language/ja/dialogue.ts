import type { Cell, Grid } from '../../engine/game/cell.ts';
import { columnsOf } from '../../engine/game/cell.ts';
import type { DialogueSentences } from '../sentences/dialogue.ts';
import type { Prompt, Speech } from '../speech.ts';
import { asking, cell, column, joined, SILENCE, say } from '../speech.ts';
import { cellList, gameTitle, gridName, gridRange, groups, groupsOn, SKILL_NAME, san, YES_OR_NO } from './grammar.ts';
import { PRODUCT_NAME } from './help.ts';
import { LEXICON } from './lexicon.ts';

const { spelling } = LEXICON;

const yesOrNo = (question: string, again?: string): Prompt => asking(question, YES_OR_NO, again);
const after = (cells: readonly Cell[]): Speech => (cells.length > 0 ? say`${cellList(cells)}の次は、` : SILENCE);
const spellingWords = (grid: Grid): string =>
  `列は、${columnsOf(grid)
    .map((letter) => spelling[letter])
    .join('、')}と言っても大丈夫です。`;

const OTHER_GAMES = 'ほかの遊びは、「どんなゲームがある」と聞いてください。';
const SAME_BOARD = '同じ大きさなら、「もう一回遊ぶ」と言ってください。';
const YES_OR_CARD = '「はい」か、カードの場所を言ってください。';

export const DIALOGUE_SENTENCES: DialogueSentences = {
  greetings: {
    welcome: `${SKILL_NAME}へようこそ。声だけで遊ぶカードめくりです。`,
    welcomeBack: [
      'おかえりなさい。',
      'おかえりなさい、お待ちしていました。',
      'また会えましたね。',
      '今日もよろしくお願いします。',
      '来てくれてうれしいです。',
    ],
    welcomeBackTo: (name) => [
      `おかえりなさい、${san(name)}。`,
      `${san(name)}、お待ちしていました。`,
      `${san(name)}、また会えましたね。`,
      `ようこそ、${san(name)}。`,
      `${san(name)}、来てくれてうれしいです。`,
    ],
    hello: 'こんにちは！',
    thanked: ['どういたしまして。', 'こちらこそ。', 'いつでもどうぞ。'],
    cheered: ['いいですね！', 'その調子！'],
    consoled: ['ドンマイです。', 'そんなときもあります。'],
    takeYourTime: (isInGame) => (isInGame ? 'ごゆっくり。途中で切れても、続きから遊べます。' : 'ごゆっくり。'),
    goodbyes: ['遊んでくれてありがとう。またね！', 'それでは、また！', 'また遊びましょうね！', 'またいつでもどうぞ！'],
    gameSaved: (isClockPaused) =>
      `ゲームを保存${isClockPaused ? 'して、タイマーも止め' : 'し'}ました。続きは、${SKILL_NAME}を開けば遊べます。`,
    unchanged: 'はい、そのままにしておきますね。',
    okay: 'わかりました。',
    nothingMore: 'これで全部です。',
  },
  prompts: {
    whatNext: asking(
      '次はどうしますか？',
      '「ゲームを始めて」、「どんなゲームがある」、「ヘルプ」などと言ってみてください。',
    ),
    card: (place) => `${place + 1}枚目は？`,
    secondCard: ['2枚目は？', 'もう1枚は？', '2枚目は？', 'ペアは？'],
    nextTurn: ['次は？', '次のカードは？', '次は？', '次はどこ？'],
    expert: { sameTurn: 'それと？', newTurn: '次は？' },
    whichCard: 'どのカードにしますか？',
    seatsCard: (seat, place) => `${san(seat)}、${place + 1}枚目は？`,
    seatsTurn: (seat) => `${san(seat)}の番です。どこにしますか？`,
    seatGoesOn: (seat) => `続けて${san(seat)}の番です。次は？`,
    yourTurn: 'あなたの番です。',
    yourMove: 'あなたの番です。どこにしますか？',
    yourNextCard: '続けてどうぞ。次は？',
    reminder: (example) => say`「${cell(example)}」のように場所を言うか、「何が残ってる」と聞いてください。`,
    numberReminder: (cards) => `1から${cards}までの番号を言うか、「何が残ってる」と聞いてください。`,
  },
  offers: {
    first: (game) => asking(`まずは${gameTitle(game)}から始めましょうか？`, OTHER_GAMES, 'ゲームを始めますか？'),
    invitation: (game) => asking(`${gameTitle(game)}で遊びますか？`, OTHER_GAMES, '遊びますか？'),
    deal: () => asking('カードを配りましょうか？', '「初級」、「中級」、「上級」からも選べます。'),
    again: () => asking('もう一回遊びますか？', '「どうだった」、「私の成績」、「ランキング」と聞くこともできます。'),
    guess: (game, theme, grid) =>
      yesOrNo(
        `${theme ? `テーマは${theme}で、` : ''}${grid ? `${gridName(grid)}の盤面で、` : ''}${gameTitle(game)}を始めますか？`,
      ),
    usual: (game) => asking(`${gameTitle(game)}はいかがですか？`, OTHER_GAMES, '遊びますか？'),
    harder: (game) => asking(`${gameTitle(game)}に挑戦しますか？`, SAME_BOARD),
    smaller: (game) => yesOrNo(`少し減らして、${groupsOn(game)}にしてみますか？`, 'カードを減らしますか？'),
    bigger: (game) => asking(`少し増やして、${groupsOn(game)}にしてみますか？`, SAME_BOARD, 'カードを増やしますか？'),
    nextLevel: (game) => asking(`ステージ${game.level}に進みますか？`, '「冒険の進み具合」と聞くこともできます。'),
    journey: () =>
      yesOrNo('小さな盤面から始めて星を集める、全20ステージの冒険もあります。やってみますか？', '冒険に出かけますか？'),
    heardFirst: (game) => yesOrNo(`先にカードを聞いてから、${gameTitle(game)}で遊んでみますか？`),
    nearest: (game) =>
      yesOrNo(
        `いちばん近いのは${gridName(game)}、${groupsOn(game)}です。これで配りますか？`,
        `${gridName(game)}で配りますか？`,
      ),
  },
  questions: {
    stakes: {
      begun: '途中のゲームが終わってしまいます。',
      daily: '今日のチャレンジは棄権になり、やり直せません。',
      earlierDaily: '前の日のチャレンジは棄権になり、やり直せません。',
      solo: (found, all, groupSize) =>
        `${groups(all, groupSize)}中${groups(found, groupSize)}まで進んだゲームが、終わってしまいます。`,
      melee: (yours, mine) => `あなたが${groups(yours)}、私が${groups(mine)}のところで、対戦が終わってしまいます。`,
      party: (seats) =>
        `${seats.map(({ name, count }) => `${san(name)}が${groups(count)}`).join('、')}のところで、ゲームが終わってしまいます。`,
    },
    replace: {
      asked: (stake) =>
        asking(
          say`${stake}よろしいですか？`,
          '新しく始めるなら「はい」、続けるなら「いいえ」です。',
          '今のゲームを終わりにしますか？',
        ),
      smaller: (stake) =>
        asking(
          say`カードを減らすこともできますが、${stake}減らしますか？`,
          YES_OR_CARD,
          '今のゲームを終えて、カードを減らしますか？',
        ),
      bought: (stake) =>
        asking(
          say`すぐに新しいゲームを始められますが、${stake}始めますか？`,
          '新しく始めるなら「はい」、続けるなら「いいえ」です。',
          '今のゲームを終わりにしますか？',
        ),
    },
    confirm: {
      hint: asking('ヒントを出しましょうか？', YES_OR_CARD, 'ヒントを使いますか？'),
      newCard: asking('新しいカードをめくりましょうか？', YES_OR_CARD),
      finish: asking('最後のカードをめくりましょうか？', YES_OR_CARD),
      hearFirst: yesOrNo('先にカードを読み上げましょうか？'),
      heardSoFar: yesOrNo('ヒントを1回使って、出たカードをおさらいしますか？'),
      stopClock: yesOrNo('ランキングには載らなくなります。タイマーを止めますか？', 'タイマーを止めますか？'),
      giveUp: asking('降参しますか？', '終わりにするなら「はい」、続けるなら「いいえ」です。'),
      newName: yesOrNo('新しい名前にしますか？'),
      cancelPurchase: yesOrNo('購入をキャンセルしますか？'),
      startClub: yesOrNo('クラブがあれば、友達とチャレンジの点数を比べられます。作りますか？', 'クラブを作りますか？'),
      stopReminding: yesOrNo('毎日のリマインダーを削除しますか？'),
      leaveClub: yesOrNo('クラブを退会しますか？'),
      stop: yesOrNo('ここで終わりにしますか？'),
      shorter: yesOrNo('返事を短くしましょうか？'),
      expert: yesOrNo('カードの名前だけを言う、達人モードにしますか？'),
      moreDetail: yesOrNo('もっと詳しく説明しましょうか？'),
      normalDetail: yesOrNo('普通の返事に戻しますか？'),
      natoOn: yesOrNo('列を、アルファ、ブラボーのように言いましょうか？'),
      natoOff: yesOrNo('列を、普通のアルファベットで言いましょうか？'),
      soundsOn: yesOrNo('効果音をオンにしますか？'),
      soundsOff: yesOrNo('効果音をオフにしますか？'),
      gentleOn: yesOrNo('ゆったりモードなら、少ないカードでゆっくり遊べます。オンにしますか？'),
      gentleOff: yesOrNo('ゆったりモードをオフにしますか？'),
      slower: yesOrNo('もっとゆっくり話しましょうか？'),
      faster: yesOrNo('もっと速く話しましょうか？'),
      normalSpeed: yesOrNo('いつもの速さに戻しますか？'),
    },
    mend: (days, credits) =>
      yesOrNo(`ボーナスヒント${credits}個で、${days}日の連続記録をつなぎますか？`, '連続記録をつなぎますか？'),
    unknownDifficulty: 'そのゲームは見つかりませんでした。',
    difficulty: asking('初級、中級、上級のどれにしますか？', '大きさは3種類あります。'),
    didYouMean: (cells) => asking(say`${cellList(cells)}ですか？`, '「はい」と言うか、もう一度場所を言ってください。'),
    whichOf: (options) =>
      asking(
        say`${joined(options, 'ですか、')}ですか？`,
        `もう一度場所を言ってください。列は、${spelling.A}のような単語でも言えます。`,
      ),
    whichRow: (before, letter, { rows }) =>
      asking(say`${after(before)}${column(letter)}の、何行目ですか？`, `1から${rows}までの数字を言ってください。`),
    whichColumn: (before, row, grid) =>
      asking(say`${after(before)}${row}行目の、どの列ですか？`, say`${gridRange(grid)}です。`),
    whichWasMeant: asking('どのカードのつもりでしたか？', '間違えたカードは裏に戻します。'),
    more: asking('続きを聞きますか？', '「続き」と言えば、残りを読みます。'),
    delete: asking(
      'ゲーム、成績、バッジ、ランキングの記録がすべて消えて、元には戻せません。すべて削除しますか？',
      '削除するなら「はい」、残すなら「いいえ」です。',
      'すべて削除しますか？',
    ),
    subscribe: asking('定期購入をご希望ですか？', `「はい」と言うと、${PRODUCT_NAME}をご案内します。`),
    needYesOrNo: '「はい」か「いいえ」でお願いします。',
  },
  repair: {
    betweenGames: [
      'すみません、わかりませんでした。「ゲームを始めて」や「ヘルプ」と言ってみてください。',
      'ごめんなさい、またわかりませんでした。「どんなゲームがある」と聞いてみてください。終わるなら「ストップ」です。',
    ],
    inGame: (example, hasHints) => [
      say`すみません、わかりませんでした。「${cell(example)}」のように言ってください。`,
      `ごめんなさい、またわかりませんでした。「新しいカードをめくって」、${hasHints ? '「ヒント」、' : ''}「ヘルプ」、「一時停止」などと言ってみてください。`,
    ],
    beforeQuestion: ['すみません、わかりませんでした。', 'ごめんなさい、またわかりませんでした。'],
    garbled: (grid) => [
      `すみません、場所が聞き取れませんでした。${spellingWords(grid)}`,
      `ごめんなさい。「${spelling.B}」のように列だけ言ってもらえれば、行はあとで聞きます。`,
      say`すみません。${gridRange(grid)}です。「新しいカードをめくって」でも大丈夫です。`,
    ],
    spellingWords,
    noSuchNumber: (cards) => `カードは1番から${cards}番までです。`,
    noSuchNeighbour: 'そこには、めくれるカードがありません。',
    noNumbers: (example) => say`この盤面では、「${cell(example)}」のようにアルファベットと数字で言ってください。`,
  },
  trouble: {
    apology: 'すみません、調子が悪くて、今の操作は反映されていないかもしれません。',
    offerStatus: asking('「状況」と言えば確かめられます。どうしますか？'),
    onLeaving: 'すみません、調子が悪くて、タイマーが止まっていないかもしれません。それでは、また。',
    cannotOpen: 'すみません、今はゲームを開けません。データはそのままですので、あとでもう一度お試しください。',
  },
};
