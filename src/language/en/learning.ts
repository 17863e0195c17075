import type { LearningSentences } from '../sentences/learning.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'Listen carefully.',
    heardSoFar: "Here's what you've heard.",
  },
};
