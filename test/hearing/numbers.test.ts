import { expect, it } from 'vitest';
import { digitsAt, numberAt } from '../../src/hearing/numbers.ts';
import { utteranceOf } from '../../src/hearing/utterance.ts';
import { GERMAN } from '../../src/language/de/index.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { EUROPEAN_SPANISH } from '../../src/language/es/index.ts';
import { inWords } from '../../src/language/es/numbers.ts';
import { hear } from './listener.ts';

const LANGUAGES = { en: ENGLISH, de: GERMAN, es: EUROPEAN_SPANISH };

/** Null unless every word was read. */
function whole(read, text, language) {
  const { words } = utteranceOf(text, language);
  const found = read(words, 0, language);
  return found?.end === words.length ? found.value : null;
}

it.each([
  ['en', 'twenty-four', '24'],
  ['en', 'a hundred and six', '106'],
  ['en', 'twelve hundred', '1200'],
  ['en', 'one thousand one hundred seventy', '1170'],
  ['en', 'forty thousand seven hundred and nineteen', '40719'],
  ['en', 'two hundred thousand', '200000'],
  ['en', 'twelve million three hundred forty five thousand six hundred seventy eight', '12345678'],
  ['en', '3 thousand', '3000'],
  ['en', 'for', null],
  ['en', 'twelve thirty', null],
  ['de', 'vierundzwanzig', '24'],
  ['de', 'vier und zwanzig', '24'],
  ['de', 'eintausendeinhundertsiebzig', '1170'],
  ['de', 'drei tausend vier hundert fünf und dreißig', '3435'],
  ['es', 'mil ciento setenta', '1170'],
  ['es', 'treinta y uno', '31'],
])('in %s, "%s" is the number %s', (tag, text, number) => {
  expect(whole(numberAt, text, LANGUAGES[tag])).toBe(number);
});

it('reads back every number that Spanish can say', () => {
  const numbers = Array.from({ length: 400 }, (_, at) => (at * at * 7) % 1_000_000);
  expect(numbers.filter((one) => whole(numberAt, inWords(one), EUROPEAN_SPANISH) !== String(one))).toEqual([]);
});

it.each([
  ['en', 'double one treble four oh for to', '11444042'],
  ['en', 'ate won double oh', '8100'],
  ['en', 'double 7 0936', '770936'],
  ['en', 'one thousand one hundred seventy five thousand two hundred', '11705200'],
  ['en', 'one thousand one hundred seventy two thousand', '11702000'],
  ['en', 'one thousand one hundred seventy one three thousand and four', '11713004'],
  ['en', 'twelve thirty four fifty six oh eight', '12345608'],
  ['en', 'one hundred one hundred', '100100'],
  ['en', 'often', null],
  ['en', 'one two double', null],
  ['de', 'doppel vier zwo null', '4420'],
  ['es', 'doble cinco cero ocho', '5508'],
])('in %s, "%s" has the digits %s', (tag, text, digits) => {
  expect(whole(digitsAt, text, LANGUAGES[tag])).toBe(digits);
});

it('takes no part of a code from which a digit may be missing', () => {
  expect(hear('join club one two three blah five six seven eight').digits ?? '').toBe('');
  expect(hear('one two fur four', 'digits').digits ?? '').toBe('');
});
