/** The Words theme, in which a card pairs with its name in another language. */

/** Accounts store them by place, so a new one goes last. */
export const LANGUAGE_IDS = ['en', 'de', 'es', 'fr', 'it', 'pt', 'ja', 'hi'] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

/** Its cards are the first so many of each of these themes in turn, which makes their ids permanent too. */
export const WORD_THEMES = ['animals', 'flowers', 'food', 'transport'] as const;
export const WORDS_FROM_A_THEME = 32;

/** As the game was dealt: a pair's first face is in the player's own language, and its second in the foreign one. */
export interface WordLanguages {
  readonly home: LanguageId;
  readonly foreign: LanguageId;
}

/** The cards whose two names can be told apart. The engine knows no names, so the way in works them out. */
export interface WordDeck {
  readonly languages: WordLanguages;
  readonly cards: readonly number[];
}

/** For someone who goes on with the game in the very language that it teaches, the two sides swap. */
export const languageLearnt = ({ home, foreign }: WordLanguages, listener: LanguageId): LanguageId =>
  listener === foreign ? home : foreign;
