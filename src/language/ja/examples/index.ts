/** The one source of the Japanese interaction model, and of what the reader knows. A space parts two words. */

import type { Examples } from '../../../hearing/examples.ts';
import { phrasesIn } from '../../../hearing/text.ts';
import { ACCOUNT_EXAMPLES, SETTING_EXAMPLES } from './account.ts';
import { BUILT_IN_EXAMPLES } from './built-in.ts';
import { COMING_BACK_EXAMPLES } from './coming-back.ts';
import { EVERYDAY_EXAMPLES } from './everyday.ts';
import { FAMILY_EXAMPLES } from './family.ts';
import { GUIDE_EXAMPLES } from './guide.ts';
import { MOVE_EXAMPLES, PLAY_EXAMPLES } from './play.ts';
import { START_EXAMPLES } from './starts.ts';
import { TALK_EXAMPLES } from './talk.ts';
import { TOGETHER_EXAMPLES } from './together.ts';

export const EXAMPLES: Examples = {
  invocationName: 'おしゃべり 神経衰弱',
  moves: MOVE_EXAMPLES,
  phrasings: {
    ...PLAY_EXAMPLES,
    ...START_EXAMPLES,
    ...GUIDE_EXAMPLES,
    ...FAMILY_EXAMPLES,
    ...SETTING_EXAMPLES,
    ...ACCOUNT_EXAMPLES,
    ...COMING_BACK_EXAMPLES,
    ...TOGETHER_EXAMPLES,
    ...TALK_EXAMPLES,
    ...EVERYDAY_EXAMPLES,
  },
  builtIn: BUILT_IN_EXAMPLES,
  quoted:
    phrasesIn(`初級のゲームを始めて, 中級のゲームを始めて, 上級のゲームを始めて, 四ペアで遊ぶ, 六ペアで遊ぶ, 二人で遊ぶ, さくらと太郎で遊ぶ,
    英語の単語で遊ぶ, 上級のランキング, いつも花にして, さくらに交代, 今日のチャレンジ, テーマパス購入`),
};
