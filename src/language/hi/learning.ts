import type { LearningSentences } from '../sentences/learning.ts';
import { say } from '../speech.ts';
import { agreeing, list } from './grammar.ts';

export const LEARNING_SENTENCES: LearningSentences = {
  reading: {
    opening: 'ध्यान से सुनिए।',
    heardSoFar: 'अब तक आपने ये सुने हैं।',
  },
  words: {
    theme: (language) => `${language} शब्द`,
    languages: (languages, example) =>
      say`मैं ${list(languages, 'या')} के शब्द सिखा सकती हूँ। जैसे, कहिए, “${example} शब्दों के साथ खेलो”।`,
    learnt: (words, language) => `आपको ${words} ${language} शब्द ${agreeing(words, 'आता है', 'आते हैं')}।`,
  },
};
