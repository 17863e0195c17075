import type { ApiSentences } from '../sentences/api.ts';
import { gridName, groupsOn } from './grammar.ts';

export const API_SENTENCES: ApiSentences = {
  api: {
    noPlayer: 'इस रिक्वेस्ट में कोई खिलाड़ी नहीं बताया गया है।',
    otherSite: 'यह सर्वर सिर्फ़ localhost को जवाब देता है, किसी और साइट को नहीं।',
    noRoute: (listedAt) => `ऐसा कोई रूट नहीं है। सूची ${listedAt} पर है।`,
    bug: 'कुछ गड़बड़ हो गई।',
    unreachable: 'गेम से संपर्क नहीं हो पा रहा। फिर कोशिश कीजिए।',
    uncertain: 'गेम से संपर्क नहीं हो पा रहा, और पक्का नहीं कि यह लागू हुआ या नहीं। उसी Idempotency-Key के साथ फिर भेजिए।',
    tooLarge: (kilobytes) => `body ${kilobytes} KB से बड़ी है।`,
    malformed: {
      notJson: (field) => `${field} मान्य JSON नहीं है।`,
      cutShort: (field) => `${field} का कुछ हिस्सा नहीं पहुँचा।`,
      notAnObject: (field) => `${field} में JSON ऑब्जेक्ट होना चाहिए।`,
      notText: (field) => `${field} में टेक्स्ट होना चाहिए।`,
      notTrueOrFalse: (field) => `${field} में true या false होना चाहिए।`,
      notAWholeNumber: (field) => `${field} में पूर्ण संख्या होनी चाहिए।`,
      notFromOne: (field) => `${field} में 1 या उससे बड़ी पूर्ण संख्या होनी चाहिए।`,
    },
    notOneOf: (field, values) => `${field} में इनमें से एक होना चाहिए: ${values}।`,
    clockRanOn: 'आपके जाने के बाद भी टाइमर चलता रहा, इसलिए पॉइंट कट गए।',
    levelIsFixed: 'लेवल का बोर्ड और थीम बदले नहीं जा सकते।',
    nearestBoard: (layout) => `सबसे क़रीब ${gridName(layout)} है, ${groupsOn(layout)} वाला।`,
    club: {
      code: (code) => `आपके क्लब का कोड ${code} है।`,
      none: 'आप किसी क्लब में नहीं हैं।',
      inAnotherClub: 'आप दूसरे क्लब में हैं। बदलने के लिए पहले उसे छोड़िए।',
      badCode: 'यह किसी क्लब का कोड नहीं है। आठों अंक जाँच लीजिए।',
      clubFull: (most) => `वह क्लब भर चुका है, उसमें ${most} सदस्य हैं।`,
      nicknamed: (member, nickname) => `${member} का नाम अब ${nickname} है। यह सिर्फ़ आपको दिखेगा।`,
      badName: (mostLetters) => `निकनेम में 1 से ${mostLetters} अक्षर होने चाहिए।`,
      noSuchMember: 'आपके क्लब में किसी और की यह id नहीं है।',
    },
  },
};
