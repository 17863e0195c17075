import type { TimeOfDay } from '../../engine/calendar.ts';
import { onTheDial } from '../grammar.ts';
import type { ReminderSentences } from '../sentences/reminders.ts';
import { asking } from '../speech.ts';
import { YES_OR_NO } from './grammar.ts';
import type { Region } from './regions.ts';

function partOfDay(hour: number): string {
  if (hour === 0 || hour >= 20) return 'de la noche';
  return hour < 6 ? 'de la madrugada' : hour < 12 ? 'de la mañana' : hour === 12 ? 'del mediodía' : 'de la tarde';
}

function at(time: TimeOfDay): string {
  const dial = onTheDial(time);
  return `a ${time.hour % 12 === 1 ? 'la' : 'las'} ${dial === '1' ? 'una' : dial} ${partOfDay(time.hour)}`;
}

export const reminderSentences = ({ okay, past }: Region): ReminderSentences => ({
  reminders: {
    announcement: 'El reto del día de Flip Match te espera.',
    offer: asking('¿Quieres un recordatorio diario, para no perder la racha?', YES_OR_NO, '¿Quieres un recordatorio?'),
    whatTime: asking('¿A qué hora te aviso cada día?', 'Di una hora, como las 8 de la mañana.', '¿A qué hora?'),
    whichOf: (early, late) => asking(`¿Te aviso ${at(early)} o ${at(late)}?`),
    confirm: (time) => asking(`¿Te pongo un recordatorio para jugar todos los días ${at(time)}?`, YES_OR_NO),
    isAt: (time) => `Tu recordatorio suena todos los días ${at(time)}.`,
    outcomes: {
      set: 'Listo. Si ya no lo quieres, dime «quita el recordatorio».',
      replaced: 'Listo. Sustituye al anterior.',
      removed: `${okay}, ya no tienes recordatorio.`,
      none: 'No tienes ningún recordatorio de Flip Match.',
      atSomeTime: 'Tienes un recordatorio. La hora está en la app de Alexa.',
      notAllowed: `Sin tu permiso, no ${past('he puesto', 'puse')} el recordatorio.`,
      unsupported: 'En este dispositivo no puedo gestionar recordatorios.',
      down: 'Ahora no puedo acceder a tus recordatorios. Inténtalo más tarde.',
      unconfirmed: `No sé si el recordatorio ${past('ha quedado', 'quedó')} guardado. Pídemelo otra vez más tarde.`,
      oldOneKept: `Listo, pero no ${past('he podido', 'pude')} quitar el anterior. Puedes hacerlo en la app de Alexa.`,
    },
    mayRemain: 'Si tenías un recordatorio diario, quítalo en la app de Alexa.',
  },
});
