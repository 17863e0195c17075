export const LOCALES = ['en-US', 'en-GB', 'en-CA', 'en-AU', 'en-IN'] as const;
export type Locale = (typeof LOCALES)[number];

/** Amazon sells in-skill products only here. Elsewhere premium content must not even be mentioned. */
const PURCHASING_LOCALES = ['en-US', 'en-GB', 'en-CA'] as const satisfies readonly Locale[];

export const hasPurchasing = (locale: string): boolean => PURCHASING_LOCALES.some((one) => one === locale);

/** The skill finds its subscription by this name, so it never needs the product's id. */
export const PRODUCT_REFERENCE = 'theme_pass';
