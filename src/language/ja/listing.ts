import { ACTIVE_THEMES, FREE_THEMES, PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Listing, PremiumOffer } from '../language.ts';
import { SKILL_NAME } from './grammar.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from './help.ts';
import { THEME_NAMES } from './themes.ts';

function description(offer: PremiumOffer): string {
  const themes = namesOfThemes(offer === 'free' ? ACTIVE_THEMES : FREE_THEMES, THEME_NAMES).join('、');
  return [
    '裏向きに並んだカードを、声でめくる神経衰弱です。「ビーの3」と言うと、「ライオン」。さて、もう1枚のライオンはどこだったでしょう？',
    `「アレクサ、${SKILL_NAME}を開いて」で始まります。`,
    '初級、中級、上級から選べて、タイムを競うのも、のんびり遊ぶのも自由です。1手ごとに保存されるので、いつでも中断して、どの端末からでも続きを遊べます。画面は要りません。',
    '初めての方には、6枚から64枚まで少しずつ増えていく全20ステージの冒険がおすすめです。ゆったりモードなら、ゆっくりした話し方で、少ないカードを番号でめくれます。',
    '音をそろえる「音あて」、縁の深いもの同士を探す「なかよし」、3枚そろえるトリプル、外国語の単語もあります。アレクサや名人との対戦も、6人までのパーティーも楽しめます。',
    'デイリーチャレンジは、全員が同じ問題に挑む1日1回の勝負で、曜日ごとに内容が変わります。クラブを作れば、離れた友達と点数を比べられます。「上達してる？」と聞けば、今週とこれまでの成績を比べます。',
    'ご家族6人まで、それぞれのゲームと成績を残せます。プレイヤー、パーティーの参加者、クラブの友達について、教えていただいた名前を保存します。同意いただいた場合は、アレクサが識別した声でプレイヤーを見分けたり、毎日のリマインダーを設定したりします。「データを削除して」と言えば、保存した内容をすべて削除できます。',
    `テーマは${themes}。バッジやボーナスヒントを集めて、自動で決まるプレイヤー名でランキングに挑戦しましょう。困ったときは「ヘルプ」と言ってください。`,
    ...(offer === 'subscription'
      ? [
          `このスキルにはスキル内課金があります。ご希望の方は、定期購入の${PRODUCT_NAME}で${PREMIUM_THEME_NAMES}のテーマを追加できます。`,
        ]
      : []),
  ].join('\n\n');
}

export const LISTING: Listing = {
  name: SKILL_NAME,
  summary: '声だけで遊べる神経衰弱。場所を言ってカードをめくり、耳で覚えてペアを探しましょう。',
  description,
  examplePhrases: [
    `アレクサ、${SKILL_NAME}を開いて`,
    `アレクサ、${SKILL_NAME}で初級のゲームを始めて`,
    `アレクサ、${SKILL_NAME}で今日のチャレンジ`,
  ],
  keywords: '神経衰弱 絵合わせ カード トランプ ペア 記憶 パズル 音あて パーティー デイリー 冒険 家族 クラブ'.split(' '),
  product: {
    name: PRODUCT_NAME,
    summary: `${SKILL_NAME}に、${PREMIUM_THEMES.length}つのテーマを追加します。`,
    description: `${SKILL_NAME}を、${PREMIUM_THEME_NAMES}のテーマで遊べます。`,
    examplePhrases: [`アレクサ、${SKILL_NAME}でテーマパス購入`],
    keywords: ['テーマ', '神経衰弱', 'カード'],
    purchasePrompt: `${PRODUCT_NAME}で、${PREMIUM_THEME_NAMES}のテーマが加わります。`,
    boughtCard: `${SKILL_NAME}を、${PREMIUM_THEME_NAMES}のテーマで遊べるようになりました。`,
  },
};
