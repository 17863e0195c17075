/** How a name sounds, whichever way a recogniser chose to spell it. Kanji have several readings, so they stand for themselves. */

// Patterns are text, since the bundler keeps the bundle ASCII by escaping strings, and leaves a regular expression be.
type Respellings = readonly (readonly [pattern: string, sound: string])[];

/** Spellings of one sound. A wrong rule here would hand one player another's games, so doubtful ones are in `ROUGH`. */
const SAME: Respellings = [
  // Latin letters.
  ['ß', 'ss'],
  ['ph', 'f'],
  ['th', 't'],
  ['ch(?=[lr])|ck|c(?![ehiy])', 'k'],
  ['^[gx](?=i)', 'j'],
  ['(?<=[aeiou])h(?![aeiouy])', ''],
  ['y', 'i'],
  ['(?<=[aeiou])z(?=[aeiou])', 's'],
  ['([a-z])\\1+', '$1'],
  // Devanagari: the dot below, a closing halant, the ways to write a nasal, and long or short i and u.
  ['\u093c|\u094d$', ''],
  ['\u0901|[ङञणन]\u094d(?=[क-ध])|म\u094d(?=[प-भ])', '\u0902'],
  ['\u0940', '\u093f'],
  ['\u0942', '\u0941'],
  ['ई', 'इ'],
  ['ऊ', 'उ'],
  // Kana: the ways to write a long vowel, and the old letters.
  ['ち\u3099', 'し\u3099'],
  ['つ\u3099', 'す\u3099'],
  ['を', 'お'],
  ['(?<=[あかさたなはまやらわゃ][\u3099\u309a]?)あ|(?<=[いきしちにひみり][\u3099\u309a]?)い', 'ー'],
  ['(?<=[うくすつぬふむゆるゅ][\u3099\u309a]?)う|(?<=[えけせてねへめれ][\u3099\u309a]?)[いえ]', 'ー'],
  ['(?<=[おこそとのほもよろょ][\u3099\u309a]?)[うお]', 'ー'],
];

/** Spellings that may well be one sound, once a name is in Latin letters. */
const ROUGH: Respellings = [
  ['c(?=[ei])|z', 's'],
  ['qu?', 'k'],
  ['w', 'v'],
  ['ei$|ee', 'i'],
  ['(?<!^|[cs])h|(?<=..)e$', ''],
  ['([a-z])\\1+', '$1'],
];

const respelt = (text: string, rules: Respellings): string =>
  rules.reduce((sofar, [spelling, sound]) => sofar.replace(new RegExp(spelling, 'g'), sound), text);

const KATAKANA_OFFSET = 0x60;

/** Without letter case, spacing and Latin accents, and with katakana as hiragana. Other scripts keep their marks. */
export const plainSpelling = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '')
    .replace(/[\u30a1-\u30f6]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));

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
  const voweled = plainSpelling(name).replace(/[\u0915-\u0939]\u093c?(?=[\u0902\u0915-\u0939])/g, '$&a');
  const latin = [...voweled.normalize()].map((letter) => LATIN.get(letter) ?? letter).join('');
  return respelt(respelt(latin, SAME), ROUGH);
}
