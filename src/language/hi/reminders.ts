import type { TimeOfDay } from '../../engine/calendar.ts';
import { onTheDial } from '../grammar.ts';
import type { ReminderSentences } from '../sentences/reminders.ts';
import { asking } from '../speech.ts';
import { SKILL_NAME, YES_OR_NO } from './grammar.ts';

function timeOfDay(time: TimeOfDay): string {
  const { hour } = time;
  const part = hour < 4 || hour >= 20 ? 'रात' : hour < 12 ? 'सुबह' : hour < 16 ? 'दोपहर' : 'शाम';
  return `${part} ${onTheDial(time)} बजे`;
}

export const REMINDER_SENTENCES: ReminderSentences = {
  reminders: {
    announcement: `${SKILL_NAME} का आज का चैलेंज तैयार है।`,
    offer: asking('सिलसिला बना रहे, इसके लिए रोज़ का रिमाइंडर लगा दूँ?', YES_OR_NO, 'रिमाइंडर लगा दूँ?'),
    whatTime: asking('रोज़ कितने बजे?', 'कोई समय बताइए, जैसे सुबह 8 बजे।'),
    whichOf: (early, late) => asking(`${timeOfDay(early)}, या ${timeOfDay(late)}?`),
    confirm: (time) => asking(`आपको रोज़ ${timeOfDay(time)} खेलने की याद दिलाऊँ?`, YES_OR_NO),
    isAt: (time) => `आपका रिमाइंडर रोज़ ${timeOfDay(time)} का है।`,
    outcomes: {
      set: 'लगा दिया। हटाना हो तो कहिए, “रिमाइंडर बंद करो”।',
      replaced: 'पुराने की जगह नया लगा दिया।',
      removed: 'ठीक है, आपका रिमाइंडर हटा दिया।',
      none: `${SKILL_NAME} का कोई रिमाइंडर नहीं लगा है।`,
      atSomeTime: 'आपका रिमाइंडर लगा है। समय एलेक्सा ऐप में दिखेगा।',
      notAllowed: 'आपकी इजाज़त नहीं थी, इसलिए मैंने रिमाइंडर नहीं लगाया।',
      unsupported: 'इस डिवाइस पर मैं रिमाइंडर नहीं संभाल सकती।',
      down: 'मैं अभी आपके रिमाइंडर नहीं देख पा रही। थोड़ी देर बाद कोशिश कीजिए।',
      unconfirmed: 'पक्का नहीं कि रिमाइंडर लगा या नहीं। थोड़ी देर बाद फिर पूछिए।',
      oldOneKept: 'लगा दिया, पर पुराना मैं नहीं हटा पाई। उसे एलेक्सा ऐप में हटा दीजिए।',
    },
    mayRemain: 'रोज़ का कोई रिमाइंडर लगा हो, तो उसे एलेक्सा ऐप में हटा दीजिए।',
  },
};
