import type { LearningSentences } from '../sentences/learning.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'Escucha con atención.',
    heardSoFar: 'Estas ya las conoces.',
  },
};
