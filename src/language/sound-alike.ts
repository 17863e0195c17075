/**
 * Whether two languages' names for a card sound alike, judged by their consonants: "lion", "león" and "ライオン" are all
 * L, N. It errs toward alike, which only leaves a card out. Kanji are not read, since loanwords are not written in them.
 */

/** The letters for each broad kind of consonant, in Latin script, katakana and Devanagari, without their accents. */
const CONSONANTS = {
  P: 'pbfvハヒフヘホपफबभव',
  T: 'tdタテトटठडढतथदध',
  K: 'kgcqカキクケコकखगघ',
  S: 'szjxßサシスセソチツचछजझशषस',
  L: 'lrラリルレロरलृ',
  N: 'nmナニヌネノマミムメモンङञणनमं',
};

const KIND_OF = new Map(
  Object.entries(CONSONANTS).flatMap(([kind, letters]) => [...letters].map((one) => [one, kind])),
);

function consonantsOf(name: string): string {
  const letters = name
    .toLowerCase()
    .replace(/ph/g, 'f')
    .replace(/s?ch|\xe7|c(?=[e\xe9i\xedy])/g, 's')
    .normalize('NFD');
  return [...letters]
    .map((letter) => KIND_OF.get(letter) ?? '')
    .join('')
    .replace(/(.)\1+/g, '$1');
}

const withOneDropped = (text: string): string[] => [...text].map((_, at) => text.slice(0, at) + text.slice(at + 1));

const FEWEST_TO_DIFFER_BY_ONE = 3;

const LETTERS_OF_AN_OPENING = 3;

const openingOf = (name: string): string => name.slice(0, LETTERS_OF_AN_OPENING).toLowerCase();

/** The same opening, or the same consonants, or in a longer word all but one. */
export function soundAlike(name: string, other: string): boolean {
  if (openingOf(name) === openingOf(other)) return true;
  const [shorter = '', longer = ''] = [name, other].map(consonantsOf).sort((a, b) => a.length - b.length);
  if (shorter === longer) return shorter !== '';
  if (shorter.length < FEWEST_TO_DIFFER_BY_ONE) return shorter.length > 1 && longer.slice(0, -1) === shorter;
  const rests = withOneDropped(longer);
  if (shorter.length < longer.length) return rests.includes(shorter);
  return withOneDropped(shorter).some((rest, at) => rest === rests[at]);
}
