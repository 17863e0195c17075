/** What a player can mean, in no language: one row each. `traits.ts` explains the columns. */

import type { Details } from './details.ts';
import { LACKS } from './details.ts';
import type { Traits } from './traits.ts';

export const MEANINGS = {
  move: { subject: 'move', stake: 'nothing', phrasings: [] },

  yes: { subject: 'answer', stake: 'consent', role: 'answer' },
  /** A weak yes. */
  okay: { subject: 'answer', stake: 'consent', role: 'answer' },
  no: { subject: 'answer', stake: 'refusal', role: 'answer' },
  /** Refuses an action: "don't give up". */
  dont: { subject: 'answer', stake: 'question', role: 'aside' },
  more: { subject: 'answer', stake: 'question', role: 'aside' },
  /** Whose data to delete. */
  justMe: { subject: 'answer', stake: 'consent', role: 'aside' },
  everyone: { subject: 'answer', stake: 'consent', role: 'aside' },

  hello: { subject: 'talk', stake: 'question', role: 'interjection' },
  thanks: { subject: 'talk', stake: 'nothing', role: 'interjection' },
  cheer: { subject: 'talk', stake: 'question', role: 'interjection' },
  groan: { subject: 'talk', stake: 'question', role: 'interjection' },
  wait: { subject: 'talk', stake: 'nothing', role: 'interjection' },
  repeat: { subject: 'talk', stake: 'nothing', role: 'aside' },
  /** A repeat, unless a sound was just played. */
  whatWasThat: { subject: 'talk', stake: 'question', role: 'aside' },
  resume: { subject: 'talk', stake: 'nothing' },
  stop: { subject: 'talk', stake: 'comfort' },
  tired: { subject: 'talk', stake: 'question' },

  undo: { subject: 'play', stake: 'question', role: 'aside', fits: 'inGame' },
  hint: { subject: 'play', stake: 'cost', fits: 'inGame' },
  newCard: { subject: 'play', stake: 'cost', fits: 'inGame' },
  /** A new card, or between games the next game. */
  next: { subject: 'play', stake: 'commitment' },
  nextTwo: { subject: 'play', stake: 'commitment', fits: 'inGame' },
  aboutCard: { subject: 'play', stake: 'question', fits: 'inGame', phrasings: ['whereIs', 'didIFind', 'cardAlone'] },
  cardAt: { subject: 'play', stake: 'question', fits: 'inGame' },
  finish: { subject: 'play', stake: 'cost', fits: 'inGame' },
  forgot: { subject: 'play', stake: 'nothing', role: 'interjection', fits: 'inGame' },
  /** "I give up" is no order. */
  despair: { subject: 'play', stake: 'question', role: 'interjection', fits: 'inGame' },
  giveUp: { subject: 'play', stake: 'grave', fits: 'inGame', phrasings: ['giveUp', 'dropGame'] },
  stopClock: { subject: 'play', stake: 'cost' },

  hearFirst: { subject: 'learning', stake: 'cost' },
  heardSoFar: { subject: 'learning', stake: 'cost', fits: 'inGame' },

  changeSeat: {
    subject: 'party',
    stake: 'seat',
    fits: 'inParty',
    phrasings: ['join', 'leave', 'skip', 'goFirst', 'youGoFirst', 'helpSeat', 'stopHelping'],
  },
  /** Games won, over a run of rematches. */
  tally: { subject: 'party', stake: 'nothing' },

  status: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  board: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  whoseTurn: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  whatsLeft: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  untried: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  whatWas: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  lastFlip: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  /** Alexa's latest turn. */
  replay: { subject: 'board', stake: 'nothing' },
  whoLeads: { subject: 'board', stake: 'nothing' },
  lastHint: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  faceUp: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  pairsLeft: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  timeLeft: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  hintsLeft: { subject: 'board', stake: 'nothing' },
  partnerOf: { subject: 'board', stake: 'nothing', fits: 'inGame' },
  score: { subject: 'board', stake: 'nothing' },
  streak: { subject: 'board', stake: 'nothing' },

  letsPlay: { subject: 'start', stake: 'nothing' },
  start: {
    subject: 'start',
    stake: 'game',
    phrasings: [
      'newGame',
      'orderGame',
      'wishGame',
      'daily',
      'againWith',
      'nextLevel',
      'namedParty',
      'partyWith',
      'partyOfThree',
      'learnWords',
      'learnLanguage',
      'readGame',
    ],
  },
  playAgain: { subject: 'start', stake: 'game' },
  /** Between games it is `playAgain`. In mid-game it never ends one. */
  again: { subject: 'start', stake: 'game', phrasings: ['again', 'another', 'goAgain'] },
  easier: { subject: 'start', stake: 'game' },
  harder: { subject: 'start', stake: 'game' },

  help: { subject: 'guide', stake: 'nothing' },
  whoIsThis: { subject: 'guide', stake: 'question' },
  whatAreWeDoing: { subject: 'guide', stake: 'question' },
  strategy: { subject: 'guide', stake: 'nothing' },
  whatsNew: { subject: 'guide', stake: 'question' },
  lacks: { subject: 'guide', stake: 'question', phrasings: LACKS },
  modes: { subject: 'guide', stake: 'nothing' },
  themes: { subject: 'guide', stake: 'nothing' },
  explain: {
    subject: 'guide',
    stake: 'nothing',
    phrasings: ['explain', 'explainSlips', 'explainScoring', 'explainHints', 'explainSizes', 'explainSaving'],
  },
  explainTheme: { subject: 'guide', stake: 'nothing', phrasings: [] },
  explainAchievement: { subject: 'guide', stake: 'nothing', phrasings: [] },

  preferTheme: { subject: 'setting', stake: 'keeping', phrasings: ['alwaysUse'] },
  preferDifficulty: { subject: 'setting', stake: 'keeping', phrasings: [] },
  shorter: { subject: 'setting', stake: 'comfort' },
  expert: { subject: 'setting', stake: 'comfort' },
  moreDetail: { subject: 'setting', stake: 'comfort' },
  normalDetail: { subject: 'setting', stake: 'comfort' },
  natoOn: { subject: 'setting', stake: 'comfort' },
  natoOff: { subject: 'setting', stake: 'comfort' },
  soundsOn: { subject: 'setting', stake: 'comfort' },
  soundsOff: { subject: 'setting', stake: 'comfort' },
  gentleOn: { subject: 'setting', stake: 'comfort', phrasings: ['gentleOn', 'forAnother'] },
  gentleOff: { subject: 'setting', stake: 'comfort' },
  slower: { subject: 'setting', stake: 'comfort' },
  faster: { subject: 'setting', stake: 'comfort' },
  normalSpeed: { subject: 'setting', stake: 'comfort' },

  stats: { subject: 'record', stake: 'nothing' },
  achievements: { subject: 'record', stake: 'nothing' },
  achievementsLeft: { subject: 'record', stake: 'nothing' },
  playedBefore: { subject: 'record', stake: 'nothing' },
  myTime: { subject: 'record', stake: 'nothing' },
  playerCount: { subject: 'record', stake: 'nothing', runs: 'errand' },
  review: { subject: 'record', stake: 'nothing' },
  journey: { subject: 'record', stake: 'nothing' },
  leaderboard: {
    subject: 'record',
    stake: 'nothing',
    runs: 'errand',
    phrasings: ['leaderboard', 'dailyLeaderboard'],
  },
  rank: { subject: 'record', stake: 'nothing', runs: 'errand', phrasings: ['rank', 'dailyRank'] },
  unknownLeaderboard: { subject: 'record', stake: 'question', phrasings: [] },
  myName: { subject: 'record', stake: 'nothing' },
  newName: { subject: 'record', stake: 'grave' },
  supportCode: { subject: 'record', stake: 'question', runs: 'errand' },
  deleteData: { subject: 'record', stake: 'commitment', runs: 'errand' },

  progress: { subject: 'habit', stake: 'nothing' },
  bestTime: { subject: 'habit', stake: 'nothing' },
  fewestTurns: { subject: 'habit', stake: 'nothing' },
  remind: { subject: 'habit', stake: 'question' },
  myReminder: { subject: 'habit', stake: 'question', runs: 'errand' },
  stopReminding: { subject: 'habit', stake: 'grave', runs: 'change' },

  whatCanIBuy: { subject: 'shop', stake: 'question', runs: 'shop' },
  price: { subject: 'shop', stake: 'question', runs: 'shop' },
  purchases: { subject: 'shop', stake: 'question', runs: 'shop' },
  buy: { subject: 'shop', stake: 'commitment', runs: 'shop' },
  cancelPurchase: { subject: 'shop', stake: 'grave', runs: 'shop' },

  switchPlayer: { subject: 'people', stake: 'commitment', runs: 'errand', phrasings: ['switchPlayer', 'addPlayer'] },
  firstPlayer: { subject: 'people', stake: 'keeping', runs: 'errand' },
  namePlayer: { subject: 'people', stake: 'keeping', runs: 'change' },
  removePlayer: { subject: 'people', stake: 'keeping', runs: 'errand', phrasings: ['removePlayer', 'dropPlayer'] },
  whoIsPlaying: { subject: 'people', stake: 'nothing', runs: 'errand' },
  nameSeat: { subject: 'people', stake: 'question' },

  startClub: { subject: 'club', stake: 'cost', runs: 'change' },
  joinClub: { subject: 'club', stake: 'question', runs: 'change' },
  club: { subject: 'club', stake: 'nothing', runs: 'errand' },
  clubYesterday: { subject: 'club', stake: 'nothing', runs: 'errand' },
  /** How one member did against the asker. */
  rivalry: {
    subject: 'club',
    stake: 'question',
    runs: 'errand',
    phrasings: ['rivalToday', 'rivalYesterday'],
  },
  clubCode: { subject: 'club', stake: 'nothing', runs: 'errand' },
  leaveClub: { subject: 'club', stake: 'grave', runs: 'change' },
  nickname: { subject: 'club', stake: 'keeping', runs: 'change' },

  /** Words that mean nothing here. Its examples are everyday talk, which competes with the game's own. */
  unknown: { subject: 'catchAll', stake: 'nothing', role: 'aside' },
  /** A request that came with no words. */
  wordless: { subject: 'catchAll', stake: 'nothing', role: 'aside', phrasings: [] },
} as const satisfies Record<string, Traits>;

type Kind = keyof typeof MEANINGS;

export type PlainMeaning = Exclude<Kind, keyof Details>;

type Detailed = { [One in keyof Details]: { readonly kind: One } & Details[One] }[keyof Details];

export type Meaning = ({ readonly kind: PlainMeaning } | Detailed) & {
  /** It is likely but not sure, so whatever has a stake is asked about first. */
  readonly isGuess?: boolean;
  /** The answer that came before it: "yes, but make it hard". */
  readonly opening?: 'yes' | 'no';
};

export type MeaningOf<One extends Kind> = Meaning & { readonly kind: One };

export const UNKNOWN: Meaning = { kind: 'unknown' };

export const KINDS = Object.keys(MEANINGS) as readonly Kind[];

export const traitsOf = (kind: Kind): Traits => MEANINGS[kind];

/** The meanings whose rows have some traits: `KindWith<{ runs: 'shop' }>`. */
export type KindWith<Wanted> = { [One in Kind]: (typeof MEANINGS)[One] extends Wanted ? One : never }[Kind];

export function kindsWith<Trait extends keyof Traits, const Value extends Traits[Trait]>(
  trait: Trait,
  ...values: Value[]
): KindWith<Record<Trait, Value>>[] {
  const has = (kind: Kind): kind is KindWith<Record<Trait, Value>> =>
    values.some((one) => one === traitsOf(kind)[trait]);
  return KINDS.filter(has);
}

/** A guess at one of these gets its own question, in every language, and a yes then stands for it. */
export const CONFIRMED = kindsWith('stake', 'comfort', 'cost', 'grave');
export type Confirmed = (typeof CONFIRMED)[number];
