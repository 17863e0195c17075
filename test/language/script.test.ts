import { expect, it } from 'vitest';
import { spokenMs } from '../../src/alexa/allowance.ts';
import { toSsml } from '../../src/alexa/ssml.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { cell, labelled, sentences, spokenCode, statement, toText } from '../../src/language/speech.ts';

const UNSPACED = {
  marks: { space: '', apart: '・', comma: '、', colon: '：', semicolon: '；', stop: '。' },
  sentenceEnd: /[。！？]$/,
  opening: (word) => word,
  lengthInWords: (text) => (text.match(/\p{L}/gu) ?? []).length / 2,
};
const STYLE = { nato: false, sounds: true, speed: 0, numbered: null };

it("speech is put together with no space or punctuation but its script's", () => {
  const speech = sentences(statement(cell('B3'), 'ねこ'), labelled('うみ', 'さかな'), spokenCode('12345678'));
  expect(toText(speech, UNSPACED)).toBe('B3、ねこ。うみ：さかな。1・2・3・4、5・6・7・8。');
  const ssml = toSsml(speech, STYLE, { ...ENGLISH, says: { ...ENGLISH.says, script: UNSPACED } });
  expect(ssml.replace(/<[^>]*>/g, '')).toBe(toText(speech, UNSPACED).replace('B3', 'B・3'));
});

it('the script says how long its text takes', () => {
  expect(spokenMs(['ねこがいます。'], STYLE, UNSPACED)).toBe(3 * 375);
  expect(spokenMs(['हाँ, यह शेर है ।'], STYLE, ENGLISH.says.script)).toBe(4 * 375);
});
