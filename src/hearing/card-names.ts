/** A card by its name. Words are read before the game is loaded, so every theme is looked in. */

import { ACTIVE_THEMES } from '../engine/game/themes.ts';
import type { CardName } from './carried.ts';
import type { Ear } from './ear.ts';
import { termIn } from './finders.ts';
import { TERMS } from './terms.ts';

/** Null for words that are no card's name. */
export function cardNamed(text: string, ear: Ear): CardName | null {
  const id = termIn('CARD', text, ear);
  const name =
    id &&
    TERMS.CARD(ear)
      .find((term) => term.id === id)
      ?.phrases[0]?.toLowerCase();
  if (!name) return null;
  const found = ACTIVE_THEMES.flatMap(({ id: theme }) => {
    const { cards, partners = [] } = ear.names.themes[theme];
    const at = [...cards, ...partners].findIndex((one) => one.toLowerCase() === name);
    return at < 0 ? [] : [[theme, (at % cards.length) + 1]];
  });
  return Object.fromEntries(found);
}
