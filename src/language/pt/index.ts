/** Brazilian Portuguese. What a player can say stands between “ and ” in every sentence, so that a test can try it. */

import type { Language } from '../language.ts';
import { API_SENTENCES } from './api.ts';
import { BOARD_SENTENCES } from './board.ts';
import { DAILY_SENTENCES } from './daily.ts';
import { DEVICE_WORDS } from './device.ts';
import { DIALOGUE_SENTENCES } from './dialogue.ts';
import { EXAMPLES } from './examples/index.ts';
import { GAME_SENTENCES } from './game.ts';
import { HELP_SENTENCES } from './help.ts';
import { LEARNING_SENTENCES } from './learning.ts';
import { LEXICON } from './lexicon.ts';
import { LISTING } from './listing.ts';
import { NAMES } from './names.ts';
import { PARTY_SENTENCES } from './party.ts';
import { PROGRESS_SENTENCES } from './progress.ts';
import { RECORD_SENTENCES } from './records.ts';
import { REMINDER_SENTENCES } from './reminders.ts';
import { TOGETHER_SENTENCES } from './together.ts';
import { VOCABULARY } from './vocabulary.ts';
import { WORD_FORMS } from './word-forms.ts';

export const PORTUGUESE: Language = {
  tag: 'pt',
  names: NAMES,
  says: {
    ...GAME_SENTENCES,
    ...BOARD_SENTENCES,
    ...DIALOGUE_SENTENCES,
    ...HELP_SENTENCES,
    ...RECORD_SENTENCES,
    ...PROGRESS_SENTENCES,
    ...REMINDER_SENTENCES,
    ...DAILY_SENTENCES,
    ...TOGETHER_SENTENCES,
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
  listing: LISTING,
};
