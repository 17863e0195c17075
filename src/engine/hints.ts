import { cardAt, cellsHolding } from './board.ts';
import type { CardId } from './card.ts';
import { type Difficulty, LEVELS } from './difficulty.ts';
import type { Game } from './game.ts';
import { pick, type Random } from './random.ts';
import { refuse, type Step, step } from './step.ts';
import { cardById } from './theme.ts';

export interface Hints {
  readonly own: number;
  /** Lent from the account's credits, which are spent only as these are used. */
  readonly bonus: number;
  readonly given: readonly CardId[];
}

const MOST_BONUS_HINTS = 3;

export function newHints(difficulty: Difficulty, credits: number): Hints {
  return { own: LEVELS[difficulty].hints, bonus: Math.min(MOST_BONUS_HINTS, credits), given: [] };
}

export const hintsLeft = (hints: Hints): number => hints.own + hints.bonus - hints.given.length;

export function bonusHintsUsed(game: Game): number {
  return 'hints' in game ? Math.max(0, game.hints.given.length - game.hints.own) : 0;
}

export function giveHint(game: Game, random: Random): Step<Game> {
  if (!('hints' in game)) return refuse(game, { reason: 'noHintsInMode' });
  const { board, hints } = game;
  if (hintsLeft(hints) === 0) return refuse(game, { reason: 'noHintsLeft' });

  const [up] = board.faceUp;
  const inPlay = board.cards.filter((_, index) => board.marks[index] !== 'matched');
  const fresh = inPlay.filter((card) => !hints.given.includes(card));
  const card = up ? cardAt(board, up) : pick(fresh.length > 0 ? fresh : inPlay, random);
  return step<Game>(
    { ...game, hints: { ...hints, given: [...hints.given, card] } },
    { type: 'hintGiven', name: cardById(game.theme, card).name, cells: cellsHolding(board, card) },
  );
}
