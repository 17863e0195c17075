import type { DailyKind } from '../../engine/game/week.ts';
import type { DailySentences } from '../sentences/daily.ts';
import { asking } from '../speech.ts';
import { inPlace } from './grammar.ts';

/** Each follows "आज के चैलेंज में". */
const KINDS: Readonly<Record<DailyKind, string>> = {
  plain: 'चार बाय चार का क्लासिक बोर्ड है',
  partners: 'जोड़ीदार ढूँढने हैं',
  sounds: 'आवाज़ें मिलानी हैं',
  triples: 'तिकड़ियाँ बनानी हैं',
  heardFirst: 'कार्ड पहले सुनाए जाएँगे, बस एक बार',
  bigger: 'दस जोड़ियों का बड़ा बोर्ड है',
  biggest: 'बारह जोड़ियों का सबसे बड़ा बोर्ड है',
};

const WEEKDAYS = ['सोमवार', 'मंगलवार', 'बुधवार', 'गुरुवार', 'शुक्रवार', 'शनिवार', 'रविवार'];
const DAYS = { today: 'आज', yesterday: 'कल' };

export const DAILY_SENTENCES: DailySentences = {
  daily: {
    offer: (kind) => asking(`आज के चैलेंज में ${KINDS[kind]}। खेलें?`, 'इसमें सबको एक ही बोर्ड मिलता है।', 'आज का चैलेंज खेलें?'),
    tomorrow: (kind) => `कल आने वाले चैलेंज में ${KINDS[kind]}।`,
    readOnce: 'चैलेंज में सबको कार्ड बस एक बार सुनाए जाते हैं।',
    correctionIsMiss: 'चैलेंज में यह ख़ाली चाल गिनी जाएगी।',
    tooLate: 'उस दिन का लीडरबोर्ड बंद हो चुका है, इसलिए इसकी रैंक नहीं मिलेगी।',
    shareBeaten: (percent) => `अब तक आप ${percent} प्रतिशत खिलाड़ियों से आगे हैं।`,
    run: (days) => [`लगातार ${days} चैलेंज हो गए।`, `आपका सिलसिला अब ${days} दिन का है।`, `${days} दिन, बिना नागा!`],
    missedYesterday: 'कल का चैलेंज आपसे छूट गया।',
    runBroken: (days) => `चैलेंज का आपका बढ़िया सिलसिला ${days} दिन चला। आज से नया शुरू हो सकता है।`,
    runMended: (days) => `जुड़ गया! आपका ${days} दिन का सिलसिला जारी है।`,
    overheard: 'यहाँ कोई इसे पहले खेल चुका है, इसलिए यह सबके लीडरबोर्ड पर नहीं जाएगा।',
  },
  news: {
    youWon: ['अपने क्लब में कल का चैलेंज आपने जीता!', 'कल क्लब में कोई आपसे आगे नहीं निकला!', 'कल क्लब में पहला नंबर आपका रहा!'],
    mateWon: (name, score) => [
      `क्लब में कल का चैलेंज ${name} ने जीता, ${score} पॉइंट के साथ।`,
      `कल क्लब में सबसे अच्छा स्कोर ${name} का रहा: ${score}।`,
      `कल क्लब में ${name} ने बाज़ी मारी, ${score} पॉइंट बनाकर।`,
    ],
    tied: (score) => `कल क्लब में पहले नंबर पर बराबरी रही, ${score} पॉइंट पर।`,
    yourPlace: (place) => `आपका नाम ${inPlace(place)} रहा।`,
    finalPlace: (weekday, place, finishers) =>
      `${weekday === null ? 'कल' : WEEKDAYS[weekday]} के चैलेंज में आपका नाम ${finishers} में से ${inPlace(place)} रहा।`,
  },
  mates: {
    whoIs: (name) =>
      asking(
        `आपके क्लब में अब ${name} भी हैं। उन्हें किस नाम से बुलाऊँ?`,
        'कोई नाम बताइए, जो सिर्फ़ आपको सुनाई देगा, या “नहीं” कहिए।',
        `${name} को किस नाम से बुलाऊँ?`,
      ),
    unknown: (name, example) => `मुझे नहीं पता कि क्लब में ${name} कौन हैं। ऐसे बताइए: “${example} का नाम ${name} रखो”।`,
    versus: {
      ahead: (day, name, higher, lower) => `${DAYS[day]} आपने ${name} को हराया, ${lower} के मुक़ाबले ${higher} से।`,
      behind: (day, name, higher, lower) => `${DAYS[day]} ${name} ने आपको हराया, ${lower} के मुक़ाबले ${higher} से।`,
      level: (day, name, score) => `${DAYS[day]} आपका और ${name} का स्कोर बराबर रहा: ${score}।`,
    },
    scored: (day, name, score) => `${DAYS[day]} ${name} का स्कोर ${score} रहा, पर तुलना के लिए आपका कोई स्कोर नहीं है।`,
    unfinished: (day, name) => `${name} ने ${DAYS[day]} का चैलेंज ${day === 'today' ? 'अभी ' : ''}पूरा नहीं किया।`,
    yesterday: 'आपके क्लब के कल के नतीजे।',
    nobodyYesterday: 'आपके क्लब में किसी ने कल का चैलेंज पूरा नहीं किया।',
  },
};
