import type { TimeWords } from '../../hearing/time-words.ts';

export const TIME_WORDS: TimeWords = {
  dayParts: {
    morning:
      'morgens, vormittags, (am|jeden) (morgen|vormittag), morgen vormittag, (in der|) früh, (nach dem|zum|beim) frühstück',
    midday: 'mittags, (am|jeden|zu|) mittag, (nach dem|zum) mittagessen',
    afternoon: 'nachmittags, (am|jeden|) nachmittag, nach der schule',
    evening: 'abends, (am|jeden|) abend, (nach dem|zum) abendessen, nach der arbeit',
    night: 'nachts, (in der|jede|) nacht, vor dem schlafengehen',
  },
  hours: { 1: 'ein uhr', 24: 'mitternacht' },
  offsets: { 15: 'viertel nach', '-15': 'viertel vor, dreiviertel, drei viertel', '-30': 'halb', '-45': 'viertel' },
  links: { past: 'nach', to: 'vor', less: '' },
  idle: 'um, für, auf, gegen, uhr, punkt, minuten, immer, täglich, jeden tag, morgen',
  leads: 'nein, ja, aber, lieber, besser, ich (meinte|meine|sagte), sagen wir, wie wäre es (mit|), mach, erst, schon',
  samples: `um acht uhr morgens, um sieben uhr abends, um acht, um neunzehn uhr, um halb acht, um achtzehn uhr dreißig,
    um viertel nach sieben, morgens um neun, abends um sechs, morgens, jeden abend`,
};
