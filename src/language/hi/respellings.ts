/** Words that the reader takes for one word, so that an example has to be written only once. */

import type { Phrases } from '../../hearing/text.ts';
import { spellingsOf } from './numbers.ts';

/** Entries such as "गेम: game games", as swaps such as "game>गेम". */
const swapsOf = (entries: string): string[] =>
  entries.split(/\s*,\s*/).flatMap((entry) => {
    const [word, others = ''] = entry.split(':');
    return others
      .trim()
      .split(/\s+/)
      .map((other) => `${other}>${word}`);
  });

/** A recogniser writes an English word in either script, and in Devanagari by ear. */
const LOANWORDS = `गेम: game games गेम्स, कार्ड: card cards कार्ड्स कार्डों पत्ता पत्ते पत्तों, हिंट: hint hints हिंट्स clue क्लू, बोर्ड: board,
  स्कोर: score scores, पॉइंट: point points पॉइंट्स प्वाइंट प्वाइंट्स पोइंट, लेवल: level levels लेवल्स लेवेल, थीम: theme themes थीम्स थीमें,
  मोड: mode modes मोड्स, टाइमर: timer clock क्लॉक, समय: time टाइम वक़्त, लिमिट: limit, क्लब: club, कोड: code, चैलेंज: challenge चैलेंजेस चेलेंज,
  डेली: daily, लीडर बोर्ड: leaderboard लीडरबोर्ड, लीडर: leader, रैंक: rank ranking रैंकिंग, टॉप: top, हाई: high, बेस्ट: best, रिकॉर्ड: record रेकॉर्ड,
  स्टेटस: status, स्टैट्स: stats statistics, स्ट्रीक: streak, स्टार: star stars स्टार्स, बोनस: bonus, अचीवमेंट: achievement achievements अचीवमेंट्स,
  बैज: badge badges, ईज़ी: easy इज़ी, मीडियम: medium मिडियम, हार्ड: hard, डिफ़िकल्ट: difficult, सिंपल: simple, टफ़: tough, क्लासिक: classic,
  सोलो: solo, पार्टी: party, मल्टीप्लेयर: multiplayer, ट्रिपल्स: triples, प्रैक्टिस: practice प्रेक्टिस, जर्नी: journey, रिलैक्स्ड: relaxed,
  ग्रैंड मास्टर: grandmaster ग्रैंडमास्टर, ग्रैंड: grand, मास्टर: master, एक्सपर्ट: expert, जेंटल: gentle, नॉर्मल: normal, स्पीड: speed,
  साउंड: sound, इफ़ेक्ट: effect effects इफ़ेक्ट्स, म्यूज़िक: music, म्यूट: mute, अनम्यूट: unmute, वॉल्यूम: volume, ऑन: on, ऑफ़: off, स्लो: slow slowly,
  फ़ास्ट: fast, शुरू: start स्टार्ट शुरु आरंभ प्रारंभ, स्टॉप: stop, पॉज़: pause, रिज़्यूम: resume, कंटिन्यू: continue, रीस्टार्ट: restart रिस्टार्ट,
  रिपीट: repeat, कैंसल: cancel कैंसिल, एग्ज़िट: exit एक्ज़िट, क्विट: quit, क्लोज़: close, नेक्स्ट: next, नया: new न्यू, प्ले: play, अगेन: again,
  मदद: help हेल्प सहायता, नियम: rule rules रूल रूल्स नियमों, सेव: save, डिलीट: delete, रिमूव: remove, रीसेट: reset, डेटा: data डाटा,
  अकाउंट: account, प्रोफ़ाइल: profile, जॉइन: join ज्वाइन ज्वॉइन जोइन, ऐड: add एड, स्किप: skip, चेंज: change, फ़्लिप: flip, ओपन: open, ट्राई: try, अनडू: undo,
  मैच: match, पेयर: pair pairs पेयर्स, टर्न: turn turns, प्लेयर: player players प्लेयर्स, लाइन: line row रो पंक्ति लाईन, कॉलम: column,
  नंबर: number, साइज़: size, रिमाइंडर: reminder reminders, रिमाइंड: remind, सपोर्ट: support, ऑनलाइन: online, टीम: team teams, रेटिंग: rating,
  सब्सक्रिप्शन: subscription, रिफ़ंड: refund, फ़्री: free, ब्रेक: break, वेट: wait, मिनट: minute minutes, सेकंड: second seconds सेकेंड, राउंड: round,
  आख़िरी: last लास्ट आख़री, रैंडम: random, टिप्स: tips, ट्रिक: trick, वर्ड्स: words, नाटो: nato, डिटेल: detail details, गिव: give, अप: up,
  सरेंडर: surrender, यस: yes yeah, नो: no nope, ओके: ok okay, श्योर: sure, प्लीज़: please, सॉरी: sorry, थैंक: thank, यू: you, थैंक्स: thanks,
  थैंक यू: थैंक्यू, बाय: bye, गुड बाय: goodbye गुडबाय, गुड: good, नाइट: night, मॉर्निंग: morning, हैलो: hello हेलो हलो hi, रेडी: ready,
  एलेक्सा: alexa अलेक्सा ऐलेक्सा एलेक्ज़ा, कंप्यूटर: computer, और: & and aur, x: ×`;

/** As it is typed in Latin letters. */
const ROMANISED = `हाँ: haan han, नहीं: nahi nahin, मत: mat, जी: ji, ठीक: theek thik, है: hai, क्या: kya, करो: karo, बंद: band, शुरू: shuru,
  खेलो: khelo, बोलो: bolo, बताओ: batao, मदद: madad, फिर: phir, से: se, नया: naya, आसान: aasan, मुश्किल: mushkil, रुको: ruko, दो: do`;

const SPELLINGS = `ये: यह, वो: वह, कौन सा: कौनसा कौनसी कौनसे, दोबारा: दुबारा, फिर से: फिरसे, ख़त्म: ख़तम समाप्त, बिल्कुल: बिलकुल, ना: न,
  मुझे: मुझको, मैंने: मैने, याददाश्त: याद्दाश्त यादाश्त, हूँ: हुँ, प्लीज़: कृपया कृप्या, सिर्फ़: केवल, ज़्यादा: जादा अधिक, लेकिन: मगर`;

/** An order means the same to आप, तुम and तू. */
const ORDERS = `करो: कीजिए कीजिएगा करिए करें, दो: दीजिए दीजिएगा दें दिजिए, लो: लीजिए लें, बोलो: बोलिए बोलें कहो कहिए कहें,
  बताओ: बताइए बताएँ बताना बतलाओ बताईए, सुनाओ: सुनाइए सुनाएँ सुनाना, दिखाओ: दिखाइए दिखाएँ दिखाना, खेलो: खेलिए खेलें, पलटो: पलटिए पलटें,
  खोलो: खोलिए खोलें, हटाओ: हटाइए हटाएँ, मिटाओ: मिटाइए मिटाएँ, बनाओ: बनाइए बनाएँ, लगाओ: लगाइए लगाएँ, चलाओ: चलाइए चलाएँ, रखो: रखिए रखें,
  रुको: रुकिए रुकें रूको ठहरो ठहरिए, रोको: रोकिए रोकें, छोड़ो: छोड़िए छोड़ें, बदलो: बदलिए बदलें, चुनो: चुनिए चुनें, चलो: चलिए, जाओ: जाइए जाएँ,
  समझाओ: समझाइए समझाएँ समझाना, सिखाओ: सिखाइए सिखाएँ, दोहराओ: दोहराइए दोहराएँ दोहराना दुहराओ, दिलाओ: दिलाइए दिलाएँ दिलाना,
  बढ़ाओ: बढ़ाइए बढ़ाएँ, घटाओ: घटाइए घटाएँ, जोड़ो: जोड़िए, पढ़ो: पढ़िए पढ़ें, सुनो: सुनिए`;

/** Nor do gender and number change what is asked. */
const AGREEMENTS = `रहा: रही रहे, गया: गई गए, था: थी थे, सकता: सकती सकते, चाहता: चाहती चाहते, चुका: चुकी चुके, हुआ: हुई हुए, का: की,
  वाला: वाली वाले, मेरा: मेरी मेरे, अपना: अपनी अपने, हमारा: हमारी हमारे, नया: नई नए, कितना: कितनी कितने, बचा: बची बचे, सा: सी,
  अगला: अगली अगले, पिछला: पिछली पिछले, कैसा: कैसी, सारा: सारी सारे, थोड़ा: थोड़ी थोड़े, अच्छा: अच्छी अच्छे, छोटा: छोटी छोटे, बड़ा: बड़ी बड़े,
  होता: होती होते, मिला: मिली मिले, खुला: खुली खुले, समझा: समझी, जीता: जीती जीते, पाया: पाई पाए, लगा: लगी लगे, किसका: किसकी किसके,
  बोलती: बोलता बोलते, मानता: मानती, खेलेगा: खेलेगी, खेलूँगा: खेलूँगी, चलता: चलती, मिलता: मिलती, बना: बनी बने`;

const digits = Array.from({ length: 9 }, (_, at) => `${at + 1}>${spellingsOf(at + 1)[0]}`);

export const RESPELLINGS: Phrases = [
  ...digits,
  ...[LOANWORDS, ROMANISED, SPELLINGS, ORDERS, AGREEMENTS].flatMap(swapsOf),
].join(', ');
