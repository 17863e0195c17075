import type { LearningSentences } from '../sentences/learning.ts';
import { say } from '../speech.ts';
import { counted, list } from './grammar.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'Listen carefully.',
    heardSoFar: "Here's what you've heard.",
  },
  words: {
    theme: (language) => `${language} words`,
    languages: (languages, example) =>
      say`I can teach you words in ${list(languages, 'or')}. Say, for example, play with ${example} words.`,
    learnt: (words, language) => `You know ${counted(words, `${language} word`)}.`,
  },
};
