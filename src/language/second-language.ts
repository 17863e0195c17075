/** The other language of a game of Words: which there are, their names for the cards, and how they are spoken. */

import type { Command } from '../engine/commands.ts';
import type { GameView } from '../engine/game/game-view.ts';
import type { CardId } from '../engine/game/themes.ts';
import type { LanguageId, WordLanguages } from '../engine/game/words.ts';
import { LANGUAGE_IDS, languageLearnt } from '../engine/game/words.ts';
import { loadThemeNames } from './locales.ts';
import type { Names, ThemeNames } from './names.ts';
import { soundAlike } from './sound-alike.ts';

/** The locale of each language's names, and Amazon's voice for it where it lists one. */
export const VOICES: Readonly<Record<LanguageId, { readonly locale: string; readonly voice?: string }>> = {
  en: { locale: 'en-US', voice: 'Joanna' },
  de: { locale: 'de-DE', voice: 'Marlene' },
  es: { locale: 'es-ES', voice: 'Conchita' },
  fr: { locale: 'fr-FR', voice: 'Celine' },
  it: { locale: 'it-IT', voice: 'Carla' },
  pt: { locale: 'pt-BR' },
  ja: { locale: 'ja-JP', voice: 'Mizuki' },
  hi: { locale: 'hi-IN', voice: 'Aditi' },
};

export const languagesToLearn = ({ language }: Names): LanguageId[] => LANGUAGE_IDS.filter((id) => id !== language);

/** The listener's names, with the other side of a game of Words. Only that language's card names are loaded. */
export async function namesWith(names: Names, languages: WordLanguages | null | undefined): Promise<Names> {
  if (!languages) return names;
  const language = languageLearnt(languages, names.language);
  const own = names.themes.words;
  const { cards, untaught = [] } = (await loadThemeNames(language)).words;
  const both = { ...own, untaught: [...(own.untaught ?? []), ...untaught] };
  const words: ThemeNames =
    language === languages.foreign
      ? { ...both, partners: cards, foreign: { face: 1, language } }
      : { ...both, cards, partners: own.cards, foreign: { face: 0, language } };
  return { ...names, themes: { ...names.themes, words } };
}

/** Without those whose two names are no translation or sound alike, or that share a name with an earlier card. */
function cardsToLearn({ cards, partners = cards, untaught = [] }: ThemeNames): CardId[] {
  const taken = new Set<string>();
  return cards.flatMap((name, at) => {
    const both = [name, partners[at] ?? name].map((one) => one.toLowerCase());
    if (untaught.includes(at + 1) || soundAlike(name, partners[at] ?? name) || both.some((one) => taken.has(one)))
      return [];
    for (const one of both) taken.add(one);
    return [at + 1];
  });
}

/** The language that a start may need: the one named, or else the last game's, if that was of Words. */
function languageWanted(command: Command, names: Names, last: GameView | null): LanguageId | undefined {
  if (command.type !== 'start') return undefined;
  const { theme, language, again, resize } = command.request;
  if (theme !== 'words' && !(theme === undefined && (again || resize))) return undefined;
  const wanted = language === undefined && last?.languages ? languageLearnt(last.languages, names.language) : language;
  return languagesToLearn(names).find((id) => id === wanted);
}

interface WithWords {
  /** With its deck, if it may start a game of Words. */
  readonly command: Command;
  /** The names for the game that follows it, whether that is a new one or the last. */
  readonly namesFor: (game: GameView | null) => Names;
}

/** Loads what a command needs of a second language, which for nearly every command is nothing. */
export async function withWords(command: Command, names: Names, last: GameView | null): Promise<WithWords> {
  const before = await namesWith(names, last?.languages);
  const foreign = languageWanted(command, names, last);
  if (!foreign || command.type !== 'start') return { command, namesFor: () => before };
  const languages = { home: names.language, foreign };
  const dealt = await namesWith(names, languages);
  return {
    command: { ...command, words: { languages, cards: cardsToLearn(dealt.themes.words) } },
    namesFor: (game) => (game?.languages?.foreign === foreign ? dealt : before),
  };
}
