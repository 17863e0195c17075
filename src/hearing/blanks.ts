/** The blanks that examples may have, as in "always use {theme}", and the type of term that fills each. */

export const BLANKS = {
  first: 'CELL',
  second: 'CELL',
  third: 'CELL',
  wrong: 'CELL',
  place: 'PLACE',
  column: 'COLUMN',
  row: 'ROW',
  choice: 'CHOICE',
  verb: 'START_VERB',
  difficulty: 'DIFFICULTY',
  size: 'BOARD_SIZE',
  /** Of a square board. */
  side: 'COUNT',
  theme: 'THEME',
  pace: 'PACE',
  mode: 'MODE',
  resize: 'RESIZE',
  players: 'PLAYER_COUNT',
  pairs: 'COUNT',
  level: 'COUNT',
  term: 'TERM',
  achievement: 'ACHIEVEMENT',
  card: 'CARD',
  /** Any name. A `givenName` has to be a common one, for examples as loose as "I am …". */
  name: 'NAME',
  givenName: 'NAME',
  secondName: 'NAME',
  thirdName: 'NAME',
  fourthName: 'NAME',
  fifthName: 'NAME',
  sixthName: 'NAME',
  /** One too many, so that the party's size can be told. */
  seventhName: 'NAME',
  /** A name, or "player two". */
  seat: 'SEAT',
  language: 'LANGUAGE',
  member: 'MEMBER',
  digits: 'DIGITS',
  time: 'TIME',
  /** The rest of a time that is said in two parts: "every morning … at eight". */
  moreTime: 'TIME',
} as const;

export type Blank = keyof typeof BLANKS;
export type TermType = (typeof BLANKS)[Blank];

/** The words that were said in each blank. */
export type Filled = Readonly<Partial<Record<Blank, string>>>;

/** The blanks that can hold words which no list has, and how many. */
export const OPEN_BLANKS: Readonly<Partial<Record<Blank, number>>> = {
  first: 3,
  row: 1,
  column: 1,
  difficulty: 1,
  theme: 2,
  name: 4,
  secondName: 2,
  thirdName: 2,
  fourthName: 2,
  fifthName: 1,
  sixthName: 1,
  seventhName: 1,
  seat: 2,
  language: 1,
};
