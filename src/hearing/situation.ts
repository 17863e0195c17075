/** The light in which words are read. */
export interface Situation {
  /** What the open question waits for. Digits alone are then `joinClub`, and a name alone is `namePlayer`. */
  readonly expecting?: 'yesOrNo' | 'cell' | 'name' | 'digits' | 'time' | 'whose' | 'other';
  /** The game in hand, as of the last reply. At a session's first request it is not known. */
  readonly board?: 'none' | 'dealt' | 'begun';
  readonly isParty?: boolean;
}
