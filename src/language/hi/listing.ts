import { ACTIVE_THEMES, FREE_THEMES, PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Listing, PremiumOffer } from '../language.ts';
import { toText } from '../speech.ts';
import { list, SKILL_NAME } from './grammar.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from './help.ts';
import { THEME_NAMES } from './themes.ts';

const OPEN = `Alexa, ${SKILL_NAME} खोलो`;

function description(offer: PremiumOffer): string {
  const themes = toText(list(namesOfThemes(offer === 'free' ? ACTIVE_THEMES : FREE_THEMES, THEME_NAMES)));
  return [
    'कार्ड उल्टे बिछे हैं। "बी तीन" कहिए, और जवाब मिलेगा "शेर"। अब दूसरा शेर कहाँ था?',
    `खेलने के लिए कहिए, "${OPEN}"।`,
    'आसान, मीडियम या मुश्किल चुनिए, टाइमर के साथ या उसके बिना। हर चाल के बाद गेम सेव होता है, इसलिए जब चाहें रुकिए और अपने किसी भी डिवाइस पर आगे खेलिए। स्क्रीन की ज़रूरत नहीं।',
    'पहली बार है? बीस लेवल का सफ़र छह कार्ड से चौंसठ कार्ड तक ले जाता है, और अच्छी याददाश्त पर स्टार मिलते हैं। या आराम मोड चालू कीजिए: धीमी बोली, छोटे बोर्ड, और सिर्फ़ नंबर वाले कार्ड।',
    'आवाज़ें मिलाइए, ताला और चाबी जैसे जोड़ीदार ढूँढिए, तिकड़ियाँ बनाइए, या दूसरी भाषा के शब्द सीखिए। Alexa या ग्रैंडमास्टर से मुक़ाबला कीजिए, या दो से छह लोग बारी बारी खेलिए।',
    'डेली चैलेंज में सबको एक ही बोर्ड मिलता है, और हफ़्ते के हर दिन का अंदाज़ अलग है। क्लब बनाकर दूर रहने वाले दोस्तों से स्कोर मिलाइए, और पिछले हफ़्तों से तुलना के लिए पूछिए, "क्या मेरा खेल सुधर रहा है"।',
    'घर के ज़्यादा से ज़्यादा छह लोग अपना अलग गेम और रिकॉर्ड रख सकते हैं। खिलाड़ियों, पार्टी और क्लब के दोस्तों के जो नाम आप बताएँ, वे सेव रहते हैं। आपकी इजाज़त हो तो यह स्किल Alexa की पहचानी हुई आवाज़ों से खिलाड़ियों को पहचानती है, और रोज़ खेलने का रिमाइंडर लगाती है। सब कुछ हटाने के लिए कहिए, "मेरा डेटा मिटाओ"।',
    `थीम ये हैं: ${themes}। उपलब्धियाँ और रोज़ के बोनस हिंट जीतिए, और गेम के दिए नाम से लीडरबोर्ड पर ऊपर चढ़िए। जब चाहें "मदद" कहिए।`,
    ...(offer === 'subscription'
      ? [`इस स्किल में ख़रीदारी की सुविधा है: वैकल्पिक ${PRODUCT_NAME} सब्सक्रिप्शन में ${PREMIUM_THEME_NAMES} मिलते हैं।`]
      : []),
  ].join('\n\n');
}

export const LISTING: Listing = {
  name: SKILL_NAME,
  summary: 'याददाश्त का कार्ड गेम, जो सुनकर खेला जाता है। कार्ड बोलिए, सुनिए उस पर क्या है, और उसकी जोड़ी ढूँढिए।',
  description,
  examplePhrases: [OPEN, `${OPEN} और आसान गेम शुरू करो`, `${OPEN} और आज का चैलेंज खेलो`],
  keywords: 'याददाश्त जोड़ी कार्ड खेल गेम पहेली आवाज़ें पार्टी चैलेंज सफ़र परिवार क्लब pairs cards'.split(' '),
  product: {
    name: PRODUCT_NAME,
    summary: `${SKILL_NAME} के लिए ${PREMIUM_THEMES.length} और थीम।`,
    description: `${SKILL_NAME} में ये थीम खेलिए: ${PREMIUM_THEME_NAMES}।`,
    examplePhrases: [`${OPEN} और थीम पास ख़रीदो`],
    keywords: ['थीम', 'याददाश्त', 'कार्ड'],
    purchasePrompt: `${PRODUCT_NAME} में ${PREMIUM_THEME_NAMES} मिलते हैं।`,
    boughtCard: `अब ${SKILL_NAME} में ये थीम भी खेलिए: ${PREMIUM_THEME_NAMES}।`,
  },
};
