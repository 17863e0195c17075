/** How a language is written. Shared code puts speech together with marks, and only a script spells them. */

/** `space` parts two sentences, and `apart` the letters and digits that are said one by one. */
export const MARKS = ['space', 'apart', 'comma', 'colon', 'semicolon', 'stop'] as const;
export type Mark = (typeof MARKS)[number];

export interface Script {
  /** Each with any space that follows it, but for the stop. */
  readonly marks: Readonly<Record<Mark, string>>;
  /** Matches text whose last sentence is complete. */
  readonly sentenceEnd: RegExp;
  /** A word as it stands at the start of a sentence. */
  readonly opening: (word: string) => string;
  /** How long text takes to say, in English words' worth of time. The clock's allowance follows from it. */
  readonly lengthInWords: (text: string) => number;
}

export const LATIN_SCRIPT: Script = {
  marks: { space: ' ', apart: ' ', comma: ', ', colon: ': ', semicolon: '; ', stop: '.' },
  sentenceEnd: /[.!?]\s*$/,
  opening: (word) => word.charAt(0).toUpperCase() + word.slice(1),
  lengthInWords: (text) => text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length,
};
