import type { TimeOfDay } from '../../engine/calendar.ts';
import type { ReminderSentences } from '../sentences/reminders.ts';
import { asking, capitalized } from '../speech.ts';
import { YES_OR_NO } from './grammar.ts';
import { inFeminine, inWords } from './numbers.ts';

/** With its preposition, which agrees with the hour: "à uma", "às duas", "ao meio-dia". */
function atTime({ hour, minute }: TimeOfDay): string {
  const minutes = minute === 0 ? '' : ` e ${minute === 30 ? 'meia' : inWords(minute)}`;
  if (hour % 12 === 0) return `${hour === 0 ? 'à meia-noite' : 'ao meio-dia'}${minutes}`;
  const part = hour < 5 ? 'madrugada' : hour < 12 ? 'manhã' : hour < 19 ? 'tarde' : 'noite';
  return `${hour % 12 === 1 ? 'à' : 'às'} ${inFeminine(hour % 12)}${minutes} da ${part}`;
}

export const REMINDER_SENTENCES: ReminderSentences = {
  reminders: {
    announcement: 'O desafio de hoje do Vira Cartas já está pronto.',
    offer: asking('Quer um lembrete diário, para manter a sua sequência?', YES_OR_NO, 'Quer um lembrete?'),
    whatTime: asking('Todo dia a que horas?', 'Diga um horário, como oito da manhã.'),
    whichOf: (early, late) => asking(`${capitalized(atTime(early))}, ou ${atTime(late)}?`),
    confirm: (time) => asking(`Quer que eu lembre você de jogar todo dia ${atTime(time)}?`, YES_OR_NO),
    isAt: (time) => `Seu lembrete toca todo dia ${atTime(time)}.`,
    outcomes: {
      set: 'Combinado. Quando não quiser mais, diga “cancelar o lembrete”.',
      replaced: 'Combinado. Ele fica no lugar do antigo.',
      removed: 'Pronto, apaguei o seu lembrete.',
      none: 'Você não tem nenhum lembrete do Vira Cartas.',
      atSomeTime: 'Você tem um lembrete. O horário está no aplicativo Alexa.',
      notAllowed: 'Sem a sua permissão, não criei o lembrete.',
      unsupported: 'Não consigo mexer em lembretes neste aparelho.',
      down: 'Não consigo acessar os seus lembretes agora. Tente mais tarde.',
      unconfirmed: 'Não tenho certeza se o lembrete foi criado. Peça de novo mais tarde.',
      oldOneKept: 'Criei o novo, mas não consegui apagar o antigo. Dá para fazer isso no aplicativo Alexa.',
    },
    mayRemain: 'Se você tinha um lembrete diário, apague no aplicativo Alexa.',
  },
};
