import { dictionary } from 'cmu-pronouncing-dictionary';
import { doubleMetaphone } from 'double-metaphone';
import { areClose } from '../likeness.ts';

function phonemesOf(phrase) {
  const words = phrase
    .toLowerCase()
    .split(' ')
    .map((word) => dictionary[word]);
  return words.every(Boolean) ? words.join(' ').replace(/\d/g, '').split(' ') : null;
}

/** Within a third of their phonemes by the CMU dictionary, or equal by Double Metaphone where it lacks a word. */
function alikeInEnglish(a, b) {
  const [first, second] = [phonemesOf(a), phonemesOf(b)];
  return first && second ? areClose(first, second, 1 / 3) : doubleMetaphone(a)[0] === doubleMetaphone(b)[0];
}

export const PRONUNCIATION = {
  soundAlike: alikeInEnglish,
  letters: 'A. B. C. D. E. F. G. H.',
  collisions: 'bee/B., mint/hint, cat/bat, before/B. four, pear/pair',
  everyday: 'easy medium hard match pair next exit quit status undo wait okay again play more',
  // "Key" rhymes with five columns, but lock and key is how the theme is explained.
  kept: ['key'],
};
