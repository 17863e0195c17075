import { describe, expect, it } from 'vitest';
import { EACH_LANGUAGE, staleModels } from '../../infra/models.ts';
import { INTENT_HANDLERS } from '../../src/alexa/intents.ts';
import { createMatcher } from '../../src/cli/simulator/matcher.ts';
import { keyOf } from '../../src/cli/simulator/spoken-words.ts';
import { hearMove } from '../../src/hearing/cells/move.ts';
import { strengthOf } from '../../src/hearing/cells/target.ts';
import { fitsOf } from '../../src/hearing/exact.ts';
import { examplesOf, PHRASINGS } from '../../src/hearing/examples.ts';
import { expand } from '../../src/hearing/patterns.ts';
import { TERMS } from '../../src/hearing/terms.ts';
import { utteranceOf } from '../../src/hearing/utterance.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { DEFAULT_LOCALE, LOCALES } from '../../src/language/locales.ts';
import { depth, everyNth } from '../support/depth.ts';
import { modelOf } from '../support/models.ts';

/** Amazon's limits, less room for half as much again. */
const ROOM = 1.5;
const LIMITS = { bytes: 1_500_000 / ROOM, intentsAndTypes: 350 / ROOM, values: 50_000 / ROOM, characters: 140 };

const repeatedIn = (list) => {
  const seen = new Set();
  return list.filter((one) => seen.has(one) || !seen.add(one));
};
const phrasesOf = ({ name }) => [name.value, ...name.synonyms];

it('the models are up to date (if not: npm run models)', () => {
  expect(staleModels(depth([DEFAULT_LOCALE], LOCALES))).toEqual([]);
});

describe.each(EACH_LANGUAGE)('the model of $tag', (language) => {
  const model = modelOf(language);
  const [flip, ...others] = model.intents;
  const values = model.types.flatMap((type) => type.values.flatMap(phrasesOf));
  // Everyday talk may repeat a request, which makes that a guess.
  const examples = [...PHRASINGS.keys()]
    .filter((phrasing) => phrasing !== 'unknown')
    .flatMap((phrasing) =>
      [...new Set(examplesOf(phrasing, language.examples).flatMap(expand))]
        .filter((text) => !text.includes('{'))
        .map((text) => ({ phrasing, text })),
    );

  it('has a handler for every intent, and an intent for every handler', () => {
    const everywhere = (names) => names.filter((name) => name !== 'AMAZON.MoreIntent').sort();
    expect(everywhere(model.intents.map(({ name }) => name))).toEqual(everywhere([...INTENT_HANDLERS.keys()]));
    expect(model.intents.some(({ name }) => name === 'AMAZON.MoreIntent')).toBe(language.tag.startsWith('en'));
  });

  it('has no sample that would arrive without its words', () => {
    for (const { name, samples, slots } of others)
      expect(samples, name).toEqual(name.startsWith('AMAZON.') ? [] : [`{${slots[0].name}}`]);
  });

  it("writes the samples of a flip in Amazon's characters", () => {
    expect(flip.samples.filter((sample) => !/^((\p{L}[\p{L}\p{M}'.-]*|\{\w+\})( |$))+$/u.test(sample))).toEqual([]);
  });

  it("is inside Amazon's limits, with room to grow", () => {
    expect(Buffer.byteLength(JSON.stringify(model))).toBeLessThan(LIMITS.bytes);
    expect(model.intents.length + model.types.length).toBeLessThan(LIMITS.intentsAndTypes);
    expect(values.length).toBeLessThan(LIMITS.values);
    expect(values.filter(({ length }) => length > LIMITS.characters)).toEqual([]);
  });

  it('has no value twice in any letter case, and none with the wake word', () => {
    expect(repeatedIn(values.map((value) => value.toLowerCase()))).toEqual([]);
    expect(values.filter((value) => /\b(alexa|ziggy)\b/i.test(value))).toEqual([]);
  });

  it('has no phrase in two intents', () => {
    const match = createMatcher({ ...model, intents: [flip] }, {});
    const phrases = model.types.slice(1).flatMap((type) => type.values.flatMap(phrasesOf));
    expect(everyNth(25, phrases).filter((phrase) => match(phrase))).toEqual([]);
    expect(repeatedIn(examples.map(({ text }) => keyOf(text)))).toEqual([]);
  });

  it('lists every phrase that is quoted', () => {
    const match = createMatcher(model, language.examples.builtIn);
    expect(language.examples.quoted.filter((phrase) => !match(phrase))).toEqual([]);
  });

  it("reads each example's own words as its phrasing, and none as a sure move", () => {
    const isMisread = ({ phrasing, text }) => {
      const move = hearMove(text, language);
      const isMove = move !== null && strengthOf(move.target) === 'sure';
      return isMove || fitsOf(utteranceOf(text, language), language)[0]?.phrasing !== phrasing;
    };
    expect(everyNth(25, examples).filter(isMisread)).toEqual([]);
  });

  it('lists only forms of a cell that are read as that cell, and only places that are read as moves', () => {
    const forms = model.types[0].values.flatMap((value) => phrasesOf(value).map((form) => [form, value.id]));
    expect(forms.filter(([form, id]) => hearMove(form, language)?.target.options?.join() !== id)).toEqual([]);
    const isMove = (place) => strengthOf(hearMove(place, language)?.target ?? { kind: 'nothing' }) !== 'faint';
    expect(TERMS.PLACE(language).filter(({ phrases }) => !phrases.every(isMove))).toEqual([]);
  });
});

const match = createMatcher(modelOf(ENGLISH), ENGLISH.examples.builtIn);

it.each([
  ['start a hard game with flowers', 'StartIntent'],
  ['keep it simple', 'SettingIntent'],
  ['alpha one', 'FlipIntent'],
  ['flip A1 and B1', 'FlipIntent'],
  ['top left', 'MoveIntent'],
  ['give up', 'PlayIntent'],
  ['join club 1 2 3 4 5 6 7 8', 'ClubIntent'],
  ['stop', 'AMAZON.StopIntent'],
  ['flip bee three', undefined],
  ['this is Zbigniew', undefined],
])('matches "%s" word for word with %s', (phrase, name) => {
  expect(match(phrase)?.intent.name).toBe(name);
});
