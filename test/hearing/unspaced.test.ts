import { expect, it } from 'vitest';
import { readWords } from '../../src/hearing/reader.ts';
import { chunksOf } from '../../src/hearing/text.ts';
import { writingOf } from '../../src/hearing/unspaced.ts';
import { ENGLISH } from '../../src/language/en/index.ts';

const unspaced = {
  letter: /[\p{sc=Han}ぁ-ー]/u,
  runs: /\p{sc=Han}+|[ぁ-ん]+|[ァ-ー]+|[^\p{sc=Han}ぁ-んァ-ー]+/gu,
  unbroken: /^[^\p{sc=Han}ぁ-ん]/u,
  words: '花, 動物, ビー, サン, で, もう一枚',
};
const { examples } = ENGLISH;
const EAR = {
  ...ENGLISH,
  writing: { unspaced },
  examples: { ...examples, phrasings: { ...examples.phrasings, newCard: ['もう 一枚 めくって'] } },
};

it.each([
  ['動物で', '動物|で'],
  ['毎回動物で', '毎回|動物|で'],
  ['花火で', '花火|で'],
  ['ビーサンでビール', 'ビー|サン|で|ビール'],
  ['b3で。', 'b3|で|。'],
  ['もう一枚', 'もう|一枚'],
])('cuts %s as %s', (text, pieces) => {
  expect(chunksOf(text, writingOf(EAR)).join('|').trim()).toBe(pieces);
});

it.each(['もう一枚めくって', 'もう 一枚 めくって', 'もう一 枚 めくっ て'])('reads "%s" whatever its spaces', (text) => {
  expect(readWords(text, EAR)).toEqual({ kind: 'newCard' });
});
