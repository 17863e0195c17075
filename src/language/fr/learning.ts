import { masculine } from '../nouns.ts';
import type { LearningSentences } from '../sentences/learning.ts';
import { say } from '../speech.ts';
import { counted, list } from './grammar.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'Écoute bien.',
    heardSoFar: 'Voici ce que tu as entendu.',
  },
  words: {
    theme: (language) => `mots en ${language}`,
    languages: (languages, example) =>
      say`Je peux t'apprendre des mots en ${list(languages, 'ou')}. Dis par exemple « jouer avec des mots en ${example} ».`,
    learnt: (words, language) => `Tu connais ${counted(words, masculine('mot'))} en ${language}.`,
  },
};
