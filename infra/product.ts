import { PRODUCT_REFERENCE } from '../src/alexa/alexa-services.ts';
import { testingInstructions } from '../src/language/en/listing.ts';
import { LOCALES, type Locale, type Store, storeOf } from '../src/language/locales.ts';
import { LANGUAGES } from './models.ts';
import { type Currency, PUBLISHER_FILE, type Publisher, priceIn, privacyPolicyIn } from './publisher.ts';

/** A store serves more countries than its own, and the product must name each. */
const STORES: Readonly<Record<Store, { readonly currency: Currency; readonly countries: string }>> = {
  'amazon.com': { currency: 'USD', countries: 'US' },
  'amazon.co.uk': {
    currency: 'GBP',
    countries: 'GB IE BE BG CY CZ DK EE FI GG GI GR HR HU LT LV MT NL NO PL PT RO SE SI SK UA',
  },
  'amazon.ca': { currency: 'CAD', countries: 'CA' },
  'amazon.de': { currency: 'EUR', countries: 'DE AT LI LU' },
  'amazon.es': { currency: 'EUR', countries: 'ES' },
  'amazon.fr': { currency: 'EUR', countries: 'FR' },
  'amazon.it': { currency: 'EUR', countries: 'IT' },
  'amazon.co.jp': { currency: 'JPY', countries: 'JP' },
};

/** The product is sold wherever Amazon can sell it and the publisher has given a price. */
export const productLocales = (publisher: Publisher): Locale[] =>
  LOCALES.filter((locale) => {
    const store = storeOf(locale);
    return store && priceIn(STORES[store].currency, publisher);
  });

export function missingForProduct(publisher: Publisher): string[] {
  const { privacyPolicyUrl, subscription } = publisher;
  const { smallIconUrl, largeIconUrl } = subscription;
  const values = { privacyPolicyUrl, smallIconUrl, largeIconUrl, 'A monthly price': productLocales(publisher)[0] };
  return Object.entries(values).flatMap(([name, value]) => (value ? [] : `${name}, in ${PUBLISHER_FILE}`));
}

export function productDefinition(publisher: Publisher, releaseDate: string): object {
  const { subscription } = publisher;
  const locales = productLocales(publisher);
  const stores = [...new Set(locales.flatMap((locale) => storeOf(locale) ?? []))];
  const prices = stores.map((store) => {
    const { currency } = STORES[store];
    return [store, { releaseDate, defaultPriceListing: { price: priceIn(currency, publisher), currency } }];
  });
  const listingIn = (locale: Locale): object => {
    const { purchasePrompt, boughtCard, ...text } = LANGUAGES[locale].listing.product;
    return {
      ...text,
      smallIconUri: subscription.smallIconUrl,
      largeIconUri: subscription.largeIconUrl,
      customProductPrompts: { purchasePromptDescription: purchasePrompt, boughtCardDescription: boughtCard },
    };
  };
  return {
    version: '1.0',
    type: 'SUBSCRIPTION',
    referenceName: PRODUCT_REFERENCE,
    purchasableState: 'PURCHASABLE',
    subscriptionInformation: { subscriptionPaymentFrequency: 'MONTHLY', subscriptionTrialPeriodDays: 0 },
    publishingInformation: {
      locales: Object.fromEntries(locales.map((locale) => [locale, listingIn(locale)])),
      distributionCountries: stores.flatMap((store) => STORES[store].countries.split(' ')),
      pricing: Object.fromEntries(prices),
      taxInformation: { category: 'SOFTWARE' },
    },
    privacyAndCompliance: {
      locales: Object.fromEntries(
        locales.map((locale) => [locale, { privacyPolicyUrl: privacyPolicyIn(locale, publisher) }]),
      ),
    },
    testingInstructions: testingInstructions(true),
  };
}
