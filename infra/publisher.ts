import * as z from 'zod/mini';
import { readJsonFile } from '../src/cli/json-file.ts';
import { LOCALES, type Locale, languageCodeOf } from '../src/language/locales.ts';

export const PUBLISHER_FILE = 'infra/publisher.json';

const url = z.string().check(z.regex(/^(https:\/\/\S+)?$/, { error: 'must be empty or begin with https://' }));
const isPrice = (amount: number): boolean => amount >= 0.99 && amount <= 99.99 && Number(amount.toFixed(2)) === amount;
const price = z.nullish(z.number().check(z.refine(isPrice, { error: 'must be from 0.99 to 99.99, in whole cents' })));
const isYen = (amount: number): boolean => Number.isInteger(amount) && amount >= 99 && amount <= 9999;
const yen = z.nullish(z.number().check(z.refine(isYen, { error: 'must be from 99 to 9999, in whole yen' })));
const prices = {
  monthlyPriceUsd: price,
  monthlyPriceGbp: price,
  monthlyPriceCad: price,
  monthlyPriceEur: price,
  monthlyPriceJpy: yen,
};

const PRICE_NAMES = {
  USD: 'monthlyPriceUsd',
  GBP: 'monthlyPriceGbp',
  CAD: 'monthlyPriceCad',
  EUR: 'monthlyPriceEur',
  JPY: 'monthlyPriceJpy',
} as const;

export type Currency = keyof typeof PRICE_NAMES;

const publisher = z.object({
  privacyPolicyUrl: url,
  translatedPrivacyPolicyUrls: z.optional(
    z.strictObject(Object.fromEntries(LOCALES.map((locale) => [languageCodeOf(locale), z.optional(url)]))),
  ),
  termsOfUseUrl: url,
  // Strict, because a misspelt price would quietly leave a country out.
  subscription: z.strictObject({ ...prices, smallIconUrl: url, largeIconUrl: url }),
});

/** The few values that only the publisher can give. A development deploy needs none of them. */
export type Publisher = z.infer<typeof publisher>;

export const readPublisher = (path = PUBLISHER_FILE): Publisher => readJsonFile(path, publisher);

export const priceIn = (currency: Currency, { subscription }: Publisher): number | null =>
  subscription[PRICE_NAMES[currency]] ?? null;

export const privacyPolicyIn = (locale: Locale, { privacyPolicyUrl, translatedPrivacyPolicyUrls }: Publisher): string =>
  translatedPrivacyPolicyUrls?.[languageCodeOf(locale)] || privacyPolicyUrl;
