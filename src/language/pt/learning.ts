import { feminine } from '../nouns.ts';
import type { LearningSentences } from '../sentences/learning.ts';
import { say } from '../speech.ts';
import { counted, list } from './grammar.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: { opening: 'Preste atenção.', heardSoFar: 'Estas você já ouviu.' },
  words: {
    theme: (language) => `palavras em ${language}`,
    languages: (languages, example) =>
      say`Posso ensinar palavras em ${list(languages, 'ou')}. Diga, por exemplo, “jogar com palavras em ${example}”.`,
    learnt: (words, language) => `Você já sabe ${counted(words, feminine('palavra'))} em ${language}.`,
  },
};
