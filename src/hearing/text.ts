/** The one tokeniser. It assumes no script: a language says where its own differs, in its `Writing`. */

/** Phrases between commas. */
export type Phrases = string;

/** For a language that writes no spaces. `unspaced.ts` cuts it by its own words. */
export interface Unspaced {
  /** One letter of its scripts. A recogniser may or may not put a space between two, so that means nothing. */
  readonly letter: RegExp;
  /** Finds each run of one script, leaving nothing out. An unknown word lies inside one. */
  readonly runs: RegExp;
  /** A run that is cut only if all of it is known words, as loanwords and names are. */
  readonly unbroken: RegExp;
  /** Words that no example or list has, and that must stay whole. */
  readonly words: Phrases;
}

export interface Writing {
  readonly unspaced?: Unspaced;
  /** Cuts what stands between two spaces into pieces that join up to it again, where a space is not enough. */
  readonly cut?: (stretch: string) => readonly string[];
  /** Makes one of the spellings that are the same. It is given lower case, without Latin accents. */
  readonly fold?: (text: string) => string;
}

/** For a language in which "l'indice" is two words. Elsewhere an apostrophe is dropped: "what's" is "whats". */
export const afterApostrophes = (stretch: string): string[] => stretch.split(/(?<=')/);

/** Longer text is nothing that the game could be asked, and is not worth the time to parse. */
const LONGEST_TEXT = 200;

/** Without the spaces that the language would not write. */
export const closedUp = (text: string, { unspaced }: Writing): string =>
  unspaced
    ? text.replace(/(\S)\s+(?=(\S))/g, (gap, last: string, next: string) =>
        unspaced.letter.test(last) && unspaced.letter.test(next) ? last : gap,
      )
    : text;

/** The text in pieces of about a word, as it was written. A piece keeps the space after it. */
export function chunksOf(text: string, writing: Writing): string[] {
  if (text.length > LONGEST_TEXT) return [];
  const plain = text
    // Normalising would make a cell of the ordinal "1ª".
    .replace(/[\xaa\xba]/g, '°')
    .replace(/[`\xb4\u2018\u2019]/g, "'")
    .normalize('NFKC');
  return (closedUp(plain, writing).match(/\S+/g) ?? []).flatMap((stretch) => {
    const pieces = writing.cut?.(stretch) ?? [stretch];
    return pieces.map((piece, at) => (at === pieces.length - 1 ? `${piece} ` : piece));
  });
}

// A mark belongs to its word, since Hindi writes vowels as marks. A symbol is a token, so that markup is no cell.
const TOKEN = /[\p{L}\p{M}]+|\p{Nd}+|[^\s\p{Term}\p{QMark}\p{Pd}¿¡・_/]/gu;

/** Lower-case words, numbers and symbols: "E22," is e and 22. */
export const tokensIn = (chunk: string): string[] =>
  chunk
    .toLowerCase()
    .replaceAll("'", '')
    .replace(/(\d):00\b/g, '$1')
    .match(TOKEN) ?? [];

export const tokensOf = (text: string, writing: Writing): string[] => chunksOf(text, writing).flatMap(tokensIn);

/** In one spelling. Latin accents always go, since recognisers and typists drop them at will. */
export function folded(text: string, { fold }: Writing): string {
  const bare = text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('ß', 'ss');
  return fold?.(bare) ?? bare;
}

export const isNumeral = (word: string): boolean => /^\d+$/.test(word);

/** A recogniser runs digits together: 22 may be 2 and 2. */
export const digitsApart = (token: string): string[] => (isNumeral(token) ? [...token] : [token]);

export const phrasesIn = (list: Phrases = ''): string[] =>
  list
    .trim()
    .split(/\s*,\s*/)
    .filter(Boolean);
