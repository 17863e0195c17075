import type { CardId, Face, ThemeId } from '../engine/game/themes.ts';
import { THEME_IDS } from '../engine/game/themes.ts';
import type { LanguageId } from '../engine/game/words.ts';
import { required } from '../engine/invariant.ts';
import type { DisplayName } from '../engine/player/account.ts';
import type { AchievementKey } from '../engine/player/achievement-catalogue.ts';
import type { Words } from './speech.ts';

export interface ThemeNames {
  readonly name: string;
  /** What else players call it, in lower case. */
  readonly aliases: readonly string[];
  readonly description: string;
  /** In the order of their ids. */
  readonly cards: readonly string[];
  /** Where the two cards of a pair differ: the second of each, in the same order. */
  readonly partners?: readonly string[];
  /** Of Words: the cards whose names are no translation of the other languages'. */
  readonly untaught?: readonly CardId[];
  /** In a game of Words: which of the two is not in the listener's language. */
  readonly foreign?: { readonly face: Face; readonly language: LanguageId };
}

/** The words for what the engine knows only by id. */
export interface Names {
  readonly language: LanguageId;
  /** As each stands inside a sentence. */
  readonly languages: Readonly<Record<LanguageId, string>>;
  readonly themes: Readonly<Record<ThemeId, ThemeNames>>;
  readonly achievements: Readonly<Record<AchievementKey, { readonly name: string; readonly description: string }>>;
  readonly player: (name: DisplayName) => string;
}

/** A language's themes, for a region that calls some cards otherwise. */
export function withCardsRenamed(written: Names['themes'], renamed: ReadonlyMap<string, string>): Names['themes'] {
  const local = (cards: readonly string[]): string[] => cards.map((card) => renamed.get(card) ?? card);
  const themes = { ...written };
  for (const id of THEME_IDS) {
    const { cards, partners } = themes[id];
    themes[id] = { ...themes[id], cards: local(cards), partners: partners && local(partners) };
  }
  return themes;
}

export function cardName({ themes }: Names, theme: ThemeId, card: CardId, face: Face = 0): string {
  const { cards, partners = cards } = themes[theme];
  return required((face === 0 ? cards : partners)[card - 1], 'card name');
}

/** A card's name as it is said: a foreign word is spoken as its own language. */
export function spokenName(names: Names, theme: ThemeId, card: CardId, face: Face = 0): Words {
  const name = cardName(names, theme, card, face);
  const { foreign } = names.themes[theme];
  return foreign?.face === face ? [{ language: foreign.language, name }] : name;
}

/** A pair's one name, or both of its partners. A foreign word comes second. */
export function faceNames(names: Names, theme: ThemeId, card: CardId): Words[] {
  const both = [...new Set([spokenName(names, theme, card, 0), spokenName(names, theme, card, 1)])];
  return names.themes[theme].foreign?.face === 0 ? both.reverse() : both;
}
