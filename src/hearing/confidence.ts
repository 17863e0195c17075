/** The landmarks on the one scale, from 0 to 1, by which candidates are ranked and the policy decides. */
export const CONFIDENCE = {
  /** The words are an example or a cell, from first to last. */
  certain: 1,
  /** An example with a word that no list has: "this is Zbigniew". */
  outright: 0.98,
  /** An example after "can I" or "yes". */
  softened: 0.95,
  /** The most that a likeness, or one clause among others, can have. */
  alike: 0.9,
  /** The words of a game beside a word of wanting: "gimme something hard". */
  wished: 0.79,
  /** The most for what is only asked about, or is a fragment: worth a question, never an act. */
  doubtful: 0.75,
  /** An example that is everyday talk too: "hurry up". It is too little to offer the loss of a game. */
  shared: 0.72,
  /** What may be a mangled cell. */
  faint: 0.64,
} as const;
