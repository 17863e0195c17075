/** What is sent through Alexa's routing, each line with what it should do. */
import { readdirSync } from 'node:fs';
import { refusal } from '../../infra/script.ts';
import { readTextFile } from '../../src/cli/json-file.ts';
import { COLUMNS } from '../../src/engine/game/cell.ts';
import { type Locale, languageCodeOf, loadLanguage } from '../../src/language/locales.ts';
import { HELD_OUT, heldOut } from '../hearing/listener.ts';

export interface Line {
  readonly said: string;
  /** A line for the simulator that does what was meant, or null for talk that is not for the game. */
  readonly plain: string | null;
  /** It answers a yes-or-no question. */
  readonly isAsked?: boolean;
}

const LONGEST_LINE = 300;

/** Speech has no symbols, and on Windows the line passes through a shell. */
const asSpoken = (text: string): string =>
  text
    .replaceAll('’', "'")
    .replace(/[^\p{L}\p{M}\p{N}'.-]+/gu, ' ')
    .trim();

const intentLine = (name: string, slots: object): string => `.intent ${name} ${JSON.stringify(slots)}`;

/** The held-out phrases and everyday talk of a locale's language, and a cell of each column and row, said two ways. */
export async function projectLines(locale: Locale): Promise<Line[]> {
  const { lexicon } = await loadLanguage(locale);
  const cells = COLUMNS.flatMap((column, at) => {
    const row = ((at + 2) % COLUMNS.length) + 1;
    const plain = intentLine('FlipIntent', { first: `${column}${row}` });
    return [column, lexicon.spelling[column]].map((word) => ({ said: `${word} ${lexicon.numbers[row]}`, plain }));
  });
  const phrases = readdirSync(HELD_OUT)
    .filter((file) => file.startsWith(languageCodeOf(locale)))
    .flatMap((file) => heldOut(file))
    .map(({ said, plain, isAsked }) => ({ said: asSpoken(said), plain: plain === 'NOTHING' ? null : plain, isAsked }));
  return [...cells, ...phrases];
}

/** Nobody has said what these mean, so each should do what it does when its words arrive whole. */
export function linesIn(path: string): Line[] {
  const all = readTextFile(path).split('\n').map(asSpoken);
  const tooLong = all.findIndex((said) => said.length > LONGEST_LINE);
  if (tooLong >= 0) throw refusal(`${path}: line ${tooLong + 1} has over ${LONGEST_LINE} characters.`);
  const lines = [...new Set(all.filter(Boolean))];
  if (lines.length === 0) throw refusal(`${path} has no words in it.`);
  return lines.map((said) => ({ said, plain: intentLine('CatchAllIntent', { catchAllWords: said }) }));
}

/** At most `count`, evenly spread, so that a short run has some of every kind. */
export const spread = (lines: readonly Line[], count: number): Line[] =>
  lines.filter((_, at) => (at * count) % lines.length < count);
