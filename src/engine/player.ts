import { type Account, newAccount } from './account.ts';
import { type Day, dayIn, type Zone, zoneAt } from './calendar.ts';
import type { ThemeId } from './card.ts';
import type { Difficulty } from './difficulty.ts';
import type { Game } from './game.ts';
import { bonusHintsUsed } from './hints.ts';
import { type GameResult, resultOf } from './result.ts';
import { countResult } from './statistics.ts';
import { type Step, step } from './step.ts';
import { DEFAULT_THEME } from './themes/index.ts';

export const DETAILS = ['brief', 'normal', 'full'] as const;
export type Detail = (typeof DETAILS)[number];

export interface Preferences {
  readonly theme: ThemeId;
  /** Null until they choose: full in a first game and normal after it. */
  readonly detail: Detail | null;
  readonly nato: boolean;
  readonly sounds: boolean;
}

/** All that one move can change. */
export interface Player {
  readonly account: Account;
  readonly preferences: Preferences;
  /** The active game, or else the last one to end. */
  readonly game: Game | null;
  readonly lastResult: GameResult | null;
  /** The theme that they asked for by name last time, which "play again" keeps. */
  readonly namedTheme: ThemeId | null;
  /** The difficulty of their latest classic game, whose leaderboard is the one they mean. */
  readonly lastBoard: Difficulty;
  /** Time ran out on a request that could not be answered aloud. */
  readonly unheardTimeUp: boolean;
  readonly zone: Zone | null;
  /** As last seen, for when Alexa's purchasing service is down. */
  readonly subscribed: boolean;
  readonly offerDeclinedOn: Day | null;
}

export function newPlayer(displayName: string): Player {
  return {
    account: newAccount(displayName),
    preferences: { theme: DEFAULT_THEME.id, detail: null, nato: false, sounds: true },
    game: null,
    lastResult: null,
    namedTheme: null,
    lastBoard: 'EASY',
    unheardTimeUp: false,
    zone: null,
    subscribed: false,
    offerDeclinedOn: null,
  };
}

export const activeGame = ({ game }: Player): Game | null => (game && !game.ending ? game : null);

/** The date on their own calendar. It never moves back, whichever way they travel. */
export const todayFor = ({ zone, account }: Player, now: number): Day => dayIn(zone, now, account.lastVisit);

/** Takes note of the device's time zone, if it is a real one. A known zone's offset is looked up again once a day. */
export function inZone(player: Player, name: string | null, now: number): Player {
  const isKnown = name === null || name === player.zone?.name;
  if (isKnown && (!player.zone || todayFor(player, now) === player.account.lastVisit)) return player;
  return { ...player, zone: zoneAt(name ?? player.zone?.name ?? '', now) ?? player.zone };
}

/** Applies a rule to the active game, if there is one, and carries what follows from it to the account. */
export function inGame(player: Player, now: number, rule: (game: Game) => Step<Game>): Step<Player> {
  const before = activeGame(player);
  if (!before) return step(player);
  const { state: game, events } = rule(before);
  const hintCredits = player.account.hintCredits - (bonusHintsUsed(game) - bonusHintsUsed(before));
  const account = { ...player.account, hintCredits };
  if (!game.ending) return step({ ...player, game, account }, ...events);

  const lastResult = resultOf(game, game.ending, now);
  const counted = countResult(account, lastResult);
  return step<Player>({ ...player, game, lastResult, account: counted.state }, ...events, ...counted.events);
}
