/** The sentences for those who learn the cards: by hearing them first, or as words of another language. */

import type { Words } from '../speech.ts';

export interface LearningSentences {
  readonly reading: {
    /** Before every card of the board is read out. */
    readonly opening: Words;
    /** Before the latest cards that were shown, in answer to "what have I heard". */
    readonly heardSoFar: Words;
  };
  /** A `language` is its name, from `names.languages`. */
  readonly words: {
    /** The theme of a game, in place of its bare name: "Spanish words". */
    readonly theme: (language: string) => string;
    /** The languages that there are to learn, and how to ask for the `example`. */
    readonly languages: (languages: readonly string[], example: string) => Words;
    /** How many different words have been matched, in all games. */
    readonly learnt: (words: number, language: string) => Words;
  };
}
