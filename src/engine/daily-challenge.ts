import type { Day } from './calendar.ts';
import type { CardId, ThemeId } from './card.ts';
import type { GameRequest } from './commands.ts';
import type { Dealer } from './deal.ts';
import { askedDifficulty } from './difficulty.ts';
import type { Refusal } from './events.ts';
import { layoutOf } from './modes.ts';
import type { Player } from './player.ts';
import { pick, type Random } from './random.ts';
import { FREE_THEMES } from './theme.ts';

export interface DailyDeal {
  readonly theme: ThemeId;
  readonly cards: readonly CardId[];
}

export function dealDaily(dealer: Dealer, random: Random): DailyDeal {
  const theme = pick(FREE_THEMES, random);
  return { theme: theme.id, cards: dealer(theme, layoutOf('DAILY', 'EASY')) };
}

/** An attempt is written down when it ends. Until then the active game stands for it. */
export function hasPlayedDaily({ account }: Player, today: Day): boolean {
  return account.lastDaily !== null && account.lastDaily.day >= today;
}

export function refusalOfDaily(player: Player, request: GameRequest, today: Day): Refusal | null {
  const difficulty = askedDifficulty(request);
  if (difficulty !== 'EASY' || request.theme !== undefined || request.relaxed) return { reason: 'dailyIsFixed' };
  return hasPlayedDaily(player, today) ? { reason: 'dailyPlayed' } : null;
}
