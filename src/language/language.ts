/** All that a language supplies. A language holds words and grammar; what to say, and when, is `conversation/`. */

import type { Ear } from '../hearing/ear.ts';
import type { DeviceWords } from './device-words.ts';
import type { Names } from './names.ts';
import type { ApiSentences } from './sentences/api.ts';
import type { BoardSentences } from './sentences/board.ts';
import type { DailySentences } from './sentences/daily.ts';
import type { DialogueSentences } from './sentences/dialogue.ts';
import type { GameSentences } from './sentences/game.ts';
import type { HelpSentences } from './sentences/help.ts';
import type { LearningSentences } from './sentences/learning.ts';
import type { PartySentences } from './sentences/party.ts';
import type { ProgressSentences } from './sentences/progress.ts';
import type { RecordSentences } from './sentences/records.ts';
import type { ReminderSentences } from './sentences/reminders.ts';
import type { TogetherSentences } from './sentences/together.ts';

export type Sentences = GameSentences &
  BoardSentences &
  DialogueSentences &
  HelpSentences &
  RecordSentences &
  ProgressSentences &
  ReminderSentences &
  DailySentences &
  TogetherSentences &
  PartySentences &
  LearningSentences &
  ApiSentences;

/** How the premium themes are offered in a locale's store. */
export type PremiumOffer = 'subscription' | 'free' | 'none';

/** The skill's page in the store, and its product's. */
export interface Listing {
  readonly name: string;
  readonly summary: string;
  readonly description: (offer: PremiumOffer) => string;
  /** Three. The model lists the request in each word for word. */
  readonly examplePhrases: readonly string[];
  readonly keywords: readonly string[];
  readonly product: {
    readonly name: string;
    readonly summary: string;
    readonly description: string;
    readonly examplePhrases: readonly string[];
    readonly keywords: readonly string[];
    readonly purchasePrompt: string;
    readonly boughtCard: string;
  };
}

export interface Language extends Ear {
  readonly names: Names;
  readonly says: Sentences;
  readonly listing: Listing;
  readonly device: DeviceWords;
  /** "3." is how it writes "third", so a voice has to be told that a number which ends a sentence is not that. */
  readonly hasDottedOrdinals?: boolean;
}
