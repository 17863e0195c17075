import { ALL_CELLS, type Cell, COLUMNS, columnOf, ROWS, rowOf } from '../../engine/cell.ts';
import { ENGLISH } from '../../engine/hearing/english.ts';
import { phrasesIn } from '../../engine/hearing/lexicon.ts';
import { ACTIVE_THEMES } from '../../engine/theme.ts';
import { inWords } from '../../wording/english.ts';
import { DIFFICULTY_TERMS, MODE_TERMS, PACE_TERMS, type Term } from './vocabulary.ts';

export interface SlotValue {
  readonly id: string;
  readonly name: { readonly value: string; readonly synonyms: readonly string[] };
}

export const SLOT_TYPES: Readonly<Record<string, string>> = {
  first: 'CELL',
  second: 'CELL',
  third: 'CELL',
  wrong: 'CELL',
  column: 'COLUMN',
  row: 'ROW',
  choice: 'CHOICE',
  difficulty: 'DIFFICULTY',
  size: 'BOARD_SIZE',
  theme: 'THEME',
  pace: 'PACE',
  mode: 'MODE',
  players: 'PLAYER_COUNT',
};

const value = (id: string, [name = id, ...synonyms]: readonly string[]): SlotValue => ({
  id,
  name: { value: name, synonyms },
});
const valuesOf = (terms: readonly Term[]): SlotValue[] => terms.map(({ id, phrases }) => value(id, phrases));
const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Only exact forms. Listing a sound-alike would let Alexa resolve it, and skip the question that it may deserve. */
function spokenForms(cell: Cell): string[] {
  const [column, row] = [columnOf(cell), rowOf(cell)];
  const letters = [`${column.toLowerCase()}.`, column.toLowerCase(), ENGLISH.nato[column]];
  const numbers = [ENGLISH.numbers[row], String(row)];
  return letters.flatMap((letter) => numbers.flatMap((number) => [`${letter} ${number}`, `${number} ${letter}`]));
}

export function slotValues(): Record<string, SlotValue[]> {
  return {
    CELL: ALL_CELLS.map((cell) => value(cell, [cell, ...spokenForms(cell)])),
    COLUMN: COLUMNS.map((column) => value(column, [ENGLISH.nato[column], `${column.toLowerCase()}.`, column])),
    ROW: ROWS.map((row) => value(String(row), [ENGLISH.numbers[row], String(row)])),
    CHOICE: ENGLISH.ordinals.map(phrasesIn).map((phrases) =>
      value(
        String(phrases[0]),
        phrases.flatMap((one) => [one, `the ${one}`]),
      ),
    ),
    DIFFICULTY: valuesOf(DIFFICULTY_TERMS),
    BOARD_SIZE: range(2, 10).map((n) =>
      value(`${n}x${n}`, [`${inWords(n)} by ${inWords(n)}`, `${n} by ${n}`, `${n}x${n}`]),
    ),
    THEME: ACTIVE_THEMES.map(({ id, name, aliases }) => value(id, [name.toLowerCase(), ...aliases])),
    PACE: valuesOf(PACE_TERMS),
    MODE: valuesOf(MODE_TERMS),
    PLAYER_COUNT: range(1, 8).map((n) => value(String(n), [inWords(n), String(n)])),
  };
}
