import type { TimeOfDay } from '../../engine/calendar.ts';
import type { ReminderSentences } from '../sentences/reminders.ts';
import { asking } from '../speech.ts';
import { YES_OR_NO } from './grammar.ts';

const partOfDay = (hour: number): string =>
  hour < 5 ? 'nachts' : hour < 12 ? 'morgens' : hour < 14 ? 'mittags' : hour < 18 ? 'nachmittags' : 'abends';

function at({ hour, minute }: TimeOfDay): string {
  const onDial = hour % 12 || 12;
  return `${partOfDay(hour)} um ${onDial === 1 ? 'ein' : onDial} Uhr${minute > 0 ? ` ${minute}` : ''}`;
}

export const REMINDER_SENTENCES: ReminderSentences = {
  reminders: {
    announcement: 'Das Tagesrätsel von Flip Match wartet auf dich.',
    offer: asking('Soll ich dich täglich erinnern, damit deine Serie hält?', YES_OR_NO, 'Möchtest du eine Erinnerung?'),
    whatTime: asking(
      'Um wie viel Uhr soll ich dich täglich erinnern?',
      'Sag zum Beispiel: um 8 Uhr morgens.',
      'Um wie viel Uhr?',
    ),
    whichOf: (early, late) => asking(`Meinst du ${at(early)} oder ${at(late)}?`),
    confirm: (time) => asking(`Soll ich dich jeden Tag ${at(time)} ans Spielen erinnern?`, YES_OR_NO),
    isAt: (time) => `Ich erinnere dich jeden Tag ${at(time)} ans Spielen.`,
    outcomes: {
      set: 'Ist eingerichtet. Zum Abstellen sag mir „Erinnere mich nicht mehr“.',
      replaced: 'Ist eingerichtet und ersetzt die alte Erinnerung.',
      removed: 'Gut, deine Erinnerung ist gelöscht.',
      none: 'Du hast keine Erinnerung von Flip Match.',
      atSomeTime: 'Du hast eine Erinnerung. Die Zeit steht in der Alexa-App.',
      notAllowed: 'Ohne deine Erlaubnis habe ich keine Erinnerung eingerichtet.',
      unsupported: 'Auf diesem Gerät kann ich keine Erinnerungen verwalten.',
      down: 'Ich komme gerade nicht an deine Erinnerungen. Versuch es bitte später.',
      unconfirmed: 'Ich weiß nicht, ob die Erinnerung eingerichtet wurde. Frag mich bitte später noch einmal.',
      oldOneKept: 'Ist eingerichtet, aber die alte konnte ich nicht löschen. Das geht in der Alexa-App.',
    },
    mayRemain: 'Falls du eine tägliche Erinnerung hattest, lösch sie bitte in der Alexa-App.',
  },
};
