/** In every sentence, what a player can say stands between « and », so that a test can try it. */

import { afterApostrophes } from '../../hearing/text.ts';
import type { Language } from '../language.ts';
import { API_SENTENCES } from './api.ts';
import { boardSentences } from './board.ts';
import { dailySentences } from './daily.ts';
import { DEVICE_WORDS } from './device.ts';
import { dialogueSentences } from './dialogue.ts';
import { EXAMPLES } from './examples/index.ts';
import { gameSentences } from './game.ts';
import { helpSentences } from './help.ts';
import { LEARNING_SENTENCES } from './learning.ts';
import { LEXICON } from './lexicon.ts';
import { LISTING } from './listing.ts';
import { namesIn } from './names.ts';
import { PARTY_SENTENCES } from './party.ts';
import { PROGRESS_SENTENCES } from './progress.ts';
import { recordSentences } from './records.ts';
import type { Region } from './regions.ts';
import { CANADA, FRANCE } from './regions.ts';
import { reminderSentences } from './reminders.ts';
import { timeWordsIn } from './time-words.ts';
import { togetherSentences } from './together.ts';
import { VOCABULARY } from './vocabulary.ts';
import { WORD_FORMS } from './word-forms.ts';

const frenchOf = (region: Region): Language => ({
  tag: region.tag,
  names: namesIn(region),
  says: {
    ...gameSentences(region),
    ...boardSentences(region),
    ...dialogueSentences(region),
    ...helpSentences(region),
    ...recordSentences(region),
    ...PROGRESS_SENTENCES,
    ...reminderSentences(region),
    ...dailySentences(region),
    ...togetherSentences(region),
    ...PARTY_SENTENCES,
    ...LEARNING_SENTENCES,
    ...API_SENTENCES,
  },
  writing: { cut: afterApostrophes },
  lexicon: LEXICON,
  wordForms: WORD_FORMS,
  vocabulary: { ...VOCABULARY, times: timeWordsIn(region) },
  examples: EXAMPLES,
  device: DEVICE_WORDS,
  listing: LISTING,
});

export const EUROPEAN_FRENCH: Language = frenchOf(FRANCE);
export const CANADIAN_FRENCH: Language = frenchOf(CANADA);
