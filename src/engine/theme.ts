import type { Card, CardId, Theme, ThemeId } from './card.ts';
import { required } from './invariant.ts';
import { THEMES } from './themes/index.ts';

export const ACTIVE_THEMES: readonly Theme[] = THEMES.filter((theme) => theme.active);
export const FREE_THEMES: readonly Theme[] = ACTIVE_THEMES.filter((theme) => !theme.premium);
export const PREMIUM_THEMES: readonly Theme[] = ACTIVE_THEMES.filter((theme) => theme.premium);

export function themeById(id: ThemeId): Theme {
  const theme = THEMES.find((candidate) => candidate.id === id);
  return required(theme, 'theme');
}

export function cardById(theme: ThemeId, id: CardId): Card {
  return required(themeById(theme).cards[id - 1], 'card');
}

/** The active theme that a phrase names, such as "the flower one". */
export function parseTheme(phrase: string): Theme | null {
  const words = ` ${phrase.toLowerCase().replace(/[^a-z]+/g, ' ')} `;
  const isNamed = (theme: Theme): boolean =>
    [theme.name.toLowerCase(), ...theme.aliases].some((name) => words.includes(` ${name} `));
  return ACTIVE_THEMES.find(isNamed) ?? null;
}
