/** What a player meant, in no language, and before the open question or the board is looked at. */

import type { GameRequest } from '../engine/commands.ts';
import type { Column, Row } from '../engine/game/cell.ts';
import type { Difficulty } from '../engine/game/difficulty.ts';
import type { CardId, ThemeId } from '../engine/game/themes.ts';
import type { DisplayName } from '../engine/player/account.ts';
import type { AchievementKey } from '../engine/player/achievement-catalogue.ts';
import type { Preferences } from '../engine/player/player.ts';
import type { Place } from './cells/heard.ts';
import type { Move } from './cells/move.ts';

/** `okay` is a weak yes, `dont` refuses an action ("don't give up"), and the last two say whose data to delete. */
type Answer = 'yes' | 'okay' | 'no' | 'more' | 'dont' | 'justMe' | 'everyone';

/** `wait` is "hold on". `whatWasThat` is a repeat, unless a sound was just played. */
type SmallTalk =
  'hello' | 'thanks' | 'cheer' | 'groan' | 'letsPlay' | 'resume' | 'stop' | 'wait' | 'help' | 'repeat' | 'whatWasThat';

/** `giveUp` is the outright order, and `despair` ("I give up", "too hard") is none. `forgot` is "where was the lion" too. */
type Play =
  | 'undo'
  | 'hint'
  | 'newCard'
  | 'finish'
  | 'forgot'
  | 'despair'
  | 'giveUp'
  | 'stopClock'
  | 'playAgain'
  | 'easier'
  | 'harder';

type Fact =
  | 'status'
  | 'board'
  | 'whoseTurn'
  | 'untried'
  | 'lastFlip'
  | 'lastHint'
  | 'faceUp'
  | 'pairsLeft'
  | 'timeLeft'
  | 'hintsLeft'
  | 'score'
  | 'streak';

type Account =
  | 'modes'
  | 'themes'
  | 'stats'
  | 'achievements'
  | 'review'
  | 'journey'
  | 'unknownLeaderboard'
  | 'slower'
  | 'faster'
  | 'normalSpeed'
  | 'myName'
  | 'newName'
  | 'supportCode'
  | 'deleteData';

type Shop = 'whatCanIBuy' | 'price' | 'purchases' | 'cancelPurchase';

type Together = 'whoIsPlaying' | 'firstPlayer' | 'nameSeat' | 'startClub' | 'club' | 'clubCode' | 'leaveClub';

/** The meanings that carry nothing more. `unknown` had words that mean nothing here, and `wordless` came with none. */
export type PlainMeaning = Answer | SmallTalk | Play | Fact | Account | Shop | Together | 'unknown' | 'wordless';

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

/** A person's name as it was heard, or why it will not do. */
export type HeardName = { readonly name: string } | { readonly fault: 'missing' | 'tooLong' | 'gameWord' };

/** A `theme` of null is one that does not exist. */
type Detailed =
  | ({ readonly kind: 'move' } & Move)
  | {
      readonly kind: 'start';
      readonly request: GameRequest;
      /** An `order` is outright ("start a hard game"), a `wish` is not ("flowers?"), and `unclear` has an unknown word. */
      readonly firmness: 'order' | 'wish' | 'unclear';
      /** What came before it: "yes, but make it hard". */
      readonly lead?: 'yes' | 'no';
    }
  /** A `line` of null is one that no board has. */
  | { readonly kind: 'whatsLeft'; readonly line?: Row | Column | 'lastRow' | 'lastColumn' | null }
  | { readonly kind: 'whatWas'; readonly place: Place }
  | { readonly kind: 'explain'; readonly term: GameTerm }
  /** The card of the Partners theme that has the name said, if one has. */
  | { readonly kind: 'partnerOf'; readonly card: CardId | null }
  | { readonly kind: 'explainTheme'; readonly theme: ThemeId }
  | { readonly kind: 'explainAchievement'; readonly key: AchievementKey }
  | { readonly kind: 'prefer'; readonly change: Partial<Omit<Preferences, 'theme' | 'speed'>> }
  | { readonly kind: 'preferTheme'; readonly theme: ThemeId | null }
  | { readonly kind: 'buy'; readonly theme?: ThemeId | null }
  | { readonly kind: 'leaderboard' | 'rank'; readonly contest?: Difficulty | 'daily' }
  /** "This is Emma", "call me Sam" and "remove Emma". */
  | { readonly kind: 'switchPlayer' | 'namePlayer' | 'removePlayer'; readonly who: HeardName }
  /** As many digits as were said, which may be none. */
  | { readonly kind: 'joinClub'; readonly digits: string }
  /** "Call Brave Otter Grandma". A `member` of null is no display name. */
  | { readonly kind: 'nickname'; readonly member: DisplayName | null; readonly who: HeardName };

/** A guess is likely but not sure. Nothing that costs is done on one. */
export type Meaning = ({ readonly kind: PlainMeaning } | Detailed) & { readonly isGuess?: boolean };

export type MeaningOf<Kind extends Meaning['kind']> = Meaning & { readonly kind: Kind };

/**
 * What the open question waits for, since it changes how words are read. Digits alone are then `joinClub`, and a
 * name alone is `namePlayer`. With no question open it is null.
 */
export type Expecting = 'yesOrNo' | 'cell' | 'name' | 'digits' | 'whose' | 'other' | null;
