/** What a player can mean, in no language: one row each. `traits.ts` explains the columns. */

import type { Details } from './carried.ts';
import { LACKS } from './carried.ts';
import type { Traits } from './traits.ts';

export const MEANINGS = {
  move: { topic: 'move', stake: 'nothing', phrasings: [] },

  yes: { topic: 'answer', stake: 'consent', role: 'answer' },
  /** A weak yes. */
  okay: { topic: 'answer', stake: 'consent', role: 'answer' },
  no: { topic: 'answer', stake: 'refusal', role: 'answer' },
  /** Refuses an action: "don't give up". */
  dont: { topic: 'answer', stake: 'question', role: 'aside' },
  more: { topic: 'answer', stake: 'question', role: 'aside' },
  /** Whose data to delete. */
  justMe: { topic: 'answer', stake: 'consent', role: 'aside' },
  everyone: { topic: 'answer', stake: 'consent', role: 'aside' },

  hello: { topic: 'talk', stake: 'question', role: 'remark' },
  thanks: { topic: 'talk', stake: 'nothing', role: 'remark' },
  cheer: { topic: 'talk', stake: 'question', role: 'remark' },
  groan: { topic: 'talk', stake: 'question', role: 'remark' },
  wait: { topic: 'talk', stake: 'nothing', role: 'remark' },
  repeat: { topic: 'talk', stake: 'nothing', role: 'aside' },
  /** A repeat, unless a sound was just played. */
  whatWasThat: { topic: 'talk', stake: 'question', role: 'aside' },
  resume: { topic: 'talk', stake: 'nothing' },
  stop: { topic: 'talk', stake: 'comfort' },
  tired: { topic: 'talk', stake: 'question' },

  undo: { topic: 'play', stake: 'question', role: 'aside', fits: 'inGame' },
  hint: { topic: 'play', stake: 'cost', fits: 'inGame' },
  newCard: { topic: 'play', stake: 'cost', fits: 'inGame' },
  /** A new card, or between games the next game. */
  next: { topic: 'play', stake: 'commitment' },
  nextTwo: { topic: 'play', stake: 'commitment', fits: 'inGame' },
  aboutCard: { topic: 'play', stake: 'question', fits: 'inGame', phrasings: ['whereIs', 'didIFind', 'cardAlone'] },
  cardAt: { topic: 'play', stake: 'question', fits: 'inGame' },
  finish: { topic: 'play', stake: 'cost', fits: 'inGame' },
  forgot: { topic: 'play', stake: 'nothing', role: 'remark', fits: 'inGame' },
  /** "I give up" is no order. */
  despair: { topic: 'play', stake: 'question', role: 'remark', fits: 'inGame' },
  giveUp: { topic: 'play', stake: 'grave', fits: 'inGame', phrasings: ['giveUp', 'dropGame'] },
  stopClock: { topic: 'play', stake: 'cost' },

  hearFirst: { topic: 'learning', stake: 'cost' },
  heardSoFar: { topic: 'learning', stake: 'cost', fits: 'inGame' },

  changeSeat: {
    topic: 'party',
    stake: 'seat',
    fits: 'inParty',
    phrasings: ['join', 'leave', 'skip', 'goFirst', 'youGoFirst', 'helpSeat', 'stopHelping'],
  },
  /** Games won, over a run of rematches. */
  tally: { topic: 'party', stake: 'nothing' },

  status: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  board: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  whoseTurn: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  whatsLeft: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  untried: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  whatWas: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  lastFlip: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  /** Alexa's latest turn. */
  replay: { topic: 'board', stake: 'nothing' },
  whoLeads: { topic: 'board', stake: 'nothing' },
  lastHint: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  faceUp: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  pairsLeft: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  timeLeft: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  hintsLeft: { topic: 'board', stake: 'nothing' },
  partnerOf: { topic: 'board', stake: 'nothing', fits: 'inGame' },
  score: { topic: 'board', stake: 'nothing' },
  streak: { topic: 'board', stake: 'nothing' },

  letsPlay: { topic: 'start', stake: 'nothing' },
  start: {
    topic: 'start',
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
  playAgain: { topic: 'start', stake: 'game' },
  /** Between games it is `playAgain`. In mid-game it never ends one. */
  again: { topic: 'start', stake: 'game', phrasings: ['again', 'another', 'goAgain'] },
  easier: { topic: 'start', stake: 'game' },
  harder: { topic: 'start', stake: 'game' },

  help: { topic: 'guide', stake: 'nothing' },
  whoIsThis: { topic: 'guide', stake: 'question' },
  whatAreWeDoing: { topic: 'guide', stake: 'question' },
  strategy: { topic: 'guide', stake: 'nothing' },
  whatsNew: { topic: 'guide', stake: 'question' },
  lacks: { topic: 'guide', stake: 'question', phrasings: LACKS },
  modes: { topic: 'guide', stake: 'nothing' },
  themes: { topic: 'guide', stake: 'nothing' },
  explain: {
    topic: 'guide',
    stake: 'nothing',
    phrasings: ['explain', 'explainSlips', 'explainScoring', 'explainHints', 'explainSizes', 'explainSaving'],
  },
  explainTheme: { topic: 'guide', stake: 'nothing', phrasings: [] },
  explainAchievement: { topic: 'guide', stake: 'nothing', phrasings: [] },

  preferTheme: { topic: 'setting', stake: 'keeping', phrasings: ['alwaysUse'] },
  preferDifficulty: { topic: 'setting', stake: 'keeping', phrasings: [] },
  shorter: { topic: 'setting', stake: 'comfort' },
  expert: { topic: 'setting', stake: 'comfort' },
  moreDetail: { topic: 'setting', stake: 'comfort' },
  normalDetail: { topic: 'setting', stake: 'comfort' },
  natoOn: { topic: 'setting', stake: 'comfort' },
  natoOff: { topic: 'setting', stake: 'comfort' },
  soundsOn: { topic: 'setting', stake: 'comfort' },
  soundsOff: { topic: 'setting', stake: 'comfort' },
  gentleOn: { topic: 'setting', stake: 'comfort', phrasings: ['gentleOn', 'forAnother'] },
  gentleOff: { topic: 'setting', stake: 'comfort' },
  slower: { topic: 'setting', stake: 'comfort' },
  faster: { topic: 'setting', stake: 'comfort' },
  normalSpeed: { topic: 'setting', stake: 'comfort' },

  stats: { topic: 'record', stake: 'nothing' },
  achievements: { topic: 'record', stake: 'nothing' },
  achievementsLeft: { topic: 'record', stake: 'nothing' },
  playedBefore: { topic: 'record', stake: 'nothing' },
  myTime: { topic: 'record', stake: 'nothing' },
  playerCount: { topic: 'record', stake: 'nothing', runs: 'errand' },
  review: { topic: 'record', stake: 'nothing' },
  journey: { topic: 'record', stake: 'nothing' },
  leaderboard: {
    topic: 'record',
    stake: 'nothing',
    runs: 'errand',
    phrasings: ['leaderboard', 'dailyLeaderboard'],
  },
  rank: { topic: 'record', stake: 'nothing', runs: 'errand', phrasings: ['rank', 'dailyRank'] },
  unknownLeaderboard: { topic: 'record', stake: 'question', phrasings: [] },
  myName: { topic: 'record', stake: 'nothing' },
  newName: { topic: 'record', stake: 'grave' },
  supportCode: { topic: 'record', stake: 'question', runs: 'errand' },
  deleteData: { topic: 'record', stake: 'commitment', runs: 'errand' },

  progress: { topic: 'habit', stake: 'nothing' },
  bestTime: { topic: 'habit', stake: 'nothing' },
  fewestTurns: { topic: 'habit', stake: 'nothing' },
  remind: { topic: 'habit', stake: 'question' },
  myReminder: { topic: 'habit', stake: 'question', runs: 'errand' },
  stopReminding: { topic: 'habit', stake: 'grave', runs: 'change' },

  whatCanIBuy: { topic: 'shop', stake: 'question', runs: 'shop' },
  price: { topic: 'shop', stake: 'question', runs: 'shop' },
  purchases: { topic: 'shop', stake: 'question', runs: 'shop' },
  buy: { topic: 'shop', stake: 'commitment', runs: 'shop' },
  cancelPurchase: { topic: 'shop', stake: 'grave', runs: 'shop' },

  switchPlayer: { topic: 'people', stake: 'commitment', runs: 'errand', phrasings: ['switchPlayer', 'addPlayer'] },
  firstPlayer: { topic: 'people', stake: 'keeping', runs: 'errand' },
  namePlayer: { topic: 'people', stake: 'keeping', runs: 'change' },
  removePlayer: { topic: 'people', stake: 'keeping', runs: 'errand', phrasings: ['removePlayer', 'dropPlayer'] },
  whoIsPlaying: { topic: 'people', stake: 'nothing', runs: 'errand' },
  nameSeat: { topic: 'people', stake: 'question' },

  startClub: { topic: 'club', stake: 'cost', runs: 'change' },
  joinClub: { topic: 'club', stake: 'question', runs: 'change' },
  club: { topic: 'club', stake: 'nothing', runs: 'errand' },
  clubYesterday: { topic: 'club', stake: 'nothing', runs: 'errand' },
  /** How one member did against the asker. */
  rivalry: {
    topic: 'club',
    stake: 'question',
    runs: 'errand',
    phrasings: ['rivalToday', 'rivalYesterday'],
  },
  clubCode: { topic: 'club', stake: 'nothing', runs: 'errand' },
  leaveClub: { topic: 'club', stake: 'grave', runs: 'change' },
  nickname: { topic: 'club', stake: 'keeping', runs: 'change' },

  /** Words that mean nothing here. Its examples are everyday talk, which competes with the game's own. */
  unknown: { topic: 'catchAll', stake: 'nothing', role: 'aside' },
  /** A request that came with no words. */
  wordless: { topic: 'catchAll', stake: 'nothing', role: 'aside', phrasings: [] },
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
