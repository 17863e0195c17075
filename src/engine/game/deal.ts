import { type Random, shuffle } from '../random.ts';
import type { Layout } from './board.ts';
import { groupCount } from './board.ts';
import type { CardId, Theme } from './themes.ts';

/** Gives a board's cards, row by row. A test can hand in its own. */
export type Dealer = (theme: Theme, layout: Layout) => readonly CardId[];

export function shuffledDealer(random: Random): Dealer {
  return (theme, layout) => shuffle(groupsFrom(shuffle(deckOf(theme), random), layout), random);
}

/** Each group's cards follow one another: A1 with B1, C1 with D1, and so on. */
export const orderedDealer: Dealer = (theme, layout) => groupsFrom(deckOf(theme), layout);

function deckOf(theme: Theme): CardId[] {
  return theme.cards.filter((card) => !card.retired).map((card) => card.id);
}

function groupsFrom(deck: readonly CardId[], layout: Layout): CardId[] {
  const groups = groupCount(layout);
  if (deck.length < groups)
    throw new Error(`The board needs ${groups} different cards and the theme has ${deck.length}`);
  return deck.slice(0, groups).flatMap((card) => Array<CardId>(layout.groupSize).fill(card));
}
