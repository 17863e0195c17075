import { type Day, dayIn, type Zone } from '../calendar.ts';
import type { Step } from '../events.ts';
import { step } from '../events.ts';
import { groupCount } from '../game/board.ts';
import type { Difficulty } from '../game/difficulty.ts';
import type { Clock, Game } from '../game/game.ts';
import { changeClock, clockOf, hasFlips } from '../game/game.ts';
import { bonusHintsUsed } from '../game/hints.ts';
import { SMALLEST_LAYOUT } from '../game/layouts.ts';
import type { GameResult } from '../game/result.ts';
import { resultOf } from '../game/result.ts';
import type { ThemeId } from '../game/themes.ts';
import { DEFAULT_THEME } from '../game/themes.ts';
import type { Account, DisplayName } from './account.ts';
import { newAccount } from './account.ts';
import { chancesIn, countChances } from './recall.ts';
import { countResult } from './statistics.ts';

export const DETAILS = ['expert', 'brief', 'normal', 'full'] as const;
export type Detail = (typeof DETAILS)[number];

/** Steps of Alexa's speaking rate, from the slowest. */
export const SPEEDS = [-2, -1, 0, 1, 2, 3, 4, 5] as const;
export type Speed = (typeof SPEEDS)[number];

/** What a player is told only once. They are stored by place, so a new one goes at the end. */
export const TIPS = [
  'slip',
  'bonusHint',
  'journey',
  'gentle',
  'sounds',
  'partners',
  'numbers',
  'overheard',
  'name',
  'reminder',
  'heardFirst',
  'words',
  'triples',
] as const;
export type Tip = (typeof TIPS)[number];

export interface Preferences {
  readonly theme: ThemeId;
  /** For a start that names no board. */
  readonly difficulty: Difficulty;
  /** Null until they choose: full in a first game and normal after it. */
  readonly detail: Detail | null;
  readonly nato: boolean;
  readonly sounds: boolean;
  readonly speed: Speed;
  readonly gentle: boolean;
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
  readonly lastDifficulty: Difficulty;
  /** The practice board that gentle play has reached, by its count of pairs. */
  readonly gentlePairs: number;
  readonly told: readonly Tip[];
  /** Time ran out on a request that could not be answered aloud. */
  readonly unheardTimeUp: boolean;
  readonly zone: Zone | null;
  /** Until their own zone is known: when the last reward was paid. Meanwhile `zone` is at best their locale's usual one. */
  readonly provisional: { readonly visitAt: number | null } | null;
  /** As last seen, for when Alexa's purchasing service is down. */
  readonly subscribed: boolean;
  readonly offerDeclinedOn: Day | null;
}

export function newPlayer(displayName: DisplayName): Player {
  return {
    account: newAccount(displayName),
    preferences: {
      theme: DEFAULT_THEME.id,
      difficulty: 'EASY',
      detail: null,
      nato: false,
      sounds: true,
      speed: 0,
      gentle: false,
    },
    game: null,
    lastResult: null,
    namedTheme: null,
    lastDifficulty: 'EASY',
    gentlePairs: groupCount(SMALLEST_LAYOUT),
    told: [],
    unheardTimeUp: false,
    zone: null,
    provisional: { visitAt: null },
    subscribed: false,
    offerDeclinedOn: null,
  };
}

export const activeGame = ({ game }: Player): Game | null => (game && !game.ending ? game : null);

/** The date on their own calendar. It never moves back, whichever way they travel. */
export const todayFor = ({ zone, account }: Player, now: number): Day => dayIn(zone, now, account.lastVisit);

/** The date of the daily challenge in hand, if there is one. */
export function attemptDay(player: Player): Day | null {
  const game = activeGame(player);
  return game && 'day' in game ? game.day : null;
}

/** The date of the daily challenge whose first card was shown between two moments, if one's was. */
export function dailyBegun({ game: before }: Player, after: Player): Day | null {
  const game = activeGame(after);
  const wasBegun = before !== null && before.id === game?.id && hasFlips(before);
  return game && hasFlips(game) && !wasBegun ? attemptDay(after) : null;
}

/** An attempt is written down when it ends. Until then the active game stands for it. */
export function hasPlayedDaily({ account }: Player, today: Day): boolean {
  return account.lastDaily !== null && account.lastDaily.day >= today;
}

/** Applies a rule to the active game, if there is one, and carries what follows from it to the account. */
export function inGame(player: Player, now: number, rule: (game: Game) => Step<Game>): Step<Player> {
  const before = activeGame(player);
  if (!before) return step(player);
  const { state: game, events } = rule(before);
  const hintCredits = player.account.hintCredits - (bonusHintsUsed(game) - bonusHintsUsed(before));
  const chances = chancesIn(before, game);
  const recall = chances ? countChances(player.account.recall, chances, todayFor(player, now)) : player.account.recall;
  const account = { ...player.account, hintCredits, recall };
  if (!game.ending) return step({ ...player, game, account }, ...events);

  const lastResult = resultOf(game, game.ending, now);
  const counted = countResult(account, lastResult);
  return step<Player>({ ...player, game, lastResult, account: counted.state }, ...events, ...counted.events);
}

export function isClockRunning(player: Player): boolean {
  const game = activeGame(player);
  return game !== null && clockOf(game)?.paused === false;
}

export const pauseClock = (player: Player): Player => setOnRunningClock(player, { paused: true });

/** What is known of a reply only once it is worded. */
export interface Delivery {
  /** How much of the next gap is not the player's own time: the reply takes that long to hear and answer. */
  readonly allowanceMs?: number;
  readonly told?: readonly Tip[];
}

export function afterReply(before: Player, { allowanceMs, told = [] }: Delivery): Player {
  const player = { ...before, told: TIPS.filter((tip) => before.told.includes(tip) || told.includes(tip)) };
  return allowanceMs === undefined ? player : setOnRunningClock(player, { allowanceMs });
}

function setOnRunningClock(player: Player, change: Partial<Clock>): Player {
  if (!player.game || !isClockRunning(player)) return player;
  return { ...player, game: changeClock(player.game, (clock) => ({ ...clock, ...change })) };
}
