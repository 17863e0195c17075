/** The week of daily challenges. */

import type { Day } from '../calendar.ts';
import { DAY_MS, mondayOf } from '../calendar.ts';
import { required } from '../invariant.ts';
import type { Layout } from './board.ts';
import type { Dealer } from './deal.ts';
import { pairsOn, triplesOn } from './layouts.ts';
import type { CardId, ThemeId } from './themes.ts';
import { PLAIN_FREE_THEMES, themeById } from './themes.ts';

/** From Monday to Sunday. A stored deal names its kind, so a kind never changes. */
export const DAILY_KINDS = ['plain', 'partners', 'sounds', 'triples', 'heardFirst', 'bigger', 'biggest'] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

interface Challenge {
  readonly layout: Layout;
  /** The days that have none take the plain themes in turn. */
  readonly theme?: ThemeId;
  readonly isHeardFirst?: true;
}

export const CHALLENGES: Readonly<Record<DailyKind, Challenge>> = {
  plain: { layout: pairsOn(4, 4) },
  partners: { layout: pairsOn(4, 4), theme: 'partners' },
  sounds: { layout: pairsOn(4, 4), theme: 'sounds' },
  triples: { layout: triplesOn(4, 3) },
  heardFirst: { layout: pairsOn(4, 3), isHeardFirst: true },
  bigger: { layout: pairsOn(5, 4) },
  biggest: { layout: pairsOn(6, 4) },
};

export const PAR_SECONDS_A_CARD = 3.75;

/** The kinds from Monday to Sunday. */
export type Week = readonly DailyKind[];

/** For where there is no ear to play to. */
export const PLAIN_WEEK: Week = DAILY_KINDS.map(() => 'plain');

export interface DailyDeal {
  readonly kind: DailyKind;
  readonly theme: ThemeId;
  /** In the order in which every player meets them. */
  readonly cards: readonly CardId[];
}

/** From 0 for Monday. */
export const weekdayOf = (day: Day): number => (Date.parse(day) - Date.parse(mondayOf(day))) / DAY_MS;

export const kindOn = (day: Day, week: Week = DAILY_KINDS): DailyKind => required(week[weekdayOf(day)], 'kind');

export function dealDaily(dealer: Dealer, day: Day, week: Week = DAILY_KINDS): DailyDeal {
  const kind = kindOn(day, week);
  const { layout, theme = plainThemeOn(day, week) } = CHALLENGES[kind];
  return { kind, theme, cards: dealer(themeById(theme), layout) };
}

function plainThemeOn(day: Day, week: Week): ThemeId {
  const plainDaysIn = (kinds: Week): number => kinds.filter((kind) => !CHALLENGES[kind].theme).length;
  const weeksBefore = Math.floor(Date.parse(mondayOf(day)) / (week.length * DAY_MS));
  const turn = weeksBefore * plainDaysIn(week) + plainDaysIn(week.slice(0, weekdayOf(day)));
  return required(PLAIN_FREE_THEMES.at(turn % PLAIN_FREE_THEMES.length), 'theme').id;
}
