/** The terms that fill blanks, by type. */

import type { Cell, Column } from '../engine/game/cell.ts';
import { ALL_CELLS, COLUMNS, columnOf, ROWS, rowOf } from '../engine/game/cell.ts';
import { PARTY_SIZE } from '../engine/game/modes.ts';
import { ACTIVE_THEMES } from '../engine/game/themes.ts';
import { NAME_WORDS_IN_A_LIST } from '../engine/player/account.ts';
import type { TermType } from './blanks.ts';
import type { Lexicon } from './cells/lexicon.ts';
import type { Ear, Naming, Vocabulary } from './ear.ts';
import { expandAll } from './patterns.ts';
import { phrasesIn } from './text.ts';

/** One thing that a blank can hold. */
interface Term {
  readonly id: string;
  readonly phrases: readonly string[];
  readonly unlisted?: readonly string[];
}

function termOf(id: string | number, ...namings: (Naming | undefined)[]): Term {
  const [phrases = [], unlisted] = [0, 1].map((side) =>
    namings.flatMap((naming) => expandAll(naming?.split(';')[side] ?? '')),
  );
  return { id: String(id), phrases, unlisted };
}

const termsOf = (namings: Readonly<Record<string, Naming>>): Term[] =>
  Object.entries(namings).map(([id, naming]) => termOf(id, naming));
const numberedTerms = (phrases: readonly string[]): Term[] =>
  [...new Set(phrases)].map((phrase, at) => ({ id: String(at + 1), phrases: [phrase] }));
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
const numberWord = (count: number, { numbers }: Vocabulary): string =>
  expandAll(numbers.words[count] ?? '')[0] ?? String(count);

const MOST_PAIRS = 32;
const SAMPLE_CODES = ['12345678', '40719263', '90582174', '1234', '5678', '0936'];

const columnWords = (column: Column, { nato, spelling, letterNames }: Lexicon): string[] => [
  ...new Set([nato[column], spelling[column].toLowerCase(), ...(letterNames ? [letterNames[column]] : [])]),
];

/** Only exact forms. Listing a sound-alike would teach Alexa to write it for the cell. */
function spokenForms(cell: Cell, lexicon: Lexicon): string[] {
  const [column, row] = [columnOf(cell), rowOf(cell)];
  const letters = [`${column.toLowerCase()}.`, column.toLowerCase(), ...columnWords(column, lexicon)];
  const numbers = [lexicon.numbers[row], String(row)];
  return letters.flatMap((letter) => numbers.flatMap((number) => [`${letter} ${number}`, `${number} ${letter}`]));
}

function sizes({ vocabulary }: Ear): Term[] {
  const [by] = phrasesIn(vocabulary.by);
  const grids = range(2, 10).flatMap((columns) =>
    range(Math.max(2, columns - 2), columns).map((rows) => [columns, rows] as const),
  );
  return grids.map(([columns, rows]) => ({
    id: `${columns}x${rows}`,
    phrases: [
      `${numberWord(columns, vocabulary)} ${by} ${numberWord(rows, vocabulary)}`,
      `${columns} ${by} ${rows}`,
      `${columns}x${rows}`,
    ],
  }));
}

/** The words that a family's names begin with, as "Total Recall" does, stand for the first of them. */
function achievements({ names }: Ear): Term[] {
  const all = Object.entries(names.achievements).map(([id, { name }]) => ({ id, name: name.toLowerCase() }));
  return all.map(({ id, name }) => {
    const opening = name.split(' ').slice(0, 2).join(' ');
    const [first, another] = all.filter((other) => other.name.startsWith(`${opening} `));
    return { id, phrases: [name], unlisted: another && first?.id === id ? [opening] : [] };
  });
}

const filling = (patterns: string, words: readonly string[]): string[] =>
  expandAll(patterns).flatMap((pattern) => words.map((word) => pattern.replace('#', word)));

/** Alone, the Words theme's name is everyday talk. With a language, its id is such as "words es". */
function themes({ names, vocabulary }: Ear): Term[] {
  const named = ACTIVE_THEMES.map(({ id, kind }) => {
    const { name, aliases } = names.themes[id];
    return { id, phrases: [...new Set([...(kind === 'words' ? [] : [name.toLowerCase()]), ...aliases])] };
  });
  const words = termsOf(vocabulary.languages).map(({ id, phrases, unlisted = [] }) => ({
    id: `words ${id}`,
    phrases: filling(vocabulary.wordsIn, phrases).slice(0, 1),
    unlisted: filling(vocabulary.wordsIn, [...phrases, ...unlisted]),
  }));
  return [...named, ...words];
}

/** A number's id is the number, and a name's is "name". One too many, so that a seat that does not exist can be told. */
function seats({ vocabulary }: Ear): Term[] {
  const numbered = range(1, PARTY_SIZE.most + 1).map((seat) => ({
    id: String(seat),
    phrases: filling(vocabulary.seats, [numberWord(seat, vocabulary), String(seat)]),
  }));
  const named = expandAll(vocabulary.givenNames).map((name) => ({ id: 'name', phrases: [name] }));
  return [...named, ...numbered].map((term) => ({
    ...term,
    unlisted: phrasesIn(vocabulary.nameEndings).flatMap((ending) => term.phrases.map((phrase) => phrase + ending)),
  }));
}

function cards({ names, vocabulary }: Ear): Term[] {
  const all = ACTIVE_THEMES.flatMap(({ id }) => names.themes[id].cards.concat(names.themes[id].partners ?? []));
  const endings = phrasesIn(vocabulary.cardEndings);
  return numberedTerms(all).map((term) => ({
    ...term,
    unlisted: endings.map((ending) => term.phrases[0] + ending).filter((longer) => !all.includes(longer)),
  }));
}

export const TERMS: Readonly<Record<TermType, (ear: Ear) => Term[]>> = {
  CELL: ({ lexicon }) => ALL_CELLS.map((cell) => ({ id: cell, phrases: [cell, ...spokenForms(cell, lexicon)] })),
  PLACE: ({ vocabulary }) => numberedTerms(expandAll(vocabulary.places)),
  COLUMN: ({ lexicon, vocabulary }) =>
    COLUMNS.map((column, at) =>
      termOf(column, ...columnWords(column, lexicon), `${column.toLowerCase()}., ${column}`, vocabulary.ordinals[at]),
    ),
  ROW: ({ lexicon, vocabulary }) =>
    ROWS.map((row) => termOf(row, `${lexicon.numbers[row]}, ${row}`, vocabulary.ordinals[row - 1])),
  CHOICE: ({ lexicon, vocabulary }) =>
    lexicon.ordinals.map(phrasesIn).map((phrases, at) => ({
      id: String(at + 1),
      phrases: phrases.filter((one) => !/\d/.test(one)).flatMap((one) => [one, `${vocabulary.the} ${one}`]),
    })),
  START_VERB: ({ vocabulary }) => numberedTerms(expandAll(vocabulary.startVerbs)),
  DIFFICULTY: ({ vocabulary }) => termsOf(vocabulary.difficulties),
  BOARD_SIZE: sizes,
  THEME: themes,
  PACE: ({ vocabulary }) => termsOf(vocabulary.paces),
  RESIZE: ({ vocabulary }) => termsOf(vocabulary.resizes),
  MODE: ({ vocabulary }) => termsOf(vocabulary.modes),
  PLAYER_COUNT: ({ vocabulary }) =>
    range(1, 8).map((count) => termOf(count, numberWord(count, vocabulary), String(count))),
  COUNT: ({ vocabulary }) =>
    range(1, MOST_PAIRS).map((count) =>
      termOf(count, numberWord(count, vocabulary), String(count), vocabulary.ordinals[count - 1]),
    ),
  TERM: ({ vocabulary }) => termsOf(vocabulary.terms),
  ACHIEVEMENT: achievements,
  CARD: cards,
  NAME: ({ vocabulary }) => numberedTerms(expandAll(vocabulary.givenNames)),
  SEAT: seats,
  LANGUAGE: ({ vocabulary }) => termsOf(vocabulary.languages),
  MEMBER: ({ names }) =>
    numberedTerms(
      range(0, NAME_WORDS_IN_A_LIST - 1).map((at) => names.player({ adjective: at, creature: at }).toLowerCase()),
    ),
  TIME: ({ vocabulary }) => numberedTerms(expandAll(vocabulary.times.samples)),
  DIGITS: ({ vocabulary }) =>
    SAMPLE_CODES.map((id) => ({
      id,
      phrases: [[...id].map((digit) => numberWord(Number(digit), vocabulary)).join(' '), [...id].join(' '), id],
    })),
};
