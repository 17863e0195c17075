import type { Account } from './account.ts';
import type { ThemeId } from './card.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import type { Contest } from './result.ts';

export const TOP_LIST_LENGTH = 10;

export interface Placing {
  readonly place: number;
  readonly displayName: string;
  readonly score: number;
  readonly turns: number;
  readonly seconds: number;
  readonly theme: ThemeId;
  readonly achievedAt: number;
}

export type Rank =
  | { readonly kind: 'ranked'; readonly best: number; readonly place: number }
  | { readonly kind: 'outside'; readonly best: number; readonly top: number }
  | { readonly kind: 'unranked' };

export const isDifficulty = (contest: Contest): contest is Difficulty => DIFFICULTIES.some((one) => one === contest);

export function bestIn(account: Account, contest: Contest): number | null {
  if (isDifficulty(contest)) return account.boards[contest].best;
  return account.lastDaily?.day === contest ? account.lastDaily.score : null;
}
