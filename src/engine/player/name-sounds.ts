/** How a name sounds, whichever way a recogniser chose to spell it. Kanji have several readings, so they stand for themselves. */

type Respellings = readonly (readonly [RegExp, string])[];

/** Spellings of one sound. A wrong rule here would hand one player another's games, so doubtful ones are in `ROUGH`. */
const SAME: Respellings = [
  // Latin letters.
  [/ß/g, 'ss'],
  [/ph/g, 'f'],
  [/th/g, 't'],
  [/ch(?=[lr])|ck|c(?![ehiy])/g, 'k'],
  [/^[gx](?=i)/g, 'j'],
  [/(?<=[aeiou])h(?![aeiouy])/g, ''],
  [/y/g, 'i'],
  [/(?<=[aeiou])z(?=[aeiou])/g, 's'],
  [/([a-z])\1+/g, '$1'],
  // Devanagari: the dot below, a closing halant, the ways to write a nasal, and long or short i and u.
  [/\u093c|\u094d$/g, ''],
  [/\u0901|[ङञणन]\u094d(?=[क-ध])|म\u094d(?=[प-भ])/g, '\u0902'],
  [/\u0940/g, '\u093f'],
  [/\u0942/g, '\u0941'],
  [/ई/g, 'इ'],
  [/ऊ/g, 'उ'],
  // Kana: the ways to write a long vowel, and the old letters.
  [/ち\u3099/g, 'し\u3099'],
  [/つ\u3099/g, 'す\u3099'],
  [/を/g, 'お'],
  [/(?<=[あかさたなはまやらわゃ][\u3099\u309a]?)あ|(?<=[いきしちにひみり][\u3099\u309a]?)い/g, 'ー'],
  [/(?<=[うくすつぬふむゆるゅ][\u3099\u309a]?)う|(?<=[えけせてねへめれ][\u3099\u309a]?)[いえ]/g, 'ー'],
  [/(?<=[おこそとのほもよろょ][\u3099\u309a]?)[うお]/g, 'ー'],
];

/** Spellings that may well be one sound, once a name is in Latin letters. */
const ROUGH: Respellings = [
  [/c(?=[ei])|z/g, 's'],
  [/qu?/g, 'k'],
  [/w/g, 'v'],
  [/ei$|ee/g, 'i'],
  [/(?<!^|[cs])h|(?<=..)e$/g, ''],
  [/([a-z])\1+/g, '$1'],
];

const respelt = (text: string, rules: Respellings): string =>
  rules.reduce((sofar, [spelling, sound]) => sofar.replace(spelling, sound), text);

const KATAKANA_OFFSET = 0x60;

/** Without letter case, spacing and Latin accents, and with katakana as hiragana. Other scripts keep their marks. */
export const plainSpelling = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));

/** An umlaut may be written as its vowel, or with an e, so a name that has one has two sounds. */
export function soundsOf(name: string): string[] {
  return [name, name.normalize('NFD').replace(/\u0308/g, 'e')].map((one) => respelt(plainSpelling(one), SAME));
}

/** In the order of their code points, with "-" for none. */
function inLatin(first: string, sounds: string): [string, string][] {
  return sounds.split(' ').map((sound, at) => [String.fromCharCode(first.charCodeAt(0) + at), sound.replace('-', '')]);
}

const LATIN = new Map([
  ...inLatin('\u0902', 'n h - a a i i u u ri li e e e ai o o o au k k g g n ch ch j j n t t d d n t t d d n n'),
  ...inLatin('प', 'p f b b m y r r l l l v sh sh s h - - - - a i i u u ri ri e e e ai o o o au -'),
  ...inLatin('ぁ', 'a a i i u u e e o o ka ga ki gi ku gu ke ge ko go sa za shi ji su zu se ze so zo ta da chi ji -'),
  ...inLatin('つ', 'tsu zu te de to do na ni nu ne no ha ba pa hi bi pi fu bu pu he be pe ho bo po ma mi mu me mo'),
  ...inLatin('ゃ', 'ya ya yu yu yo yo ra ri ru re ro wa wa i e o n vu ka ke'),
  ...inLatin('ー', '-'),
]);

/** One spelling for all the scripts, since Alexa may write a Hindi or Japanese name in Latin letters. */
export function roughSound(name: string): string {
  // A Devanagari consonant that has no vowel sign, and does not end the name, carries an a.
  const voweled = plainSpelling(name).replace(/[क-ह]\u093c?(?=[\u0902क-ह])/g, '$&a');
  const latin = [...voweled.normalize()].map((letter) => LATIN.get(letter) ?? letter).join('');
  return respelt(respelt(latin, SAME), ROUGH);
}
