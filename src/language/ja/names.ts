import { PLAIN_FREE_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Names } from '../names.ts';
import { THEME_NAMES } from './themes.ts';

/** Each stands before a noun as it is. */
const ADJECTIVES =
  `ゆかいな すばやい 勇敢な 陽気な 元気な かしこい おだやかな ほがらかな まじめな 気さくな 親切な 正直な
  器用な 優雅な 華麗な 身軽な 無敵の 幸運な 冷静な 大胆な 素直な 上品な 立派な 快活な 誠実な 温厚な 熱心な 活発な
  さわやかな にこやかな しなやかな かろやかな はなやかな なごやかな すこやかな おおらかな きらめく かがやく はばたく ほほえむ
  歌う 踊る 夢見る 旅する 空飛ぶ 金色の 銀色の 虹色の 空色の 桃色の 春風の 夏空の 月夜の 朝焼けの 物知りの 力持ちの
  早起きの 人気者の 働き者の おしゃれな おちゃめな たくましい たのもしい りりしい 心強い 粘り強い 気高い 明るい 不思議な 礼儀正しい`.split(
    /\s+/,
  );

/** None is a card of any theme, so a name is never mistaken for a flip. */
const CREATURES =
  `カワウソ タヌキ キツネ リス モモンガ ムササビ カモシカ イノシシ アナグマ イタチ オコジョ ヤマネ モグラ ビーバー
  ラッコ アザラシ アシカ オットセイ シロクマ アライグマ カピバラ チンチラ フェレット ミーアキャット ワラビー ウォンバット カモノハシ アルマジロ
  チーター ジャガー ピューマ ヤマネコ コヨーテ バイソン ガゼル インパラ オカピ バク ヤギ ロバ シバイヌ ビーグル
  フクロウ ミミズク ツバメ スズメ ヒバリ ウグイス メジロ カワセミ ハクチョウ タンチョウ カモメ ウズラ キジ トキ
  カナリア インコ ハチドリ キツツキ コンドル ダチョウ ライチョウ コマドリ ホタル コオロギ カブトムシ メダカ ヤモリ カメレオン`.split(
    /\s+/,
  );

export const NAME_WORDS: string = [...ADJECTIVES, ...CREATURES].join();

export const NAMES: Names = {
  language: 'ja',
  languages: {
    en: '英語',
    de: 'ドイツ語',
    es: 'スペイン語',
    fr: 'フランス語',
    it: 'イタリア語',
    pt: 'ポルトガル語',
    ja: '日本語',
    hi: 'ヒンディー語',
  },
  themes: THEME_NAMES,
  player: ({ adjective, creature }) => `${ADJECTIVES[adjective]}${CREATURES[creature]}`,
  achievements: {
    wins1: { name: '記憶のめざめ', description: '1回クリアする' },
    wins10: { name: '常連さん', description: '10回クリアする' },
    wins50: { name: 'ベテラン', description: '50回クリアする' },
    wins100: { name: '百戦錬磨', description: '100回クリアする' },
    winM: { name: 'ステップアップ', description: '中級をクリアする' },
    winH: { name: '山のてっぺん', description: '上級をクリアする' },
    pairs50: { name: '縁結び', description: '50ペア見つける' },
    pairs250: { name: 'コレクター', description: '250ペア見つける' },
    pairs1k: { name: '博物館長', description: '1000ペア見つける' },
    perfect: { name: '百発百中', description: '一度もはずさずにクリアする' },
    fast: { name: '電光石火', description: '30秒未満でクリアする' },
    fastM: { name: 'ひらめき上手', description: '中級を2分未満でクリアする' },
    fastH: { name: '疾風迅雷', description: '上級を150秒未満でクリアする' },
    run3: { name: 'ハットトリック', description: '3連続でそろえてクリアする' },
    run5: { name: '絶好調', description: '5連続でそろえてクリアする' },
    run10: { name: '破竹の勢い', description: '10連続でそろえてクリアする' },
    world: { name: '世界一周', description: `${namesOfThemes(PLAIN_FREE_THEMES, THEME_NAMES).join('、')}でクリアする` },
    tour: { name: 'グランドツアー', description: '音あて、なかよし、ことば以外の全テーマでクリアする' },
    recallE: { name: '銅の記憶', description: '初級を、うっかりミスもヒントもなしでクリアする' },
    recallM: { name: '銀の記憶', description: '中級を、うっかりミスもヒントもなしでクリアする' },
    recallH: { name: '金の記憶', description: '上級を、うっかりミスもヒントもなしでクリアする' },
    lv5: { name: '旅立ち', description: '冒険を5ステージクリアする' },
    lv20: { name: '旅の終着点', description: '冒険の全20ステージをクリアする' },
    st30: { name: '星あつめ', description: '冒険で星を30個集める' },
    st60: { name: '満天の星', description: '冒険で60個の星をすべて集める' },
    day3: { name: '三日坊主卒業', description: 'デイリーチャレンジを3日続ける' },
    day7: { name: '皆勤賞', description: 'デイリーチャレンジを7日続ける' },
    day30: { name: '継続は力なり', description: 'デイリーチャレンジを30日続ける' },
  },
};
