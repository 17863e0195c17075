/** Longer text is not a move, and is not worth the time to parse. */
export const LONGEST_PHRASE = 200;

export const APOSTROPHES = /['`\xb4\u2018\u2019]/g;

/** Splits what a recogniser wrote into lower-case words and numbers: "E22, e4" is e, 22, e, 4. */
export function tokensOf(text: string): string[] {
  if (text.length > LONGEST_PHRASE) return [];
  const plain = text
    // Normalising would make a cell of the ordinal "1ª".
    .replace(/[\xaa\xba]/g, '°')
    .replace(APOSTROPHES, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(\d):00\b/g, '$1');
  // Symbols stay as words that nothing matches, so that markup and sums are not read as cells.
  return plain.match(/\p{L}+|\d+|[^\s.,:;!?¿¡"“”„«»_/\p{Pd}]/gu) ?? [];
}

/** The same without a list's words: "um", "er". */
export function tokensWithout(fillers: string, text: string): string[] {
  const unwanted = phrasesIn(fillers);
  return tokensOf(text).filter((word) => !unwanted.includes(word));
}

/** Tokens with single digits, since a recogniser runs them together: e, 2, 2, e, 4. */
export function wordsOf(text: string): string[] {
  return tokensOf(text).flatMap(digitsApart);
}

export const digitsApart = (token: string): string[] => (isNumeral(token) ? [...token] : [token]);

export const isNumeral = (word: string): boolean => /^\d+$/.test(word);

/** Without accents, which recognisers and typists drop at will. */
export function folded(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ß', 'ss');
}

/** The phrases of a comma-separated list. */
export function phrasesIn(list = ''): string[] {
  return list.split(/\s*,\s*/).filter(Boolean);
}
