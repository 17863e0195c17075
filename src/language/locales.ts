/** The one list of locales. What it imports on demand is a file of its own in the build, loaded when a request needs it. */

import type { Language } from './language.ts';
import type { Names } from './names.ts';

/** The stores in which Amazon sells in-skill products. */
export type Store = `amazon.${'com' | 'co.uk' | 'ca' | 'de' | 'es' | 'fr' | 'it' | 'co.jp'}`;

interface Files {
  readonly language: () => Promise<Language>;
  /** Its cards' names and nothing else, for a game in another language. */
  readonly themes: () => Promise<Names['themes']>;
}

interface LocaleRow extends Files {
  /** Where most of its players live, for one whose device does not say. */
  readonly timeZone: string;
  /** Where there is none, premium content must not even be mentioned. */
  readonly store?: Store;
  /** Other regions that it is the nearest for. Any that no row names get the first row of their language. */
  readonly neighbours?: readonly string[];
}

const ENGLISH: Files = {
  language: async () => (await import('./en/index.ts')).ENGLISH,
  themes: async () => (await import('./en/themes.ts')).THEME_NAMES,
};
const GERMAN: Files = {
  language: async () => (await import('./de/index.ts')).GERMAN,
  themes: async () => (await import('./de/themes.ts')).THEME_NAMES,
};
const SPANISH: Files = {
  language: async () => (await import('./es/index.ts')).EUROPEAN_SPANISH,
  themes: async () => (await import('./es/themes.ts')).THEME_NAMES,
};
const AMERICAN_SPANISH: Files = { ...SPANISH, language: async () => (await import('./es/index.ts')).AMERICAN_SPANISH };
const JAPANESE: Files = {
  language: async () => (await import('./ja/index.ts')).JAPANESE,
  themes: async () => (await import('./ja/themes.ts')).THEME_NAMES,
};
const FRENCH: Files = {
  language: async () => (await import('./fr/index.ts')).EUROPEAN_FRENCH,
  themes: async () => (await import('./fr/themes.ts')).THEME_NAMES,
};
const CANADIAN_FRENCH: Files = { ...FRENCH, language: async () => (await import('./fr/index.ts')).CANADIAN_FRENCH };
const HINDI: Files = {
  language: async () => (await import('./hi/index.ts')).HINDI,
  themes: async () => (await import('./hi/themes.ts')).THEME_NAMES,
};
const ITALIAN: Files = {
  language: async () => (await import('./it/index.ts')).ITALIAN,
  themes: async () => (await import('./it/themes.ts')).THEME_NAMES,
};
const PORTUGUESE: Files = {
  language: async () => (await import('./pt/index.ts')).PORTUGUESE,
  themes: async () => (await import('./pt/themes.ts')).THEME_NAMES,
};

const LATIN_AMERICA = '419 AR BO CL CO CR CU DO EC GT HN NI PA PE PY SV UY VE'.split(' ');

const TABLE = {
  'en-US': { ...ENGLISH, timeZone: 'America/Chicago', store: 'amazon.com' },
  'en-GB': { ...ENGLISH, timeZone: 'Europe/London', store: 'amazon.co.uk', neighbours: ['IE', 'ZA'] },
  'en-CA': { ...ENGLISH, timeZone: 'America/Toronto', store: 'amazon.ca' },
  'en-AU': { ...ENGLISH, timeZone: 'Australia/Sydney', neighbours: ['NZ'] },
  'en-IN': { ...ENGLISH, timeZone: 'Asia/Kolkata' },
  'de-DE': { ...GERMAN, timeZone: 'Europe/Berlin', store: 'amazon.de' },
  'es-ES': { ...SPANISH, timeZone: 'Europe/Madrid', store: 'amazon.es' },
  'es-MX': { ...AMERICAN_SPANISH, timeZone: 'America/Mexico_City', neighbours: LATIN_AMERICA },
  'es-US': { ...AMERICAN_SPANISH, timeZone: 'America/Chicago', store: 'amazon.com', neighbours: ['PR'] },
  'fr-FR': { ...FRENCH, timeZone: 'Europe/Paris', store: 'amazon.fr' },
  'fr-CA': { ...CANADIAN_FRENCH, timeZone: 'America/Toronto', store: 'amazon.ca' },
  'ja-JP': { ...JAPANESE, timeZone: 'Asia/Tokyo', store: 'amazon.co.jp' },
  'hi-IN': { ...HINDI, timeZone: 'Asia/Kolkata' },
  'it-IT': { ...ITALIAN, timeZone: 'Europe/Rome', store: 'amazon.it' },
  'pt-BR': { ...PORTUGUESE, timeZone: 'America/Sao_Paulo' },
} as const satisfies Record<string, LocaleRow>;

export type Locale = keyof typeof TABLE;

export const LOCALES = Object.keys(TABLE) as readonly Locale[];

export const DEFAULT_LOCALE: Locale = 'en-US';

const rowOf = (locale: Locale): LocaleRow => TABLE[locale];

/** The "de" of de-DE. */
export const languageCodeOf = (locale: Locale): string => locale.slice(0, 2);

export const storeOf = (locale: Locale): Store | undefined => rowOf(locale).store;

export const hasPurchasing = (locale = ''): boolean => LOCALES.some((one) => one === locale && storeOf(one));

/** Ours for a tag such as "de-AT", "es" or "EN_gb", if we have its language at all. */
export function nearestLocale(tag: string): Locale | undefined {
  const [language, ...subtags] = tag.trim().toUpperCase().split(/[-_]/);
  const kin = LOCALES.filter((locale) => locale.toUpperCase().startsWith(`${language}-`));
  const serves = (locale: Locale): boolean =>
    subtags.some((region) => locale.endsWith(`-${region}`) || rowOf(locale).neighbours?.includes(region));
  return kin.find(serves) ?? kin[0];
}

const nearestRow = (tag: string): LocaleRow => rowOf(nearestLocale(tag) ?? DEFAULT_LOCALE);

export const usualTimeZone = (tag = ''): string => nearestRow(tag).timeZone;

export const loadLanguage = (tag = ''): Promise<Language> => nearestRow(tag).language();

export const loadThemeNames = (tag: string): Promise<Names['themes']> => nearestRow(tag).themes();
