/** Themes by name. It stands alone because the HTTP API needs it, and nothing else of hearing. */

import type { Theme, ThemeId } from '../engine/game/themes.ts';
import { ACTIVE_THEMES } from '../engine/game/themes.ts';
import type { ThemeWords } from './ear.ts';
import type { Writing } from './text.ts';
import { folded, tokensOf } from './text.ts';

/** The active theme that a phrase names, such as "the flower one". */
export function parseTheme(phrase: string, names: ThemeWords, writing: Writing = {}): ThemeId | null {
  const gap = writing.unspaced ? '' : ' ';
  const spaced = (text: string): string => gap + folded(tokensOf(text, writing).join(gap), writing) + gap;
  const isNamed = ({ id }: Theme): boolean =>
    [names[id].name, ...names[id].aliases].some((name) => spaced(phrase).includes(spaced(name)));
  return ACTIVE_THEMES.find(isNamed)?.id ?? null;
}
