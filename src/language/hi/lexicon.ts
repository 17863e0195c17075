/** Cells go by the English letters, which a recogniser writes in either script, and by Hindi or English numbers. */

import type { Lexicon } from '../../hearing/cells/lexicon.ts';
import { ordinalForms, spellingsOf } from './numbers.ts';

const NATO = { A: 'अल्फ़ा', B: 'ब्रावो', C: 'चार्ली', D: 'डेल्टा', E: 'एको', F: 'फ़ॉक्सट्रॉट', G: 'गोल्फ़', H: 'होटल' };

const FOR = '(फ़ॉर|फ़ोर|से|for)';
const ROW = '(एक|दो|तीन|चार|पाँच|छह|सात|आठ|1|2|3|4|5|6|7|8)';
const IT = '(उसके|इसके|उसी के|इसी के)';
const ONE = '(वाला|वाली|वाले|का|)';
const VERB = '(पलट|पल्ट|उलट|खोल|दिखा|चुन|देख|(फ़्लिप|ओपन|ट्राई|चेक|flip|open|try|check) कर|palat|khol)';
const FLIP = `(पलट|पल्ट|उलट|खोल|चुन|देख)(ो|िए|ें|ना), दिखा(ओ|इए|एँ|ना), ${VERB} (दो|दीजिए|दें|देना|लो|लीजिए|do),
  (फ़्लिप|ओपन|ट्राई|चेक|flip|open|try|check) (करो|करिए|कीजिए|करें|करना|karo|), पलट, खोल, palto, palato, kholo`;

const exactly = (row: number): string => spellingsOf(row).join(', ');

export const LEXICON: Lexicon = {
  nato: NATO,
  // "एको" would wake a device that has Echo for a wake word.
  spelling: { ...NATO, E: 'इंग्लैंड' },
  letterNames: { A: 'ए', B: 'बी', C: 'सी', D: 'डी', E: 'ई', F: 'एफ़', G: 'जी', H: 'एच' },
  numbers: { 1: 'एक', 2: 'दो', 3: 'तीन', 4: 'चार', 5: 'पाँच', 6: 'छह', 7: 'सात', 8: 'आठ' },
  higherNumbers: Array.from({ length: 12 }, (_, at) => `(${spellingsOf(at + 9).join('|')})`).join(', '),
  nth: Array.from({ length: 12 }, (_, at) => ordinalForms(at + 1)),
  ordinals: [
    'पहला, पहली, पहला वाला, पहली वाली, पहले वाला, फ़र्स्ट, फ़र्स्ट वाला, first',
    'दूसरा, दूसरी, दूसरा वाला, दूसरी वाली, दूसरे वाला, बाद वाला, आख़िरी वाला, सेकंड वाला, second',
    'तीसरा, तीसरी, तीसरा वाला, तीसरी वाली, तीसरे वाला, थर्ड वाला, third',
  ],
  columns: {
    A: {
      spelled: `alpha, alfa, अलफ़ा, एल्फ़ा, ऐल्फ़ा, (ए|a) ${FOR} (एप्पल|ऐपल|apple|अल्फ़ा)`,
      alike: 'ऐ, अे, ay',
      faint: 'एप्पल, ऐपल, apple, आगरा, अ',
      doubtful: 'हे, ये, आ, के, एट',
    },
    B: {
      spelled: `bravo, ब्रेवो, ब्रैवो, ब्राओ, (बी|b) ${FOR} (बॉल|बॉय|बॉम्बे|ball|boy|bombay|ब्रावो)`,
      alike: 'बि, भी, be, bee, bi',
      faint: 'बॉम्बे, बॉल, bombay, bhi',
      doubtful: 'पी, वी, बे, बीस, अभी, p, v',
    },
    C: {
      spelled: `charlie, चारली, चार्लि, (सी|c) ${FOR} (कैट|cat|कलकत्ता|चार्ली)`,
      alike: 'सि, see, sea, si',
      faint: 'शी, कलकत्ता, चेन्नई',
      doubtful: 'से, इसी',
    },
    D: {
      spelled: `delta, डेलटा, (डी|d) ${FOR} (डॉग|dog|दिल्ली|delhi|डेल्टा)`,
      alike: 'डि, dee, di',
      faint: 'दी, दिल्ली, delhi, ढी',
      doubtful: 'टी, डे, पी, थी, t',
    },
    E: {
      spelled: `echo, eco, इको, ईको, england, इंगलैंड, (ई|e) ${FOR} (एलिफ़ेंट|elephant|एग|egg|इंग्लैंड)`,
      alike: 'इ, ee',
      faint: 'यी',
      doubtful: 'ही',
    },
    F: {
      spelled: `foxtrot, fox trot, फ़ॉक्स ट्रॉट, फ़ोक्सट्रोट, (एफ़|f) ${FOR} (फ़िश|fish|फ़ॉक्स|फ़ैन)`,
      alike: 'ऐफ़, एफ़्, ef, eff, फ़ॉक्स, fox',
      faint: 'इफ़, ऑफ़',
      doubtful: 'एस, ऐप, एप, s',
    },
    G: {
      spelled: `golf, गॉल्फ़, गल्फ़, (जी|g) ${FOR} (गोवा|goa|गर्ल|गोट|गोल्फ़)`,
      alike: 'जि, gee, ji, jee',
      faint: 'गोवा, goa',
      doubtful: 'जे, घी, j',
    },
    H: {
      spelled: `hotel, होटेल, (एच|h) ${FOR} (हेन|hen|हाउस|हॉर्स|हैदराबाद|होटल)`,
      alike: 'ऐच, एच्, हेच, एछ, aitch',
      faint: 'हैदराबाद, एज',
      doubtful: 'एट, एक्स',
    },
  },
  rows: {
    1: { exact: exactly(1), alike: 'इक, ऐक, वान, won', doubtful: 'एग, बन' },
    2: { exact: exactly(2), alike: 'टु, to, too', faint: 'दौ', doubtful: 'तो, तू, दे' },
    3: { exact: exactly(3), alike: 'तिन, थ्रि, त्री, फ़्री, ट्री, free, tree', faint: 'टीन', doubtful: 'दिन, चीन' },
    4: { exact: exactly(4), alike: 'फ़ॉर, फ़ौर, for', faint: 'चर', doubtful: 'चोर, कार' },
    5: { exact: exactly(5), alike: 'पंच, पॉंच, फ़ाइब', faint: 'फ़ाइल, फ़ाइन' },
    6: { exact: exactly(6), alike: 'छा, छय, चे, छेह, che', faint: 'सिक' },
    7: { exact: exactly(7), alike: 'साथ, सैवन, sat', doubtful: 'साठ, साल' },
    8: { exact: exactly(8), alike: 'आट, अठ, एइट, ate', doubtful: 'आज, आर्ट' },
  },
  fused: {
    A1: { alike: 'एवन' },
    B4: { alike: 'बिफ़ोर, बीफ़ोर, before' },
    C3: { doubtful: 'सीटी' },
    D2: { doubtful: 'डिटो' },
    E1: { doubtful: 'इवन' },
    G1: { doubtful: 'जीवन' },
  },
  sides: {
    top: 'ऊपर, उपर, ऊपरी, टॉप, top',
    bottom: 'नीचे, निचला, निचले, निचली, बॉटम, bottom',
    left: 'बाएँ, बाईं, बाई, बायाँ, बाँया, बाँए, लेफ़्ट, left',
    right: 'दाएँ, दाईं, दाई, दायाँ, दाँया, दाँए, दाहिने, दाहिना, दाहिनी, राइट, right',
  },
  fillers: 'अं, उम, उम्म, हम्म, अम्म, um, umm, uh, hmm',
  lists: {
    neverRowFirst: 'भी, दी, साथ, to, too, for, फ़ॉर, ऐ, अ, ऑफ़, दिल्ली, आगरा, गोवा, बॉल, एप्पल, ji',
    // "जी" is also a polite yes, "सी" the "-ish" of "छोटी सी", "दो" is "give", and "एक" the article.
    alsoWords: 'जी, सी, ए, एक, दो, do, होटल',
    everyday: `(हाँ|नहीं|अच्छा|अरे|सुनो|ठीक है) जी (${ROW}|), ${ROW} जी, (और|अब|फिर|मुझे) भी ${ROW}, भी दो, भी साथ, दी दो,
      (मुझे|हमें|अब|तो|अच्छा|हाँ|जी हाँ|चलो|ज़रा) दो, और एक, मुझे एक, (बॉल|एप्पल|ऐपल|apple) दो, जी साथ, नो वन,
      (पलट|खोल) (दो|do)`,
    openers: `${FLIP}, कार्ड, पत्ता, card, (पहला|दूसरा|अगला) कार्ड, पहले, ख़ाना, प्लीज़, please, कृपया, ज़रा, एलेक्सा, अलेक्सा, alexa`,
    closers: `${FLIP}, (पलटो|खोलो|दिखाओ|पलटिए|खोलिए|पलट दो|खोल दो|करो) (ना|न), (पलट|खोल) (के|कर) (देखो|दिखाओ), करो, karo, कीजिए, कर दो,
      को, वाला, वाली, वाले, कार्ड, पत्ता, card, नंबर, प्लीज़, please, ज़रा, जी, धन्यवाद, शुक्रिया, थैंक यू, एलेक्सा, अलेक्सा, alexa`,
    chatter: `अच्छा, ठीक है, ओके, ok, okay, हाँ, जी, अरे, चलो, चलिए, अब, अभी, तो, फिर, और, शायद, यार, भाई, बेटा, इस बार, मुझे, मेरे लिए,
      चाहिए, मुझे लगता है, मेरे ख़याल से, है, होगा, होना चाहिए, पर है, पर होगा, पक्का, है ना, अगला, उसके बाद, इसके बाद, मेरी बारी, मेरी चाल,
      मेरा (पहला|दूसरा|अगला|) कार्ड, क्या (आप|तुम), मैं, हम, (पलट|खोल|दिखा) (सकती|सकते) (हो|हैं), (पलटना|खोलना|देखना) है,
      (पलटते|खोलते|देखते|ट्राई करते) हैं, (पलटना|खोलना|देखना) (चाहता|चाहती) हूँ, (चुनता|चुनती|लेता|लेती) हूँ`,
    joiners: `और, फिर, &, +, एंड, and, aur, then, तथा, व, के साथ, के बाद, उसके बाद, साथ में, को, कार्ड, पलटो, खोलो`,
    columnLabels: 'कॉलम, कोलम, column, अक्षर, लेटर, स्तंभ',
    rowLabels: 'लाइन, लाईन, पंक्ति, रो, क़तार, row, line',
    cardLabels: 'कार्ड, पत्ता, card',
    numberLabels: 'नंबर, number, संख्या, #, डैश',
    cornerWords: 'सबसे, एकदम, का, की, के, वाला, वाली, वाले, कोना, कोने, कॉर्नर, corner, तरफ़, ओर, साइड, में, से, कार्ड',
    above: `${IT} (ठीक|) ऊपर ${ONE}, ठीक ऊपर ${ONE}, ऊपर वाला कार्ड`,
    below: `${IT} (ठीक|) नीचे ${ONE}, ठीक नीचे ${ONE}, नीचे वाला कार्ड`,
    leftOf: `(${IT}|उसकी|इसकी) (बाएँ|बाईं तरफ़|बाईं ओर|लेफ़्ट) ${ONE}`,
    rightOf: `(${IT}|उसकी|इसकी) (दाएँ|दाईं तरफ़|दाईं ओर|राइट) ${ONE}`,
    beside: `${IT} (बग़ल|बाज़ू|साथ|पास) (वाला|वाली|का), (बग़ल|बाज़ू) वाला कार्ड`,
    sameRow: '(उसी|इसी|सेम) (लाइन|पंक्ति|रो) (में|का|)',
    sameColumn: '(उसी|इसी|सेम) कॉलम (में|का|)',
    spellers: 'फ़ॉर, for, जैसे',
    corrections: `नहीं, (अरे|जी) नहीं, नो, no, nahi, सॉरी, sorry, माफ़ (करना|कीजिए|करो), ग़लत, ग़लत कार्ड, मेरा मतलब (था|है|), मतलब, बल्कि`,
    iSaid: 'मैंने, (मैंने|) (कहा|बोला) (था|है|)',
    negations: 'नहीं, मत, ना, न, not, nahi, mat, की जगह, के बजाय, को छोड़कर',
    secondThoughts: 'या, नहीं, सॉरी, sorry, रुको, मतलब, मेरा मतलब, बल्कि, or',
  },
};
