/** In every sentence, what a player can say stands between « and », so that a test can try it. */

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
import { listingIn } from './listing.ts';
import { namesIn } from './names.ts';
import { PARTY_SENTENCES } from './party.ts';
import { progressSentences } from './progress.ts';
import { recordSentences } from './records.ts';
import type { Region } from './regions.ts';
import { AMERICAS, SPAIN } from './regions.ts';
import { reminderSentences } from './reminders.ts';
import { togetherSentences } from './together.ts';
import { VOCABULARY } from './vocabulary.ts';
import { WORD_FORMS } from './word-forms.ts';

const spanishOf = (region: Region): Language => ({
  tag: region.tag,
  names: namesIn(region),
  says: {
    ...gameSentences(region),
    ...boardSentences(region),
    ...dialogueSentences(region),
    ...helpSentences(region),
    ...recordSentences(region),
    ...progressSentences(region),
    ...reminderSentences(region),
    ...dailySentences(region),
    ...togetherSentences(region),
    ...PARTY_SENTENCES,
    ...LEARNING_SENTENCES,
    ...API_SENTENCES,
  },
  writing: {},
  lexicon: LEXICON,
  wordForms: WORD_FORMS,
  vocabulary: VOCABULARY,
  examples: EXAMPLES,
  device: DEVICE_WORDS,
  listing: listingIn(region),
});

export const EUROPEAN_SPANISH: Language = spanishOf(SPAIN);
export const AMERICAN_SPANISH: Language = spanishOf(AMERICAS);
