import { REMINDER_PERMISSION } from '../src/alexa/reminders.ts';
import { testingInstructions } from '../src/language/en/listing.ts';
import type { Listing, PremiumOffer } from '../src/language/language.ts';
import { LOCALES, type Locale } from '../src/language/locales.ts';
import type { DeployState } from './ask-state.ts';
import { ICON_SIZES, iconPath } from './icon.ts';
import { LANGUAGES } from './models.ts';
import { productLocales } from './product.ts';
import { type Publisher, privacyPolicyIn } from './publisher.ts';

const forLocales = (entry: (locale: Locale) => object): object =>
  Object.fromEntries(LOCALES.map((locale) => [locale, entry(locale)]));

/**
 * The first package is imported before the stack exists, so it names no endpoint and the CLI adds one afterwards.
 * Later ones must name it, or a stack that then failed would leave the skill without.
 */
export function manifestFor(publisher: Publisher, state: DeployState): object {
  const isFree = state.parameters.AllThemesFree === 'true';
  const isSold = !isFree && state.productId !== undefined;
  const offerIn = (locale: Locale): PremiumOffer =>
    isFree ? 'free' : isSold && productLocales(publisher).includes(locale) ? 'subscription' : 'none';
  const endpoint = state.endpoint ? { uri: state.endpoint } : undefined;
  return {
    manifest: {
      manifestVersion: '1.0',
      apis: { custom: { endpoint } },
      events: endpoint && { endpoint, subscriptions: state.subscriptions.map((eventName) => ({ eventName })) },
      // To tell a household's voices apart, and to set the daily reminder.
      permissions: [{ name: 'alexa::person_id:read' }, { name: REMINDER_PERMISSION }],
      publishingInformation: {
        category: 'GAMES',
        isAvailableWorldwide: true,
        distributionMode: 'PUBLIC',
        distributionCountries: [],
        testingInstructions: testingInstructions(isSold),
        locales: forLocales((locale) => ({
          ...storeText(LANGUAGES[locale].listing, offerIn(locale)),
          smallIconUri: `file://${iconPath(ICON_SIZES.small)}`,
          largeIconUri: `file://${iconPath(ICON_SIZES.large)}`,
        })),
      },
      privacyAndCompliance: {
        allowsPurchases: state.productId !== undefined,
        // A household's first names are stored.
        usesPersonalInfo: true,
        isChildDirected: false,
        isExportCompliant: true,
        containsAds: false,
        locales: forLocales((locale) => ({
          privacyPolicyUrl: privacyPolicyIn(locale, publisher) || undefined,
          termsOfUseUrl: publisher.termsOfUseUrl || undefined,
        })),
      },
    },
  };
}

function storeText({ name, summary, description, examplePhrases, keywords }: Listing, offer: PremiumOffer): object {
  return { name, summary, description: description(offer), examplePhrases, keywords };
}
