/** The account's one daily reminder: settling its time, and telling what came of it. */

import type { TimeOfDay } from '../../engine/calendar.ts';
import type { HeardTime } from '../../hearing/details.ts';
import type { DayPart } from '../../hearing/time-words.ts';
import { sentences } from '../../language/speech.ts';
import type { Topic } from '../aim.ts';
import type { Plan, Remark, Scene } from '../scene.ts';
import { justSay } from '../scene.ts';
import type { Question } from '../session.ts';
import { pickUp } from './visits.ts';

export const REMINDERS = {
  remind: ({ time }) => justSay(() => ({ question: questionAbout(time), told: ['reminder'] })),
  askForPermission: ({ time }) => paused(() => ({ trip: { name: 'AskFor', wanted: { remindAt: time } } })),
  reminderNews: ({ news }) =>
    paused((scene) => {
      const { reminders } = scene.says;
      return backToPlay(scene, typeof news === 'string' ? reminders.outcomes[news] : reminders.isAt(news));
    }),
  declineReminder: () => justSay((scene) => backToPlay(scene, scene.says.greetings.okay)),
} satisfies Topic;

/** The wait for Alexa's service, or in her dialog, is not the player's time. */
const paused = (remark: (scene: Scene) => Remark): Plan => ({ command: { type: 'pause' }, remark });

/** A game in hand is told again only in a new session, as after Alexa's own dialog. */
function backToPlay(scene: Scene, news: Remark['speech']): Remark {
  if (scene.view.active && scene.session.servicesAsked) return { speech: news };
  const remark = pickUp(scene);
  return { ...remark, speech: sentences(news, remark.speech) };
}

/** The first hour of the twelve that each part of the day stands for: "two at night" is 2, and "ten at night" 22. */
const FIRST_HOURS: Readonly<Record<DayPart, number>> = { morning: 0, midday: 7, afternoon: 12, evening: 13, night: 18 };

function questionAbout(heard: HeardTime): Question {
  const time = settled(heard);
  return time ? { kind: 'reminder', time } : { kind: 'reminderTime', heard };
}

/** Null while the hour is missing, or could be morning or evening. Twelve by itself is noon. */
function settled({ hour, minute = 0, dayPart }: HeardTime): TimeOfDay | null {
  if (hour === undefined) return null;
  if (hour === 0 || hour > 12 || (hour === 12 && !dayPart)) return { hour: hour % 24, minute };
  if (!dayPart) return null;
  const first = FIRST_HOURS[dayPart];
  return { hour: (first + ((hour - first + 24) % 12)) % 24, minute };
}
