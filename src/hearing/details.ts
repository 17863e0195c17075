/** What some meanings carry beyond their kind. `read-details.ts` reads it from the words. */

import type { GameRequest } from '../engine/commands.ts';
import type { SeatChange } from '../engine/events.ts';
import type { Column, Row } from '../engine/game/cell.ts';
import type { Difficulty } from '../engine/game/difficulty.ts';
import type { Mode } from '../engine/game/game.ts';
import type { CardId, ThemeId } from '../engine/game/themes.ts';
import type { DisplayName } from '../engine/player/account.ts';
import type { AchievementKey } from '../engine/player/achievement-catalogue.ts';
import type { Move, Place } from './cells/target.ts';
import type { DayPart } from './time-words.ts';

/** What people ask for, and the game has not. */
export const LACKS = ['online', 'teams', 'ratings', 'ownCards', 'volume', 'otherSkill'] as const;

/** The words of the game that can be asked about. */
export const GAME_TERMS = [
  'scoring',
  'hint',
  'sizes',
  'saving',
  'slip',
  'bonusHint',
  'charge',
  'streak',
  'relaxed',
  'melee',
  'grandmaster',
  'party',
  'triples',
  'daily',
  'practice',
  'journey',
  'stars',
  'gentle',
  'club',
] as const;
export type GameTerm = (typeof GAME_TERMS)[number];

/** The term that explains each mode. The plain game needs none. */
export const MODE_TERMS: Readonly<Record<Mode, GameTerm | null>> = {
  CLASSIC: null,
  MELEE: 'melee',
  PARTY: 'party',
  TRIPLES: 'triples',
  DAILY: 'daily',
  PRACTICE: 'practice',
  JOURNEY: 'journey',
};

/** The card that has a name, in each theme that has one. */
export type CardName = Readonly<Partial<Record<ThemeId, CardId>>>;

/** As much of a time as was said. The hour is as on the dial, or on a clock of 24 hours. */
export interface HeardTime {
  readonly hour?: number;
  readonly minute?: number;
  readonly dayPart?: DayPart;
}

/** A person's name as it was heard, or why it will not do. */
export type HeardName = { readonly name: string } | { readonly fault: 'missing' | 'tooLong' | 'gameWord' };

/** A seat by its name or its number, from 0, or Alexa's. Null is whoever's turn it is, or a newcomer with no name. */
export type HeardSeat = { readonly name: string } | { readonly seat: number } | 'alexa' | null;

/** By meaning. A `theme` of null does not exist. */
export interface Details {
  readonly move: Move;
  /** An `order` is outright ("start a hard game"), a `wish` is not ("flowers?"), and `unclear` has an unknown word. */
  readonly start: { readonly request: GameRequest; readonly firmness: 'order' | 'wish' | 'unclear' };
  /** A `line` of null is one that no board has. */
  readonly whatsLeft: { readonly line?: Row | Column | 'lastRow' | 'lastColumn' | null };
  /** "Where was the frog", "did I find the frog", and "the frog" alone. */
  readonly aboutCard: { readonly name: CardName; readonly asks: 'where' | 'found' | 'nothing' };
  /** "The frog was at A1". */
  readonly cardAt: { readonly name: CardName; readonly move: Move };
  readonly again: { readonly about: 'sound' | 'card' | 'turn' };
  readonly lacks: { readonly what: (typeof LACKS)[number] };
  readonly whatWas: { readonly place: Place };
  /** The card of the Partners theme that has the name said. */
  readonly partnerOf: { readonly card: CardId };
  readonly explain: { readonly term: GameTerm };
  readonly explainTheme: { readonly theme: ThemeId };
  readonly explainAchievement: { readonly key: AchievementKey };
  readonly preferTheme: { readonly theme: ThemeId | null };
  readonly preferDifficulty: { readonly difficulty: Difficulty };
  readonly leaderboard: { readonly contest?: Difficulty | 'daily' };
  readonly rank: Details['leaderboard'];
  readonly playerCount: Details['leaderboard'];
  readonly bestTime: { readonly difficulty?: Difficulty };
  readonly fewestTurns: Details['bestTime'];
  readonly remind: { readonly time: HeardTime };
  readonly buy: { readonly theme?: ThemeId };
  readonly changeSeat: { readonly change: SeatChange; readonly who: HeardSeat };
  /** `inParty` is what the same words ask for during a party: "add Lily". */
  readonly switchPlayer: { readonly who: HeardName; readonly inParty?: SeatChange };
  readonly namePlayer: Details['switchPlayer'];
  readonly removePlayer: Details['switchPlayer'];
  /** As many digits as were said, which may be none. */
  readonly joinClub: { readonly digits: string };
  /** A nickname, or a display name. */
  readonly rivalry: { readonly rival: string | DisplayName; readonly day: 'today' | 'yesterday' };
  /** "Call Brave Otter Grandma". A `member` of null is no display name. */
  readonly nickname: { readonly member: DisplayName | null; readonly who: HeardName };
}
