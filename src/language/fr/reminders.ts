import type { TimeOfDay } from '../../engine/calendar.ts';
import { feminine } from '../nouns.ts';
import type { ReminderSentences } from '../sentences/reminders.ts';
import { asking } from '../speech.ts';
import { counted, SKILL_NAME, YES_OR_NO } from './grammar.ts';
import type { Region } from './regions.ts';

function timeOfDay({ hour, minute }: TimeOfDay): string {
  const minutes = minute > 0 ? ` ${minute}` : '';
  if (hour % 12 === 0) return `${hour === 0 ? 'minuit' : 'midi'}${minutes}`;
  const part = hour < 12 ? 'du matin' : hour < 18 ? "de l'après-midi" : 'du soir';
  return `${counted(hour % 12, feminine('heure'))}${minutes} ${part}`;
}

export const reminderSentences = ({ app }: Region): ReminderSentences => ({
  reminders: {
    announcement: `Le défi du jour t'attend dans ${SKILL_NAME}.`,
    offer: asking('Tu veux un rappel quotidien, pour continuer ta série?', YES_OR_NO, 'Tu veux un rappel?'),
    whatTime: asking('À quelle heure, chaque jour?', 'Dis une heure, par exemple 8 heures du matin.'),
    whichOf: (early, late) => asking(`À ${timeOfDay(early)}, ou à ${timeOfDay(late)}?`),
    confirm: (time) => asking(`Je te rappelle de jouer tous les jours à ${timeOfDay(time)}?`, YES_OR_NO),
    isAt: (time) => `Ton rappel sonne tous les jours à ${timeOfDay(time)}.`,
    outcomes: {
      set: "C'est noté. Pour l'arrêter, dis-moi « supprime mon rappel ».",
      replaced: "C'est noté, à la place de l'ancien.",
      removed: "D'accord, j'ai supprimé ton rappel.",
      none: `Tu n'as aucun rappel de ${SKILL_NAME}.`,
      atSomeTime: `Tu as un rappel. Tu trouveras l'heure dans l'${app} Alexa.`,
      notAllowed: "Sans ton autorisation, je n'ai pas créé de rappel.",
      unsupported: 'Je ne peux pas gérer les rappels sur cet appareil.',
      down: "Je n'ai pas accès à tes rappels pour le moment. Réessaie plus tard.",
      unconfirmed: 'Je ne suis pas sûre que le rappel ait été créé. Redemande-le-moi plus tard.',
      oldOneKept: `C'est noté, mais je n'ai pas pu supprimer l'ancien. Tu peux le faire dans l'${app} Alexa.`,
    },
    mayRemain: `Si tu avais un rappel quotidien, supprime-le dans l'${app} Alexa.`,
  },
});
