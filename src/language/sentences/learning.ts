/** The sentences for those who learn the cards: by hearing them first, or as words of another language. */

import type { Words } from '../speech.ts';

export interface LearningSentences {
  readonly reading: {
    /** Before every card of the board is read out. */
    readonly opening: Words;
    /** Before the latest cards that were shown, in answer to "what have I heard". */
    readonly heardSoFar: Words;
  };
}
