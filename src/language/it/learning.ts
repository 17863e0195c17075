import type { LearningSentences } from '../sentences/learning.ts';
import { say } from '../speech.ts';
import { counted, list } from './grammar.ts';
import { feminine } from './nouns.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'Ascolta bene.',
    heardSoFar: 'Ecco cosa hai sentito.',
  },
  words: {
    theme: (language) => `Parole in ${language}`,
    languages: (languages, example) =>
      say`Posso insegnarti parole in ${list(languages, 'o')}. Di', per esempio, «gioca con le parole in ${example}».`,
    learnt: (words, language) => `Conosci ${counted(words, feminine('parola'))} in ${language}.`,
  },
};
