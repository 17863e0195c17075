import type { ThemeId } from '../engine/game/themes.ts';
import { WORD_THEMES, WORDS_FROM_A_THEME } from '../engine/game/words.ts';
import type { Names, ThemeNames } from './names.ts';

interface WrittenWords extends Pick<ThemeNames, 'name' | 'aliases' | 'description'> {
  /** The cards of `WORD_THEMES` that were chosen anew, and so do not translate the English card: "foal" for "horse". */
  readonly standIns: readonly string[];
}

type Written = Record<Exclude<ThemeId, 'words'>, ThemeNames> & { readonly words: WrittenWords };

/** The Words theme has no cards of its own to name: they are those of other themes. */
export function withWordCards({ words: { standIns, ...words }, ...themes }: Written): Names['themes'] {
  const cards = WORD_THEMES.flatMap((id) => themes[id].cards.slice(0, WORDS_FROM_A_THEME));
  return { ...themes, words: { ...words, cards, untaught: standIns.map((name) => cards.indexOf(name) + 1) } };
}
