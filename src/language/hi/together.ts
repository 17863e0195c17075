import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import type { TogetherSentences } from '../sentences/together.ts';
import { asking, say } from '../speech.ts';
import { inPlace, inWords, is, list, SKILL_NAME, YES_OR_NO } from './grammar.ts';

export const TOGETHER_SENTENCES: TogetherSentences = {
  household: {
    firstPlayer: 'मुख्य खिलाड़ी',
    playingAs: (name) => `यह ${name} की प्रोफ़ाइल है।`,
    welcome: (name) => `स्वागत है, ${name}! आपके गेम और स्कोर अलग रहेंगे।`,
    wayBack: 'वापस जाने के लिए कहिए, “मैं मुख्य खिलाड़ी हूँ”।',
    alone: 'अभी बस आप हैं। किसी और को जुड़ना हो, तो उनके नाम से ऐसे कहिए: “प्रिया की प्रोफ़ाइल खोलो”।',
    players: (present, others) => say`अभी ${present} की प्रोफ़ाइल खुली है। मैं ${list(others)} को भी जानती हूँ।`,
    named: (name) => `ठीक है, मैं आपको ${name} कहूँगी।`,
    bothNames: (name, generated) => `मेरे लिए आप ${name} हैं, और लीडरबोर्ड पर ${generated}।`,
    voiceKnown: (name) => `मैं ${name} को इस आवाज़ से पहचान लूँगी।`,
    removed: (name) => `मैंने ${name} को हटा दिया, उनके सारे गेम और स्कोर के साथ।`,
    notAdded: (name) => `ठीक है। अगर ये गेम आपके ही हैं, तो कहिए, “मेरा नाम ${name} है”।`,
    badName: {
      tooLong: `यह मेरे लिए थोड़ा लंबा है। नाम में ज़्यादा से ज़्यादा ${LONGEST_NAME} अक्षर हो सकते हैं।`,
      gameWord: 'यह गेम के किसी शब्द जैसा है, मैं उलझ जाऊँगी। घर का कोई नाम भी चलेगा।',
    },
    nameTaken: (name) => `${name} नाम पहले से किसी खिलाड़ी का है। उस नाम से खेलने के लिए कहिए, “${name} की प्रोफ़ाइल खोलो”।`,
    noSuchPlayer: (name) => `${name} नाम के किसी खिलाड़ी को मैं नहीं जानती।`,
    full: (most) => `मेरे पास ${inWords(most)} खिलाड़ियों की जगह है, और सब भरी है। जगह ऐसे बनाइए: “खिलाड़ी प्रिया को हटाओ”।`,
    howToNameSeats: 'नाम नए गेम के साथ ही रखे जाते हैं। ऐसे कहिए: “प्रिया और राहुल के साथ खेलो”।',
    whichName: asking('नाम क्या है?', 'सिर्फ़ पहला नाम बताइए।'),
    add: (name, withVoice) =>
      asking(
        withVoice ? `${name} को जोड़ लूँ, और उन्हें इस आवाज़ से पहचानूँ?` : `${name} को खिलाड़ियों में जोड़ लूँ?`,
        'हर खिलाड़ी के गेम और स्कोर अलग रहते हैं।',
      ),
    switchTo: (name) => asking(`${name} की प्रोफ़ाइल खोलूँ?`),
    whoIsMeant: (speaker, present) =>
      asking(
        `खेल ${present} का चल रहा है, पर आवाज़ ${speaker} की लगती है। क्या यह ${speaker} के लिए है?`,
        `${speaker} के लिए “हाँ” कहिए, ${present} के लिए “नहीं”।`,
        `क्या यह ${speaker} के लिए है?`,
      ),
    knowVoice: (name) => asking(`अब से ${name} को इस आवाज़ से पहचानूँ?`, YES_OR_NO),
    remove: (name) =>
      asking(
        `इससे ${name} के सारे गेम और स्कोर हमेशा के लिए मिट जाएँगे। ${name} को हटा दूँ?`,
        'हटाने के लिए “हाँ” कहिए, रखने के लिए “नहीं”।',
        `${name} को हटा दूँ?`,
      ),
    whoseData: (name) =>
      asking(
        `मिटाए हुए गेम और स्कोर वापस नहीं आते। सिर्फ़ ${name} का डेटा मिटाऊँ, या सबका?`,
        'कहिए, “सिर्फ़ मेरा”, “सबका”, या “नहीं”।',
        `सिर्फ़ ${name} का, या सबका?`,
      ),
  },
  club: {
    tip: 'दोस्तों से स्कोर मिलाने के लिए कहिए, “क्लब बनाओ”।',
    started: 'आपका क्लब बन गया। इसमें दोस्तों से डेली चैलेंज के स्कोर मिलाइए।',
    code: (code) => say`क्लब का कोड है: ${code} दोस्त “क्लब जॉइन करो” कहकर यह कोड बताएँ। यह आपके एलेक्सा ऐप में भी है।`,
    card: (code) => ({
      title: `${SKILL_NAME} का आपका क्लब`,
      text: `क्लब का कोड: ${code}\nजुड़ने के लिए कहिए: Alexa, ${SKILL_NAME} खोलो और क्लब ${code} जॉइन करो`,
    }),
    whichCode: asking('क्लब का कोड क्या है?', 'उसमें आठ अंक हैं। चाहें तो चार चार करके बोलिए।'),
    restOfCode: (digits) =>
      asking(digits === 1 ? 'और आख़िरी अंक?' : `और बाक़ी ${inWords(digits)} अंक?`, 'कोड में आठ अंक होते हैं।'),
    joined: (members) => `अब आप क्लब में हैं! इसमें ${members} सदस्य ${is(members)}।`,
    notJoined: {
      alreadyMember: 'आप पहले से उस क्लब में हैं।',
      inAnotherClub: 'आप दूसरे क्लब में हैं। बदलने के लिए पहले कहिए, “क्लब छोड़ो”।',
      badCode: 'यह किसी क्लब का कोड नहीं है, शायद मैंने कोई अंक ग़लत सुना।',
      noSuchClub: 'इस कोड का कोई क्लब नहीं है। अपने दोस्त से एक बार पूछ लीजिए।',
      clubFull: 'वह क्लब भर चुका है, उसमें बीस सदस्य हैं। अपना बनाने के लिए कहिए, “क्लब बनाओ”।',
      tooManyTries: 'आज कई कोड आज़माए जा चुके हैं। कल फिर कोशिश कीजिए।',
    },
    left: 'आपने क्लब छोड़ दिया, और आपके स्कोर वहाँ से हट गए।',
    none: 'आप किसी क्लब में नहीं हैं। कहिए, “क्लब बनाओ”, या “क्लब जॉइन करो”।',
    alone: 'क्लब में अभी बस आप हैं। किसी को बुलाने के लिए पूछिए, “क्लब का कोड क्या है”।',
    nobodyToday: 'आपके क्लब में अभी किसी ने आज का चैलेंज पूरा नहीं किया।',
    today: 'आपके क्लब में आज।',
    week: 'इस हफ़्ते।',
    weekIsToday: 'हफ़्ते का हाल भी अभी यही है।',
    score: ({ place, name, score }) => `${inPlace(place)} ${name ?? 'आप'}: ${score}।`,
    placeToday: (place, finishers) =>
      finishers === 1 ? 'क्लब में इसे सबसे पहले आपने पूरा किया।' : `क्लब में आप ${finishers} में से ${inPlace(place)} हैं।`,
    nicknamed: (member, nickname) => `ठीक है, ${member} का नाम अब ${nickname}। यह सिर्फ़ आपको सुनाई देगा।`,
    noSuchMember: 'क्लब में किसी और का यह नाम नहीं है। सबके नाम सुनने के लिए कहिए, “क्लब का हाल बताओ”।',
  },
};
