import { PLAIN_FREE_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Names } from '../names.ts';
import { toText } from '../speech.ts';
import { list } from './grammar.ts';
import { THEME_NAMES } from './themes.ts';

/** None bends for gender or case, so each fits every creature, and a name stays the same before "ने" and "को". */
const ADJECTIVES = `बहादुर चतुर होशियार निडर चंचल नटखट हँसमुख दिलेर शांत ख़ुश
  मस्त चुस्त तेज़ साहसी मेहनती ईमानदार वफ़ादार समझदार शानदार जानदार दमदार मज़ेदार चमकदार ज़िंदादिल ख़ुशमिज़ाज
  मिलनसार दयालु उदार विनम्र सुंदर शाही नवाबी गुलाबी रंगीन जादुई तूफ़ानी फ़ौलादी बेफ़िक्र बिंदास बेमिसाल
  लाजवाब कुशल निपुण माहिर क़ाबिल हुनरमंद अक़्लमंद ज्ञानी जिज्ञासु उत्साही सतर्क सजग धीर वीर महान
  बलवान ताक़तवर मज़बूत कोमल सरल सौम्य प्रसन्न मनमौजी घुमक्कड़ शरारती मासूम मशहूर ख़ुशनसीब अद्भुत दिलदार`.split(/\s+/);

/** None is a card of any theme, and none bends before a postposition. */
const CREATURES = `बाज़ चील हंस सारस बुलबुल मैना गौरैया कबूतर तीतर बटेर
  चकोर नीलकंठ हिरन चीतल नीलगाय गिलहरी लोमड़ी सियार भालू याक जुगनू मधुमक्खी चींटी झींगुर गिरगिट
  ऊदबिलाव लंगूर बया धनेश शुतुरमुर्ग राजहंस चातक हुदहुद टिटहरी अबाबील खंजन गरुड़ पैंथर जगुआर प्यूमा
  बाइसन रेनडियर हैम्स्टर बीवर रैकून लीमर मीरकैट वॉम्बैट चिंपैंज़ी एमू कीवी टूकन पफ़िन रॉबिन किंगफ़िशर
  कैनरी मकाऊ सीगल फ़ाल्कन गोल्डफ़िश रोहू बीगल पूडल लैब्राडोर मृग ईगल सील प्लैटिपस साही अल्पाका`.split(/\s+/);

export const NAMES: Names = {
  language: 'hi',
  languages: {
    en: 'अंग्रेज़ी',
    de: 'जर्मन',
    es: 'स्पैनिश',
    fr: 'फ़्रेंच',
    it: 'इटैलियन',
    pt: 'पुर्तगाली',
    ja: 'जापानी',
    hi: 'हिंदी',
  },
  themes: THEME_NAMES,
  player: ({ adjective, creature }) => `${ADJECTIVES[adjective]} ${CREATURES[creature]}`,
  achievements: {
    wins1: { name: 'शुभ शुरुआत', description: 'एक गेम जीतिए' },
    wins10: { name: 'दस का दम', description: '10 गेम जीतिए' },
    wins50: { name: 'अर्धशतक', description: '50 गेम जीतिए' },
    wins100: { name: 'शतक', description: '100 गेम जीतिए' },
    winM: { name: 'बढ़ते क़दम', description: 'एक मीडियम गेम जीतिए' },
    winH: { name: 'शिखर', description: 'एक मुश्किल गेम जीतिए' },
    pairs50: { name: 'मेल मिलाप', description: '50 जोड़ियाँ ढूँढिए' },
    pairs250: { name: 'भरी झोली', description: '250 जोड़ियाँ ढूँढिए' },
    pairs1k: { name: 'हज़ारी', description: '1000 जोड़ियाँ ढूँढिए' },
    perfect: { name: 'अचूक निशाना', description: 'हर चाल में जोड़ी बनाकर जीतिए' },
    fast: { name: 'पलक झपकते', description: '30 सेकंड से कम में जीतिए' },
    fastM: { name: 'तेज़ दिमाग़', description: 'मीडियम गेम 2 मिनट से कम में जीतिए' },
    fastH: { name: 'वक़्त से आगे', description: 'मुश्किल गेम 150 सेकंड से कम में जीतिए' },
    run3: { name: 'हैट्रिक', description: 'लगातार 3 जोड़ियाँ बनाकर जीतिए' },
    run5: { name: 'पंजा', description: 'लगातार 5 जोड़ियाँ बनाकर जीतिए' },
    run10: { name: 'धुआँधार', description: 'लगातार 10 जोड़ियाँ बनाकर जीतिए' },
    world: {
      name: 'दुनिया की सैर',
      description: `${toText(list(namesOfThemes(PLAIN_FREE_THEMES, THEME_NAMES)))}, हर थीम में जीतिए`,
    },
    tour: { name: 'हरफ़नमौला', description: 'आवाज़ें, जोड़ीदार और शब्द छोड़कर हर थीम में जीतिए' },
    recallE: { name: 'आसान बोर्ड की पक्की याद', description: 'आसान गेम बिना चूक और बिना हिंट के जीतिए' },
    recallM: { name: 'मीडियम बोर्ड की पक्की याद', description: 'मीडियम गेम बिना चूक और बिना हिंट के जीतिए' },
    recallH: { name: 'मुश्किल बोर्ड की पक्की याद', description: 'मुश्किल गेम बिना चूक और बिना हिंट के जीतिए' },
    lv5: { name: 'पहला पड़ाव', description: 'सफ़र के 5 लेवल पूरे कीजिए' },
    lv20: { name: 'मंज़िल', description: 'सफ़र के सभी 20 लेवल पूरे कीजिए' },
    st30: { name: 'तारों की छाँव', description: 'सफ़र में 30 स्टार जीतिए' },
    st60: { name: 'सारा आसमान', description: 'सफ़र के सभी 60 स्टार जीतिए' },
    day3: { name: 'नई आदत', description: 'लगातार 3 दिन डेली चैलेंज पूरा कीजिए' },
    day7: { name: 'सातों दिन', description: 'लगातार 7 दिन डेली चैलेंज पूरा कीजिए' },
    day30: { name: 'सच्ची लगन', description: 'लगातार 30 दिन डेली चैलेंज पूरा कीजिए' },
  },
};
