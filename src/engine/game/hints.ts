import type { Step } from '../events.ts';
import { refuse, step } from '../events.ts';
import { pick, type Random } from '../random.ts';
import { cardAt, cellsHolding } from './board.ts';
import type { Game, Hints } from './game.ts';
import { turnInHand } from './game.ts';
import type { CardId } from './themes.ts';

export const MOST_BONUS_HINTS = 3;

export function newHints(own: number | null, credits = 0): Hints {
  return { own, bonus: Math.min(MOST_BONUS_HINTS, credits), used: 0, given: [], shown: [] };
}

/** Null where there is no limit. */
export const hintsLeft = ({ own, bonus, used }: Hints): number | null => (own === null ? null : own + bonus - used);

export function bonusHintsUsed(game: Game): number {
  return 'hints' in game && game.hints.own !== null ? Math.max(0, game.hints.used - game.hints.own) : 0;
}

/** For when credits are spent on something else: a game cannot borrow more than are left. */
export function limitBonusHints(game: Game, credits: number): Game {
  if (!('hints' in game)) return game;
  return { ...game, hints: { ...game.hints, bonus: Math.min(game.hints.bonus, bonusHintsUsed(game) + credits) } };
}

/** About the card that was `asked` for if it is in play, or else the one that is up, or else one not hinted yet. */
export function giveHint(game: Game, random: Random, asked?: CardId): Step<Game> {
  if (!('hints' in game)) return refuse(game, { reason: 'noHintsInMode' });
  const { board, hints } = game;
  if (hintsLeft(hints) === 0) return refuse(game, { reason: 'noHintsLeft' });

  const [up] = board.faceUp;
  const inPlay = board.cards.filter((_, index) => board.marks[index] !== 'matched');
  const fresh = inPlay.filter((card) => !hints.given.includes(card));
  const card =
    inPlay.find((one) => one === asked) ?? (up ? cardAt(board, up) : pick(fresh.length > 0 ? fresh : inPlay, random));
  const given = [...hints.given.filter((one) => one !== card), card];
  return step<Game>(
    { ...game, hints: { ...hints, used: hints.used + 1, given }, turn: turnInHand(game) },
    { type: 'hintGiven', card, cells: cellsHolding(board, card) },
  );
}
