import type { LearningSentences } from '../sentences/learning.ts';
import { say } from '../speech.ts';
import { counted, list, noun } from './grammar.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'Hör gut zu.',
    heardSoFar: 'Das hast du schon gehört.',
  },
  words: {
    theme: (language) => `Vokabeln auf ${language}`,
    languages: (languages, example) =>
      say`Vokabeln gibt es auf ${list(languages)}. Sag zum Beispiel: Spiel mit Vokabeln auf ${example}.`,
    learnt: (words, language) => `Du kennst ${counted(words, noun('das', 'Wort', 'Wörter'))} auf ${language}.`,
  },
};
