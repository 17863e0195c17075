/** Hindi has a word of its own for every number below a hundred, and its speakers use the English ones as freely. */

import type { NumberWords } from '../../hearing/ear.ts';

/** From 0, with the other spellings of each after a slash. */
const HINDI = `शून्य/सिफ़र एक दो तीन चार पाँच/पाच छह/छः/छ/छे/छै सात आठ नौ
  दस ग्यारह/ग्यारा बारह/बारा तेरह चौदह पंद्रह/पंदरह सोलह सत्रह/सतरह अठारह/अट्ठारह उन्नीस
  बीस इक्कीस बाईस/बाइस तेईस/तेइस चौबीस पच्चीस/पचीस छब्बीस सत्ताईस/सत्ताइस अट्ठाईस/अट्ठाइस/अठाईस उनतीस/उनत्तीस/उन्तीस
  तीस इकतीस/इकत्तीस बत्तीस तैंतीस/तेंतीस चौंतीस/चौतीस पैंतीस छत्तीस सैंतीस अड़तीस उनतालीस/उनचालीस/उन्तालीस
  चालीस इकतालीस बयालीस/बियालीस तैंतालीस/तिरालीस चौवालीस/चवालीस पैंतालीस छियालीस/छयालीस सैंतालीस अड़तालीस उनचास/उन्चास
  पचास इक्यावन बावन तिरपन/तिरेपन चौवन पचपन छप्पन सत्तावन अट्ठावन/अठावन उनसठ
  साठ इकसठ बासठ तिरसठ/तिरेसठ चौंसठ/चौसठ पैंसठ छियासठ सड़सठ/सरसठ अड़सठ उनहत्तर
  सत्तर इकहत्तर बहत्तर तिहत्तर चौहत्तर पचहत्तर/पिचहत्तर छिहत्तर सतहत्तर अठहत्तर उन्यासी/उनासी
  अस्सी इक्यासी बयासी तिरासी चौरासी पचासी छियासी सत्तासी/सतासी अट्ठासी/अठासी नवासी
  नब्बे इक्यानवे/इक्यानबे बानवे/बानबे तिरानवे/तिरानबे चौरानवे/चौरानबे पचानवे/पचानबे/पंचानवे छियानवे/छियानबे
  सत्तानवे/सत्तानबे अट्ठानवे/अट्ठानबे निन्यानवे/निन्यानबे`;

const ENGLISH = `ज़ीरो/zero वन/one टू/two थ्री/three फ़ोर/four फ़ाइव/फ़ाईव/five सिक्स/six सेवन/सेवेन/seven एट/ऐट/eight नाइन/nine
  टेन/ten इलेवन/eleven ट्वेल्व/twelve थर्टीन/thirteen फ़ोर्टीन/fourteen फ़िफ़्टीन/fifteen सिक्सटीन/sixteen
  सेवनटीन/seventeen एटीन/eighteen नाइनटीन/nineteen ट्वेंटी/twenty`;

const ROMANISED = 'shunya ek do teen char/chaar paanch/panch chhe/chah saat aath nau das';

const [hindi = [], ...others] = [HINDI, ENGLISH, ROMANISED].map((list) => list.split(/\s+/));

/** Every way to write a number below a hundred, the plainest first. */
export const spellingsOf = (number: number): string[] =>
  [hindi, ...others].flatMap((list) => list[number]?.split('/') ?? []);

export const NUMBERS: NumberWords = {
  words: {
    ...hindi.map((_, number) => spellingsOf(number).join(', ')),
    100: 'सौ, हंड्रेड, hundred',
    1000: 'हज़ार, थाउज़ेंड, thousand',
    100000: 'लाख',
    10000000: 'करोड़',
  },
  soundAlikes: { 0: 'ओ', 2: 'to, too', 4: 'फ़ॉर, for', 7: 'साथ', 9: 'नो' },
  repeats: { 2: 'डबल, double', 3: 'ट्रिपल, triple' },
  joiners: '',
};

const ORDINAL_STEMS = 'पहल दूसर तीसर चौथ पाँचव छठ सातव आठव नौव दसव'.split(' ');
const ENGLISH_ORDINALS = 'फ़र्स्ट|first सेकंड|second थर्ड|third फ़ोर्थ|fourth'.split(' ');

/** An ordinal in each gender and case, as a pattern. */
export function ordinalForms(place: number): string {
  const stem = ORDINAL_STEMS[place - 1] ?? `${spellingsOf(place)[0]}व`;
  const endings = stem.endsWith('व') ? ['ाँ', 'ीं', 'ें', 'ा'] : ['ा', 'ी', 'े'];
  return `(${[...endings.map((ending) => stem + ending), ...ENGLISH_ORDINALS.slice(place - 1, place)].join('|')})`;
}
