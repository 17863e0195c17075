/**
 * Every common form of a verb, respelled as its plain form and what the ending adds: "遊びたくない" is 遊ぶ, たい and ない.
 * An order, a suggestion and a polite statement add nothing, so one example stands for them all.
 */

import type { Phrases } from '../../hearing/text.ts';
import { phrasesIn } from '../../hearing/text.ts';

/** The plain form first, and then its other spellings. */
const GODAN = `遊ぶ あそぶ, やる, めくる 捲る, 裏返す うらがえす, ひっくり返す ひっくりかえす, 開く ひらく, 選ぶ えらぶ, 言う, 話す はなす, しゃべる 喋る,
  聞く きく 聴く, 読む, 分かる わかる 判る, 知る, 待つ まつ, 終わる おわる 終る, 戻る もどる, 戻す もどす, 消す けす, 出す だす, 使う つかう, 作る つくる,
  買う, 払う, 勝つ, 取る とる, 残る のこる, 揃う そろう, 違う ちがう, 繰り返す くりかえす 繰りかえす くり返す, やり直す やりなおす, 思う おもう,
  思い出す おもいだす, 見つかる みつかる, 探す さがす, 入る, 呼ぶ よぶ, 飛ばす とばす, 休む やすむ, 手伝う てつだう, 減らす へらす, 増やす ふやす,
  進む すすむ, 帰る, 配る くばる, 取り消す とりけす, 聞き取る ききとる, 聞き逃す ききのがす, 代わる 替わる 変わる かわる, 鳴らす ならす, 流す ながす,
  止まる とまる, 黙る だまる, 急ぐ, 戦う たたかう, 試す ためす, 頼む たのむ, 困る こまる, 誘う, 切る, 飲む, 洗う, 持つ, 置く, 座る, 泣く, 触る, 外す はずす,
  行く いく, なる, かかる, もらう 貰う, 間違う まちがう, 構う かまう, 合う`;
const ICHIDAN = `始める はじめる, やめる 辞める, 止める とめる, 続ける つづける, 教える おしえる, 見せる みせる, 見る, 開ける あける, 変える かえる 替える,
  切り替える きりかえる, 忘れる わすれる, 覚える おぼえる, 考える かんがえる, 聞こえる きこえる, 見つける みつける, 諦める あきらめる, 助ける たすける,
  入れる いれる, 抜ける ぬける, つける 付ける, 上げる あげる, 下げる さげる, 間違える まちがえる, 負ける まける, 疲れる つかれる, 閉じる とじる, 閉める,
  聞かせる きかせる, 知らせる しらせる, 読み上げる よみあげる, 任せる まかせる, 決める きめる, 比べる くらべる, 終える, できる 出来る, 出る, 寝る, 食べる,
  片付ける, 起きる, 混ぜる まぜる, 揃える そろえる`;

/** By a godan verb's last kana: those of its negative, polite, potential and volitional stems, and its て form. */
const STEMS: Readonly<Record<string, string>> = {
  う: 'わ い え お って',
  く: 'か き け こ いて',
  ぐ: 'が ぎ げ ご いで',
  す: 'さ し せ そ して',
  つ: 'た ち て と って',
  ぶ: 'ば び べ ぼ んで',
  む: 'ま み め も んで',
  る: 'ら り れ ろ って',
};

type Stems = Readonly<Record<'negative' | 'polite' | 'potential' | 'volitional' | 'te', string>>;

function godan(verb: string): Stems {
  const stem = verb.slice(0, -1);
  const [negative = '', polite = '', potential = '', volitional = '', te = ''] = (STEMS[verb.slice(-1)] ?? '')
    .split(' ')
    .map((ending) => stem + ending);
  return {
    negative,
    polite,
    potential,
    volitional: `${volitional}う`,
    te: /^[行い]く$/.test(verb) ? `${stem}って` : te,
  };
}

function ichidan(verb: string): Stems {
  const stem = verb.slice(0, -1);
  return { negative: stem, polite: stem, potential: `${stem}られ`, volitional: `${stem}よう`, te: `${stem}て` };
}

function formsOf(spelled: string, { negative, polite, potential, volitional, te }: Stems, plain: string): string {
  const past = te.slice(0, -1) + (te.endsWith('で') ? 'だ' : 'た');
  const adding = {
    '': [spelled, te, volitional, `${polite}ます`, `${polite}ましょう`],
    ない: [`${negative}ない`, `${polite}ません`, `${negative}なくて`, `${spelled}な`],
    // "遊びませんか" invites, and refuses nothing.
    か: [`${polite}ませんか`],
    'ない から': [`${polite}ませんから`],
    た: [past, `${polite}ました`, past.slice(0, -1) + (te.endsWith('で') ? 'じゃった' : 'ちゃった')],
    'ない た': [`${negative}なかった`, `${polite}ませんでした`],
    たい: [`${polite}たい`],
    'たい ない': [`${polite}たくない`],
    いる: [`${te}る`, `${te}いる`, `${te}ます`, `${te}います`],
    'いる ない': [`${te}ない`, `${te}いない`, `${te}ません`, `${te}いません`],
    できる: [`${potential}る`, `${potential}ます`],
    'できる ない': [`${potential}ない`, `${potential}ません`],
    'できる ない た': [`${potential}なかった`, `${potential}ませんでした`],
  };
  return Object.entries(adding)
    .flatMap(([added, forms]) => forms.map((form) => `${form}>${plain} ${added}`))
    .join();
}

const conjugated = (verbs: Phrases, stemsOf: (verb: string) => Stems): string[] =>
  phrasesIn(verbs).flatMap((spellings) => {
    const all = spellings.split(' ');
    return all.map((spelled) => formsOf(spelled, stemsOf(spelled), all[0] ?? spelled));
  });

/** Of two verbs with one form, the later is meant: 開ける opens, and is not "can open". */
export const VERB_FORMS: Phrases = [
  formsOf('する', { negative: 'し', polite: 'し', potential: 'でき', volitional: 'しよう', te: 'して' }, 'する'),
  ...conjugated(GODAN, godan),
  ...conjugated(ICHIDAN, ichidan),
].join();
