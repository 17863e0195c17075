import { existsSync, readFileSync } from 'node:fs';
import { buildLanguageModel } from '../src/alexa/interaction-model.ts';
import type { Language } from '../src/language/language.ts';
import { LOCALES, type Locale, loadLanguage } from '../src/language/locales.ts';
import { cached } from './language-cache.ts';

export const modelPath = (locale: Locale): string => `models/${locale}.json`;

/** An intent or a type to a line, so that the generated files stay small beside their source. */
function modelText(language: Language): string {
  const { intents, types, ...rest } = buildLanguageModel(language);
  const lines = (items: readonly object[]): string => `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  const model = `${JSON.stringify(rest).slice(0, -1)},"intents":${lines(intents)},"types":${lines(types)}}`;
  return `{"interactionModel":{"languageModel":${model}}}\n`;
}

export const modelFileText = (language: Language): string => cached('model', language.tag, () => modelText(language));

/** Every locale's language, for the build. */
export const LANGUAGES = Object.fromEntries(
  await Promise.all(LOCALES.map(async (locale) => [locale, await loadLanguage(locale)])),
) as Record<Locale, Language>;

/** Each once, however many locales speak it. */
export const EACH_LANGUAGE: readonly Language[] = [...new Set(Object.values(LANGUAGES))];

export function staleModels(locales = LOCALES): Locale[] {
  const saved = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : '');
  return locales.filter((locale) => saved(modelPath(locale)) !== modelFileText(LANGUAGES[locale]));
}
