/** The columns of the table of meanings. */

/** Each is one intent of the model, and a language writes its examples by them. */
export const SUBJECTS = [
  'move',
  'answer',
  'talk',
  'play',
  'learning',
  'party',
  'board',
  'start',
  'guide',
  'setting',
  'record',
  'habit',
  'shop',
  'people',
  'club',
  'catchAll',
] as const;
export type Subject = (typeof SUBJECTS)[number];

/** What a wrong reading would do. `policy.ts` says how sure each has to be. */
export type Stake =
  /** Tells something. */
  | 'nothing'
  /** Opens a question of its own, or answers what people also say to one another. */
  | 'question'
  /** Agrees to the open question, which says whether a guess will do. */
  | 'consent'
  /** Turns the open question down. */
  | 'refusal'
  /** Deals a game. */
  | 'game'
  /** Changes a party's seats, which can be changed back. Its topic asks about a guess. */
  | 'seat'
  /** Changes a setting or ends the session. */
  | 'comfort'
  /** Costs something in the game in hand. */
  | 'cost'
  /** Cannot be undone. */
  | 'grave'
  /** Leads to spending, deleting or handing the game over. Its topic asks about a guess. */
  | 'commitment'
  /** Keeps or removes something that was named, so a guess is not even asked about. */
  | 'keeping';

export interface Traits {
  readonly subject: Subject;
  readonly stake: Stake;
  /**
   * Without one, it is a request. An `answer` or an `interjection` may come before the point: "thanks, goodbye".
   * Like an `aside`, they say nothing of what is wanted instead.
   */
  readonly role?: 'answer' | 'interjection' | 'aside';
  /** Anywhere else it is less likely. */
  readonly fits?: 'inGame' | 'inParty';
  /** What its topic needs first: an errand that reads, one that changes what is kept outside the player, or the shop. */
  readonly runs?: 'errand' | 'change' | 'shop';
  /** Its groups of examples. Without it there is one, named as the meaning is. */
  readonly phrasings?: readonly string[];
}
