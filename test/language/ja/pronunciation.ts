import { roughSound } from '../../../src/engine/player/name-sounds.ts';
import { phrasesIn } from '../../../src/hearing/text.ts';
import { CARD_SPELLINGS } from '../../../src/language/ja/spellings.ts';
import { areClose } from '../likeness.ts';

/** Kanji say nothing of their sound, so those of the cards and the numbers are read from a list. */
const READINGS = new Map(
  phrasesIn(`${CARD_SPELLINGS}, いち>一, に>二, さん>三, よん>四, ご>五, ろく>六, なな>七, はち>八, はとどけい>ハト時計,
    ももたろう>桃太郎, うらしまたろう>浦島太郎, かぐやひめ>かぐや姫, おうさま>王様, しんぱん>審判, はなよめ>花嫁, がか>画家, ふうとう>封筒,
    はぶらし>歯ブラシ, にんじゃ>忍者, かいぞく>海賊, りきし>力士, まじょ>魔女, うちゅうひこうし>宇宙飛行士, たまてばこ>玉手箱, たけやぶ>竹やぶ,
    がらすのくつ>ガラスの靴, くびわ>首輪, けしごむ>消しゴム, きって>切手, むしば>虫歯, しゅりけん>手裏剣, せんろ>線路, どくろのはた>ドクロの旗,
    しゃしん>写真, どひょう>土俵, にんぎょ>人魚, ゆきおとこ>雪男, ようせい>妖精, きゅうけつき>吸血鬼, おおかみおとこ>オオカミ男,
    らんぷのまじん>ランプの魔人, ゆうれい>幽霊, あかおに>赤鬼, ざしきわらし>座敷わらし, ろくろくび>ろくろ首, まほうつかい>魔法使い, きょじん>巨人,
    たいよう>太陽, きんせい>金星, あおいちきゅう>青い地球, かせい>火星, もくせい>木星, どせいのわ>土星の輪, ほっきょくせい>北極星, めいおうせい>冥王星,
    みかづき>三日月, ほうきぼし>ほうき星, ながれぼし>流れ星, ぎんが>銀河, にっしょく>日食, じんこうえいせい>人工衛星, ぼうえんきょう>望遠鏡,
    たんさしゃ>探査車, あまのがわ>天の川, ほくとしちせい>北斗七星, はっしゃだい>発射台, むじゅうりょく>無重力, おりおんざ>オリオン座,
    さんごしょう>サンゴ礁, たからばこ>宝箱, ちんぼつせん>沈没船, とうだい>灯台, ひょうざん>氷山, さんようちゅう>三葉虫, しそちょう>始祖鳥,
    かざん>火山, いんせき>隕石, あしあと>足あと, おんせん>温泉, ぬま>沼, さばく>砂漠, ひょうが>氷河, げんしじん>原始人, くびながりゅう>首長竜,
    じわれ>地割れ`)
    .map((pair) => pair.split('>').reverse())
    .filter(([, reading]) => !/\p{sc=Han}/u.test(reading)),
);

const known = new Map();

function soundsOf(phrase) {
  if (!known.has(phrase)) {
    const kana = phrase.split(' ').map((word) => READINGS.get(word) ?? word);
    known.set(phrase, [...roughSound(kana.join(''))]);
  }
  return known.get(phrase);
}

export const PRONUNCIATION = {
  soundAlike: (a, b) => areClose(soundsOf(a), soundsOf(b), 1 / 4),
  letters: 'エー ビー シー ディー イー エフ ジー エイチ',
  collisions: 'ウマ/クマ, カメ/サメ, ハチ/八, イス/リス',
  everyday: 'しょきゅう ちゅうきゅう じょうきゅう ペア つぎ まって こうさん おわり',
  kept: [],
};
