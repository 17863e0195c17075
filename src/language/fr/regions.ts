/** What differs between France and Canada. Alexa speaks one region's words, and understands both. */

import type { DayPart } from '../../hearing/time-words.ts';

export interface Region {
  readonly tag: string;
  /** The sentences take the row and the app to be feminine, and the clock and the score to be masculine. */
  readonly row: string;
  readonly app: string;
  readonly clock: string;
  readonly score: string;
  readonly great: string;
  readonly tooBad: string;
  readonly thanked: string;
  readonly seeYou: string;
  /** "Dîner" is the evening meal in France, and the midday one in Canada. */
  readonly meals: Readonly<Partial<Record<DayPart, string>>>;
  /** The cards that it calls otherwise than `themes.ts` does. */
  readonly cards: ReadonlyMap<string, string>;
}

export const FRANCE: Region = {
  tag: 'fr-FR',
  row: 'ligne',
  app: 'appli',
  clock: 'chrono',
  score: 'score',
  great: 'Bien joué',
  tooBad: 'Tant pis',
  thanked: 'De rien',
  seeYou: 'À bientôt',
  meals: { morning: 'petit déjeuner', midday: 'déjeuner', evening: '(dîner|souper)' },
  cards: new Map(),
};

export const CANADA: Region = {
  tag: 'fr-CA',
  row: 'rangée',
  app: 'application',
  clock: 'chronomètre',
  score: 'pointage',
  great: 'Beau travail',
  tooBad: "C'est pas grave",
  thanked: 'Ça me fait plaisir',
  seeYou: 'À la prochaine',
  meals: { morning: '(petit|) déjeuner', midday: 'dîner', evening: 'souper' },
  cards: new Map([
    ['donut', 'beignet'],
    ['cookie', 'biscuit'],
    ['pop-corn', 'maïs soufflé'],
    ['pastèque', "melon d'eau"],
    ['glace', 'crème glacée'],
    ['sucette', 'suçon fruité'],
    ['bus scolaire', 'autobus scolaire'],
    ['canoë', 'canot'],
    ['ferry', 'traversier'],
    ['skateboard', 'planche à roulettes'],
    ['luge', 'traîneau'],
    ['jet-ski', 'motomarine'],
    ['chaussette', 'pantoufle'],
  ]),
};
