import type { DayPart, TimeWords } from '../../hearing/time-words.ts';
import type { Region } from './regions.ts';

const partOfDay = (part: string): string => `(du|le|au|ce|chaque|) ${part}, (tous|) les ${part}s`;

export function timeWordsIn({ meals }: Region): TimeWords {
  const mealAt = (part: DayPart): string => `(au|après le|avant le|à l'heure du) ${meals[part]}`;
  return {
    dayParts: {
      morning: `${partOfDay('matin')}, (dans la|en) matinée, au réveil, (de|) l'avant-midi, ${mealAt('morning')}`,
      midday: mealAt('midday'),
      afternoon:
        "(de|dans|) l'après-midi, (chaque|tous les|en|cet|) après-midi, (de|) l'aprem, après l'école, au goûter",
      evening: `${partOfDay('soir')}, (dans la|en) soirée, après le travail, ${mealAt('evening')}`,
      night: '(de|dans|) la nuit, (chaque nuit|toutes les nuits), avant de dormir, au coucher',
    },
    hours: { 1: 'une', 12: 'midi', 24: 'minuit' },
    offsets: { 15: 'et quart', 30: 'et (demie|demi)', '-15': 'moins (le|) quart', 45: 'trois quarts' },
    links: { past: '', to: '', less: 'moins' },
    idle: 'à, vers, pour, et, heure, heures, h, minutes, pile, environ, tous les jours, (à|) chaque jour, quotidiennement, demain',
    leads: "non, oui, mais, plutôt, j'ai dit, je voulais dire, disons, mets, mets-le, peut-être, pourquoi pas",
    samples: `à huit heures du matin, à sept heures du soir, à huit heures, à dix-huit heures, à vingt heures trente, à midi,
      à sept heures et demie, à six heures et quart, à neuf heures moins le quart, le matin, tous les soirs`,
  };
}
