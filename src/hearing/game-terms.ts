/** The words of the game that can be asked about. */
export const GAME_TERMS = [
  'scoring',
  'hint',
  'sizes',
  'saving',
  'slip',
  'bonusHint',
  'charge',
  'streak',
  'relaxed',
  'melee',
  'grandmaster',
  'party',
  'triples',
  'daily',
  'practice',
  'journey',
  'stars',
  'gentle',
  'club',
] as const;
export type GameTerm = (typeof GAME_TERMS)[number];
