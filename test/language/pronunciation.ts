import { LOCALES, languageCodeOf } from '../../src/language/locales.ts';

const codes = [...new Set(LOCALES.map(languageCodeOf))];

/**
 * From each language's folder here: how two phrases are compared, what the column letters are called, known collisions
 * that prove the comparison, everyday words of the game beside its orders, and cards that are kept although they are
 * close to one.
 */
export const PRONUNCIATIONS = Object.fromEntries(
  await Promise.all(
    codes.map(async (code) => [code, (await import(/* @vite-ignore */ `./${code}/pronunciation.ts`)).PRONUNCIATION]),
  ),
);
