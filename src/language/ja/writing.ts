/** Three scripts and no spaces: how Japanese is read, and how long it takes to say. */

import type { Writing } from '../../hearing/text.ts';
import type { Script } from '../script.ts';
import { NAME_WORDS } from './names.ts';

const [KANJI, HIRAGANA, KATAKANA] = ['\\p{sc=Han}', 'ぁ-ゖ', 'ァ-ヺ'];
const LETTERS = `${KANJI}${HIRAGANA}${KATAKANA}ー`;
const KATAKANA_OFFSET = 0x60;

/** Each begins or ends like a word of the game, which must not be picked out of it. */
const LOOKALIKES = `動物園, 時間割, 一生懸命, 一応, 一体, 一杯, 一般, 一瞬, 十分な, 花火, 花見, ビー玉, 音痴, 宇宙人, 簡単に, はいって, はいる, はいた,
  いいかげん, いいわけ, うんち, うんと, うんざり, そうじ, そうめん, そういえば, ごはん, ごみ, さんぽ, にく, にもつ, しごと, いちおう`;

export const WRITING: Writing = {
  unspaced: {
    letter: new RegExp(`[${LETTERS}]`, 'u'),
    runs: new RegExp(`${KANJI}+|[${KATAKANA}][${KATAKANA}ー]*|[${HIRAGANA}ー]+|[^${LETTERS}]+`, 'gu'),
    unbroken: new RegExp(`^[^${KANJI}${HIRAGANA}ー]`, 'u'),
    words: `${NAME_WORDS}, ${LOOKALIKES}`,
  },
  fold: (text) => text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET)),
};

/** A kana is one mora unless it is small. A kanji, a digit and a Latin letter are about two. */
const MORAE = [
  [/(?![ぁぃぅぇぉゃゅょァィゥェォャュョ])[ぁ-ゖァ-ヺー]/g, 1],
  [/[\p{sc=Han}\p{sc=Latin}\d]/gu, 2],
] as const;
/** An estimate, untested on a device: about seven morae a second. */
const MORAE_IN_A_WORD = 2.5;

export const JAPANESE_SCRIPT: Script = {
  marks: { space: '', apart: ' ', comma: '、', colon: '、', semicolon: '、', stop: '。' },
  sentenceEnd: /[。！？]\s*$/,
  opening: (word) => word,
  lengthInWords: (text) =>
    MORAE.reduce((sum, [letters, morae]) => sum + morae * (text.match(letters)?.length ?? 0), 0) / MORAE_IN_A_WORD,
};
