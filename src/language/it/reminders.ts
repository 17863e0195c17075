import type { TimeOfDay } from '../../engine/calendar.ts';
import { onTheDial } from '../grammar.ts';
import type { ReminderSentences } from '../sentences/reminders.ts';
import { asking, capitalized } from '../speech.ts';
import { SKILL_NAME, YES_OR_NO } from './grammar.ts';

function at(time: TimeOfDay): string {
  const { hour, minute } = time;
  const minutes = minute > 0 ? ` e ${minute}` : '';
  if (hour % 12 === 0) return `a ${hour === 0 ? 'mezzanotte' : 'mezzogiorno'}${minutes}`;
  const part = hour < 5 ? 'di notte' : hour < 12 ? 'di mattina' : hour < 18 ? 'del pomeriggio' : 'di sera';
  return `${hour % 12 === 1 ? `all'una${minutes}` : `alle ${onTheDial(time)}`} ${part}`;
}

export const REMINDER_SENTENCES: ReminderSentences = {
  reminders: {
    announcement: `La sfida di oggi di ${SKILL_NAME} ti aspetta.`,
    offer: asking('Vuoi un promemoria ogni giorno, per non interrompere la serie?', YES_OR_NO, 'Vuoi un promemoria?'),
    whatTime: asking('A che ora, ogni giorno?', 'Dimmi un orario, per esempio alle 8 di mattina.'),
    whichOf: (early, late) => asking(`${capitalized(at(early))}, o ${at(late)}?`),
    confirm: (time) => asking(`Vuoi che ti ricordi di giocare ogni giorno ${at(time)}?`, YES_OR_NO),
    isAt: (time) => `Il tuo promemoria è ogni giorno ${at(time)}.`,
    outcomes: {
      set: 'Fatto. Per toglierlo, dimmi «cancella il promemoria».',
      replaced: 'Fatto, al posto di quello di prima.',
      removed: 'Va bene, ho tolto il promemoria.',
      none: `Non hai promemoria di ${SKILL_NAME}.`,
      atSomeTime: "Hai un promemoria. Trovi l'orario nell'app Alexa.",
      notAllowed: 'Senza il tuo permesso, non ho impostato il promemoria.',
      unsupported: 'Su questo dispositivo non posso gestire i promemoria.',
      down: 'Ora non riesco ad accedere ai tuoi promemoria. Riprova più tardi.',
      unconfirmed: 'Non sono sicura di aver impostato il promemoria. Chiedimelo di nuovo più tardi.',
      oldOneKept: "Fatto, ma non sono riuscita a togliere quello di prima. Puoi farlo nell'app Alexa.",
    },
    mayRemain: "Se avevi un promemoria giornaliero, toglilo dall'app Alexa.",
  },
};
