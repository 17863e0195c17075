import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { manifestFor } from '../../infra/manifest.ts';
import { EACH_LANGUAGE, LANGUAGES } from '../../infra/models.ts';
import { missingForProduct, productDefinition } from '../../infra/product.ts';
import { testingInstructions } from '../../src/language/en/listing.ts';
import { hasPurchasing, LOCALES, nearestLocale, storeOf } from '../../src/language/locales.ts';
import { conversation } from '../support/conversation.ts';
import { PUBLISHER, schemaErrors } from './amazon-schema.ts';

const built = (path) => readFileSync(join('dist/skill-package', path));
const FIRST = { subscriptions: ['SKILL_DISABLED'], parameters: {} };
const SELLING = { ...FIRST, endpoint: 'arn:aws:lambda:us-east-1:111122223333:function:skill', productId: 'product' };
const MANIFEST = 'v1.skill.Manifest.SkillManifestEnvelope';

it.each(EACH_LANGUAGE)("the model of $tag meets Amazon's schema", ({ tag }) => {
  const locale = nearestLocale(tag);
  const model = JSON.parse(built(`interactionModels/custom/${locale}.json`));
  expect(schemaErrors('v1.skill.interactionModel.InteractionModelData', model)).toEqual([]);
});

it("the manifest meets Amazon's schema, before and after a deploy", () => {
  const manifests = [JSON.parse(built('skill.json')), manifestFor(PUBLISHER, FIRST), manifestFor(PUBLISHER, SELLING)];
  expect(manifests.flatMap((manifest) => schemaErrors(MANIFEST, manifest))).toEqual([]);
  expect(schemaErrors(MANIFEST, { manifest: { publishingInformation: { locals: {} } } })).not.toEqual([]);
});

it("the product meets Amazon's schema", () => {
  expect(schemaErrors('v1.isp.InSkillProductDefinition', productDefinition(PUBLISHER, '2027-01-01T00:00:00Z'))).toEqual(
    [],
  );
});

it('the product is priced in every store that has a price, and needs one', () => {
  const subscription = {
    ...PUBLISHER.subscription,
    monthlyPriceCad: 1.49,
    monthlyPriceEur: 1.29,
    monthlyPriceJpy: 150,
  };
  const product = productDefinition({ ...PUBLISHER, subscription }, '2027-01-01T00:00:00Z');
  const { locales, pricing, distributionCountries } = product.publishingInformation;
  expect(Object.keys(locales)).toEqual(LOCALES.filter((locale) => hasPurchasing(locale)));
  expect(pricing['amazon.ca'].defaultPriceListing).toEqual({ price: 1.49, currency: 'CAD' });
  expect(new Set(Object.keys(pricing))).toEqual(new Set(LOCALES.flatMap((locale) => storeOf(locale) ?? [])));
  const ownCountries = Object.keys(locales).map((locale) => locale.slice(-2));
  expect(distributionCountries).toEqual(expect.arrayContaining([...ownCountries, 'AT', 'IE', 'NL']));
  // Amazon sells in Canadian dollars, which its published schema lacks.
  expect(schemaErrors('v1.isp.InSkillProductDefinition', product)).toEqual([
    expect.stringMatching(/amazon.ca\/defaultPriceListing\/currency/),
  ]);

  const unpriced = { ...PUBLISHER.subscription, monthlyPriceUsd: null, monthlyPriceGbp: null };
  expect(missingForProduct({ ...PUBLISHER, subscription: unpriced })).toEqual([expect.stringContaining('price')]);
});

it("the manifest asks who is speaking, and gives each language's privacy policy, or else the common one", () => {
  const policiesOf = ({ privacyAndCompliance }) => privacyAndCompliance.locales['en-GB'].privacyPolicyUrl;
  const translated = { ...PUBLISHER, translatedPrivacyPolicyUrls: { en: 'https://example.com/en' } };
  const { manifest } = manifestFor(PUBLISHER, FIRST);
  expect(manifest.permissions).toEqual([
    { name: 'alexa::person_id:read' },
    { name: 'alexa::alerts:reminders:skill:readwrite' },
  ]);
  expect(
    [manifest, manifestFor(translated, FIRST).manifest, productDefinition(translated, '')].map(policiesOf),
  ).toEqual([PUBLISHER.privacyPolicyUrl, 'https://example.com/en', 'https://example.com/en']);
});

it.each(LOCALES)("the %s listing is within the store's limits, and not directed at children", (locale) => {
  const { summary, description, keywords, examplePhrases } = LANGUAGES[locale].listing;
  expect(examplePhrases).toHaveLength(3);
  expect(summary.length).toBeLessThanOrEqual(160);
  expect(keywords.length).toBeLessThanOrEqual(30);
  for (const text of ['subscription', 'free', 'none'].map(description)) {
    expect(text.length).toBeLessThanOrEqual(4000);
    expect(`${summary} ${text} ${keywords}`).not.toMatch(
      /\b(kids?|child|kinder|niñ[oa]s|enfants|bambini|crianças)|子供|子ども|キッズ|बच्चों/i,
    );
  }
});

it('the testing instructions work for a reviewer who declines the first offer', async () => {
  const player = await conversation();
  await player.say('open flip match', 'no');
  const steps = testingInstructions(false)
    .split('\n')[1]
    .matchAll(/"(.+?)"/g);
  const before = player.logs.length;
  for (const [, phrase] of steps) await player.say(phrase);
  expect(player.logs.slice(before).map(({ outcome }) => outcome)).toEqual(Array(6).fill('answered'));
});

it('the store mentions the subscription only where it is sold', () => {
  const mentioning = (state) => {
    const { locales } = manifestFor(PUBLISHER, state).manifest.publishingInformation;
    return LOCALES.filter((locale) => locales[locale].description.includes(LANGUAGES[locale].listing.product.name));
  };
  const free = { ...SELLING, parameters: { AllThemesFree: 'true' } };
  expect([FIRST, SELLING, free].map(mentioning)).toEqual([[], LOCALES.filter((locale) => /US|GB/.test(locale)), []]);
});

it('the icons are in the package, at their sizes', () => {
  const { smallIconUri, largeIconUri } = JSON.parse(built('skill.json')).manifest.publishingInformation.locales[
    'en-IN'
  ];
  const icons = [smallIconUri, largeIconUri].map((uri) => PNG.sync.read(built(uri.replace('file://', ''))));
  expect(icons.map(({ width, height }) => [width, height])).toEqual([
    [108, 108],
    [512, 512],
  ]);
});
