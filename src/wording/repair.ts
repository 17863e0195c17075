/** What to say when a move was not understood. */
import { columnsOf } from '../engine/cell.ts';
import type { Doubt } from '../engine/hearing/doubt.ts';
import { ENGLISH } from '../engine/hearing/english.ts';
import type { GameView } from '../engine/view.ts';
import { cellList, gridRange, list } from './english.ts';
import { asking, column, joined, type Prompt, SILENCE, type Speech, say, sentences } from './speech.ts';

export function doubtQuestion(doubt: Exclude<Doubt, { kind: 'garble' }>, game: GameView): Prompt {
  if (doubt.kind === 'which') {
    const options = doubt.options.map((cells) => cellList(cells));
    if (options.length === 1) return asking(say`Did you mean ${list(options)}?`, 'Say yes, or name the card again.');
    const choice = doubt.options.some((cells) => cells.length > 1) ? joined(options, ', or ') : list(options, 'or');
    return asking(say`${choice}?`, `Name the card again, or use a word like ${ENGLISH.nato.A} for its letter.`);
  }
  const before = doubt.before.length > 0 ? say`${cellList(doubt.before)}, then ` : SILENCE;
  return doubt.kind === 'whichRow'
    ? asking(say`${before}${column(doubt.column)}. Which row?`, `Say a number from 1 to ${game.rows}.`)
    : asking(
        say`${before}${before.length > 0 ? 'row' : 'Row'} ${doubt.row}. Which column?`,
        say`Columns are ${gridRange(game)}.`,
      );
}

/** Grows more specific with each failure in a row. */
export function notUnderstood(game: GameView | null, failures: number): Speech {
  if (!game) return say`Sorry, I didn't get that. You can say start a game, or help.`;
  if (failures < 2) return say`Sorry, name a card in columns ${gridRange(game)}.`;
  if (failures === 2) return sentences('Sorry.', natoWords(game), `For example, ${ENGLISH.nato.B} three.`);
  return say`Sorry. Say just the column, like ${ENGLISH.nato.B}, and I'll ask for the row. Or say help.`;
}

/** Given once, at the second failure in a row. */
export const natoAdvice = (game: GameView, failures: number): Speech => (failures === 2 ? natoWords(game) : SILENCE);

export function natoWords(game: GameView): Speech {
  const words = columnsOf(game).map((letter) => ENGLISH.nato[letter]);
  return say`Try a word for the letter: ${list(words, 'or')}.`;
}

export const WHICH_WAS_MEANT: Prompt = asking('Which card did you mean?', "I'll turn the wrong one back.");
