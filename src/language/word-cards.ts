import type { ThemeId } from '../engine/game/themes.ts';
import { WORD_THEMES, WORDS_FROM_A_THEME } from '../engine/game/words.ts';
import type { Names, ThemeNames } from './names.ts';

type Written = Record<Exclude<ThemeId, 'words'>, ThemeNames> & { readonly words: Omit<ThemeNames, 'cards'> };

/** The Words theme has no cards of its own to name: they are those of other themes. */
export function withWordCards(themes: Written): Names['themes'] {
  const cards = WORD_THEMES.flatMap((id) => themes[id].cards.slice(0, WORDS_FROM_A_THEME));
  return { ...themes, words: { ...themes.words, cards } };
}
