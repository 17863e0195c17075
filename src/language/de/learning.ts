import type { LearningSentences } from '../sentences/learning.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'Hör gut zu.',
    heardSoFar: 'Das hast du schon gehört.',
  },
};
