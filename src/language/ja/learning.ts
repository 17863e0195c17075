import type { LearningSentences } from '../sentences/learning.ts';
import { say } from '../speech.ts';
import { list } from './grammar.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'よく聞いてくださいね。',
    heardSoFar: 'ここまでに出たカードです。',
  },
  words: {
    theme: (language) => `${language}の単語`,
    languages: (languages, example) =>
      say`${list(languages)}の単語で遊べます。たとえば「${example}の単語で遊ぶ」と言ってください。`,
    learnt: (words, language) => `覚えた${language}の単語は、${words}語です。`,
  },
};
