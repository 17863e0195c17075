import { expect, it } from 'vitest';
import { afterApostrophes, chunksOf, folded, tokensOf } from '../../src/hearing/text.ts';
import { partOf, textOf, utteranceOf } from '../../src/hearing/utterance.ts';
import { ENGLISH } from '../../src/language/en/index.ts';

const wordsOf = (text, writing = {}) => tokensOf(text, writing).map((token) => folded(token, writing));

it.each([
  ['What’s at E22, Zoë?', ['whats', 'at', 'e', '22', 'zoe']],
  ['हाँ, है।', ['हाँ', 'है']],
  ['ｂ３、ガイド。', ['b', '3', 'ガイド']],
  ['<b3>', ['<', 'b', '3', '>']],
])('splits %s', (text, words) => expect(wordsOf(text)).toEqual(words));

it('lets a language cut words where it has no space, and remembers how they were written', () => {
  expect(wordsOf("L'indice, s’il te plaît", { cut: afterApostrophes }).join(' ')).toBe('l indice s il te plait');
  const writing = { cut: (stretch) => stretch.split(/(?<=は)|(?=は|です)/) };
  expect(chunksOf('私は花子です', writing).join('|')).toBe('私|は|花子|です ');
  expect(textOf(partOf(utteranceOf('私は花子です', { ...ENGLISH, writing }), 2, 3))).toBe('花子');
});

it('lets a language say which spellings are the same', () => {
  expect(wordsOf('पाँच', { fold: (text) => text.replaceAll('ँ', 'ं') })).toEqual(['पांच']);
});
