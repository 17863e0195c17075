import { alikeByRules } from '../likeness.ts';

/** Each vowel letter or long sign, and the sign that stands for it. */
const VOWELS = Object.fromEntries('आा इि ईि ीि उु ऊु ूु एे ऐै ओो औौ ऑो ॉो'.split(' ').map((pair) => [...pair]));

export const PRONUNCIATION = {
  soundAlike: alikeByRules([
    [/[\u093c\u094d]/g, ''],
    [/[ँंण]/g, 'न'],
    [/ष/g, 'श'],
    [/./g, (letter) => VOWELS[letter] ?? letter],
  ]),
  letters: 'ए बी सी डी ई एफ़ जी एच',
  collisions: 'बी/भी, सात/साथ, ताला/माला, दिन/दीन, जीवन/जी वन',
  everyday: 'आसान मीडियम मुश्किल जोड़ी कार्ड स्कोर रुको खेलो',
  kept: [],
};
