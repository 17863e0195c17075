/** Letters and numbers are listed in katakana, which a recogniser's hiragana meets too. */

import type { Lexicon } from '../../hearing/cells/lexicon.ts';
import { kanjiNumber } from './grammar.ts';

const NATO = {
  A: 'アルファ',
  B: 'ブラボー',
  C: 'チャーリー',
  D: 'デルタ',
  E: 'エコー',
  F: 'フォックストロット',
  G: 'ゴルフ',
  H: 'ホテル',
};

const counting = (first: number, count: number): number[] => Array.from({ length: count }, (_, at) => first + at);

const FLIP =
  `(めくって|めくれ|めくる|めくろう|めくります|めくりたい|捲って|開けて|あけて|開ける|開いて|ひらいて|開く|裏返して|裏返す|ひっくり返して|ひっくり返す|オープン|オープン して|
  見せて|見たい|選ぶ|選んで|選びます)`.replace(/\s/g, '');
const FROM_IT = '(その|それ の|今 の|さっき の|一 つ|1 つ|ひとつ|一 個|1 個|すぐ|その すぐ|その 一 つ|その 1 つ)';

export const LEXICON: Lexicon = {
  nato: NATO,
  // "エコー" would wake a device that has it for a wake word.
  spelling: { ...NATO, E: 'エドワード', F: 'フォックス' },
  letterNames: { A: 'エー', B: 'ビー', C: 'シー', D: 'ディー', E: 'イー', F: 'エフ', G: 'ジー', H: 'エイチ' },
  numbers: { 1: '一', 2: '二', 3: '三', 4: '四', 5: '五', 6: '六', 7: '七', 8: '八' },
  higherNumbers: [
    '(九|キュウ)',
    '(十|ジュウ)',
    '(十一|ジュウイチ)',
    '(十二|ジュウニ)',
    ...counting(13, 8).map(kanjiNumber),
  ].join(),
  // A count is a plain number before its counter: "3行目", "5番".
  nth: counting(1, 12).map((count) => `${count}, ${kanjiNumber(count)}`),
  ordinals: [
    '最初, 最初 の, 最初 の (ほう|方), (前|先) の (ほう|方), 前者, (一|1) つ 目, ひとつめ',
    '(後|あと|後ろ|最後) の (ほう|方), 後者, (二|2) つ 目, ふたつめ, もう (一|1) つ の (ほう|方)',
    '(三|3) つ 目, みっつめ',
  ],
  columns: {
    A: { spelled: 'アルファー', exact: 'エイ', alike: 'エェ', faint: 'ええ, アメリカ', doubtful: 'ケー, 絵, 英, 永' },
    B: {
      spelled: 'ブラボ, ブラヴォー',
      alike: 'ビイ, ビィ, ビ',
      faint: 'ブラジル, ボストン, 美',
      doubtful: 'ピー, ブイ',
    },
    C: { spelled: 'チャーリ', alike: 'シイ, シィ, スィー', faint: 'チャイナ, カナダ', doubtful: 'シ, チー, 椎, 死' },
    D: { exact: 'デー', alike: 'ディ, デイ, ディイ', faint: 'デンマーク', doubtful: 'ティー, テー' },
    E: { alike: 'イィ', faint: 'いい, イングランド, イギリス', doubtful: '良い' },
    F: { alike: 'エフー', faint: 'フランス', doubtful: 'エス' },
    G: { alike: 'ジィ', faint: 'ジイ, ジャーマニー', doubtful: 'ジ, ジェー, ゼット' },
    H: { exact: 'エッチ, エーチ', alike: 'エチ', faint: 'ホンコン, 英知, 叡智' },
  },
  rows: {
    1: { exact: 'イチ, ワン', alike: '壱', faint: '位置, 市' },
    2: { exact: 'ニ, ツー', alike: 'ニー, ニイ, トゥー', faint: '荷' },
    3: { exact: 'サン, スリー', faint: '酸, 産, 山, 参' },
    4: { exact: 'ヨン, フォー', alike: 'シ', doubtful: '詩, 氏' },
    5: { exact: 'ゴ, ファイブ', alike: 'ゴー, ゴウ', faint: '語, 号, 碁', doubtful: '後' },
    6: { exact: 'ロク, シックス', faint: 'ロック, 録' },
    7: { exact: 'ナナ, シチ, セブン', faint: '奈々, 菜々, 質' },
    8: { exact: 'ハチ, エイト', faint: '蜂, 鉢, ハッチ' },
  },
  fused: {
    A1: { doubtful: '栄一, 英一' },
    A5: { doubtful: 'エゴ' },
    B1: { doubtful: 'ビーチ' },
    C7: { doubtful: '椎名' },
    E5: { doubtful: '囲碁, 以後' },
    G3: { doubtful: '爺さん' },
  },
  sides: { top: '上, うえ', bottom: '下, した', left: '左, ひだり', right: '右, みぎ' },
  fillers: 'えっと, えーと, えーっと, ええと, あのー, あのう, うーん, んー, あー, ー',
  lists: {
    neverRowFirst: 'いい, ええ, シ, ジ, ビ, ゴー',
    alsoWords:
      'エー, エイ, シー, イー, デー, エッチ, ホテル, ゴルフ, ブラボー, ニ, サン, ゴ, ワン, ナナ, ハチ, イチ, 一, 1, 二, 2, 三, 3',
    everyday:
      'ジイ サン, じいさん, エイ ゴ, えいご, (いい|ええ) ニ, いい ワン, (ホテル|ゴルフ|アメリカ|フランス|イギリス|カナダ|ブラジル|デンマーク) (ニ|サン|ゴ|語), ニ (ホテル|ゴルフ), いい 位置, もう (一|1), (一|1) 番 (だ|です) よ',
    openers: `${FLIP}, カード, カード の, アレクサ, 次 は, つぎ は, まず, まず は, (一|1|二|2|三|3) 枚 目 は, 最初 は`,
    closers: `を, ${FLIP}, ください, 下さい, ちょうだい, お願い, おねがい, します, で, です, に (する|します|しよう|して), みて, みる, みよう, くれ, くれる, くれない, くれますか, くれませんか, もらえる, もらえますか, もらえませんか, ほしい, 欲しい, の カード,
      の (ところ|マス|やつ), 番, 列, (行|段) (目|), アレクサ`,
    chatter: `じゃあ, じゃ, では, それ じゃあ, それ では, よし, はい, うん, あ, あっ, 次, 今度 は, たぶん, 多分, きっと, 確か, たしか, やっぱり, そしたら, それ なら, なら,
      もう (一|1) 枚 は, 私 は, 僕 は, かな, かも, か, だ, よ, ね, だった, っけ, でしょう, でしょ, と (思う|思います), は どう, が いい, いこう, 行こう, いきます, 行きます, ぞ, の はず`,
    joiners: 'と, &, +, それ と, それ から, そして, あと, 次 (に|は), の 次 (に|は), アンド, を めくって, から, カード',
    columnLabels: '列, 列 目, の',
    rowLabels: '行, 行 目, 段, 段 目',
    cardLabels: 'カード, カード の, 番, 番 目, ばん',
    numberLabels: 'の, ノ, 列, 列 の, ナンバー',
    cornerWords: 'の, 角, かど, 隅, すみ, 端, はし, (一|1) 番, いちばん',
    above: `${FROM_IT} 上, 真上`,
    below: `${FROM_IT} 下, 真下`,
    leftOf: `${FROM_IT} 左, (その|) 左 (隣|どなり|となり)`,
    rightOf: `${FROM_IT} 右, (その|) 右 (隣|どなり|となり)`,
    beside: '(その|それ の|すぐ|) (隣|となり), その 横',
    sameRow: '同じ (行|段)',
    sameColumn: '同じ 列',
    spellers: '',
    corrections: `(あ|あっ|) (違う|ちがう|違います|ちがいます) (よ|), いいえ, いや, ううん, (あ|あっ|) (間違えた|まちがえた|間違えました), 訂正, ごめん, ごめんなさい,
      そう じゃ (なくて|ない), それ じゃ (なくて|ない)`,
    iSaid: '(って|と) (言った|いった|言いました) (よ|の|のに|ん だ|ん だ よ|ん です|ん だ けど|でしょ|), 言った の は',
    negations: `(じゃ|では) (ない|なくて|なく|ありません|なかった), 以外, (は|を|) (めくらないで|めくらない|開けないで|やめて|やめる|だめ|ダメ), (は|) (違う|違った) (よ ね|かな)`,
    secondThoughts:
      'いや, 違う, ちがう, 間違えた, ごめん, やっぱり, やっぱ, または, それ とも, か, じゃ なくて, 待って',
  },
};
