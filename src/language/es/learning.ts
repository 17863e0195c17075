import { feminine } from '../nouns.ts';
import type { LearningSentences } from '../sentences/learning.ts';
import { say } from '../speech.ts';
import { counted, list } from './grammar.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'Escucha con atención.',
    heardSoFar: 'Estas ya las conoces.',
  },
  words: {
    theme: (language) => `palabras en ${language}`,
    languages: (languages, example) =>
      say`Puedo enseñarte palabras en ${list(languages, 'o')}. Di, por ejemplo, «jugar con palabras en ${example}».`,
    learnt: (words, language) => `Ya conoces ${counted(words, feminine('palabra'))} en ${language}.`,
  },
};
