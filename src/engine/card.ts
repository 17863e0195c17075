/** A card's place in its theme, from 1. It is permanent: saved games hold nothing else about a card. */
export type CardId = number;
export type ThemeId = string;

export interface Card {
  readonly id: CardId;
  readonly name: string;
  readonly emoji?: string;
  /** No longer dealt, but kept so that saved games still open. */
  readonly retired?: true;
}

export interface Theme {
  readonly id: ThemeId;
  readonly name: string;
  /** What else players call it, in lower case. */
  readonly aliases: readonly string[];
  readonly description: string;
  readonly premium: boolean;
  readonly active: boolean;
  readonly cards: readonly Card[];
}
