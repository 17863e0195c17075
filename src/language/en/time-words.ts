import type { TimeWords } from '../../hearing/time-words.ts';

const EACH = '(in the|every|each|this|tomorrow|)';

export const TIME_WORDS: TimeWords = {
  dayParts: {
    morning: `${EACH} morning, (in the|) mornings, a m, am, (at|after|before) breakfast (time|), first thing`,
    midday: 'lunchtime, (after|before|) lunch (time|)',
    afternoon: `${EACH} afternoon, (in the|) afternoons, p m, pm, after school`,
    evening: `${EACH} evening, (in the|) evenings, (after|before|) (dinner|supper) (time|), after work`,
    night: `${EACH} night, nights, tonight, bedtime, before bed`,
  },
  hours: { 12: '(twelve|12|) (noon|midday)', 24: '(twelve|12|) midnight' },
  offsets: { 15: '(a|) quarter (past|after)', 30: 'half (past|)', '-15': '(a|) quarter (to|of|till|before)' },
  links: { past: 'past, after', to: 'to, till, before', less: '' },
  idle: "at, for, around, about, o'clock, o clock, oh, o, sharp, hours, minutes, (every|each) day, everyday, daily, tomorrow",
  leads:
    "no, yes, but, I (said|meant|mean), make (it|that), change (it|that) to, (how|what) about, let's (say|do), say, maybe, instead, the",
  samples: `at eight in the morning, at seven in the evening, at eight, at nine a. m., at six p. m., at seven thirty,
    at half past six, at noon, at ten o'clock, at quarter to nine, at five fifteen p. m., in the morning, every evening`,
};
