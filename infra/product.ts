import { PRODUCT_REFERENCE } from '../src/alexa/locales.ts';
import { PREMIUM_THEMES } from '../src/engine/theme.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from '../src/wording/shop.ts';
import { toText } from '../src/wording/speech.ts';
import { PUBLISHER_FILE, type Publisher } from './publisher.ts';
import { testingInstructions } from './store-text.ts';

// Amazon also sells in Canada, but its published schema has no Canadian dollars, so that store is added in the console.
export const PRODUCT_LOCALES: readonly string[] = ['en-US', 'en-GB'];

export function missingForProduct({ privacyPolicyUrl, subscription }: Publisher): string[] {
  const values = Object.entries({ privacyPolicyUrl, ...subscription });
  return values.filter(([, value]) => !value).map(([name]) => `${name}, in ${PUBLISHER_FILE}`);
}

export function productDefinition({ privacyPolicyUrl, subscription }: Publisher, releaseDate: string): object {
  const themes = toText(PREMIUM_THEME_NAMES);
  const listing = {
    name: PRODUCT_NAME,
    summary: `${PREMIUM_THEMES.length} more themes for Flip Match.`,
    description: `Play Flip Match with ${themes}.`,
    smallIconUri: subscription.smallIconUrl,
    largeIconUri: subscription.largeIconUrl,
    examplePhrases: ['Alexa, ask Flip Match to buy the theme pass'],
    keywords: ['themes', 'memory', 'cards'],
    customProductPrompts: {
      purchasePromptDescription: `The ${PRODUCT_NAME} adds ${themes}.`,
      boughtCardDescription: `You can now play Flip Match with ${themes}.`,
    },
  };
  return {
    version: '1.0',
    type: 'SUBSCRIPTION',
    referenceName: PRODUCT_REFERENCE,
    purchasableState: 'PURCHASABLE',
    subscriptionInformation: { subscriptionPaymentFrequency: 'MONTHLY', subscriptionTrialPeriodDays: 0 },
    publishingInformation: {
      locales: Object.fromEntries(PRODUCT_LOCALES.map((locale) => [locale, listing])),
      distributionCountries: ['US', 'GB'],
      pricing: {
        'amazon.com': { releaseDate, defaultPriceListing: { price: subscription.monthlyPriceUsd, currency: 'USD' } },
        'amazon.co.uk': { releaseDate, defaultPriceListing: { price: subscription.monthlyPriceGbp, currency: 'GBP' } },
      },
      taxInformation: { category: 'SOFTWARE' },
    },
    privacyAndCompliance: {
      locales: Object.fromEntries(PRODUCT_LOCALES.map((locale) => [locale, { privacyPolicyUrl }])),
    },
    testingInstructions: testingInstructions(true),
  };
}
