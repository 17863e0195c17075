import type { Day } from './calendar.ts';
import type { Cell, Grid } from './game/cell.ts';
import type { Ending, Mode, Sighting } from './game/game.ts';
import type { CardId, ThemeId } from './game/themes.ts';
import type { AchievementKey } from './player/achievement-catalogue.ts';

export const PLAIN_REFUSALS = [
  'noGame',
  'timeUp',
  'sameCell',
  'tooManyCells',
  'nothingToCorrect',
  'noCorrectionsLeft',
  'noHintsLeft',
  'noHintsInMode',
  'noClock',
  'clockRequired',
  'partySize',
  'notForParties',
  'dailyIsFixed',
  'dailyPlayed',
  'gameInProgress',
  'unknownTheme',
  'themeNeedsPairs',
  'levelIsFixed',
  'easiestAlready',
  'hardestAlready',
  'nameTooLong',
  'nothingToMend',
  'tooFewCredits',
  'cannotRead',
  'noSuchLanguage',
  'wordsNeedPractice',
  'nothingHeard',
  'noParty',
  'noSuchSeat',
  'alreadySeated',
  'twoMustStay',
  'tooLateToStart',
] as const;
export const CELL_REFUSALS = ['offBoard', 'alreadyMatched', 'alreadyFaceUp'] as const;

export type Refusal =
  | { readonly reason: (typeof PLAIN_REFUSALS)[number] }
  | { readonly reason: (typeof CELL_REFUSALS)[number]; readonly cell: Cell }
  | { readonly reason: 'themeLocked'; readonly theme: ThemeId }
  | { readonly reason: 'noSuchBoard'; readonly mode: Mode; readonly nearest: Grid }
  /** Also for a level that does not exist. `open` is the highest that can be played. */
  | { readonly reason: 'levelLocked'; readonly level: number; readonly open: number };

export const START_NOTES = ['replacedUntouched', 'oddSize', 'unknownTheme', 'themeLapsed'] as const;
export type StartNote = (typeof START_NOTES)[number];

export const SEAT_CHANGES = ['join', 'leave', 'skip', 'start', 'help', 'stopHelping'] as const;
export type SeatChange = (typeof SEAT_CHANGES)[number];

export const BARE_EVENTS = [
  'dailyResumed',
  'memoryWiped',
  'clockStopped',
  'personalBest',
  'preferencesChanged',
  'renamed',
  'alreadyApplied',
] as const;

/** What happened. `seat` counts players from 0; in Melee the person has seat 0 and Alexa seat 1. */
export type GameEvent =
  | { readonly type: (typeof BARE_EVENTS)[number] }
  | { readonly type: 'gameStarted'; readonly notes: readonly StartNote[] }
  /** A card is familiar if its twin was shown in an earlier turn. */
  | ({ readonly type: 'cardFlipped'; readonly seat: number; readonly isFamiliar?: true } & Sighting)
  | { readonly type: 'pairMatched'; readonly seat: number; readonly streak: number }
  | { readonly type: 'turnMissed'; readonly seat: number }
  | { readonly type: 'cellsLeftAlone'; readonly cells: readonly Cell[] }
  | { readonly type: 'cardTakenBack' | 'twinTold'; readonly cell: Cell }
  | { readonly type: 'cardsRead' | 'cardsReminded'; readonly cards: readonly Sighting[] }
  | { readonly type: 'seatChanged'; readonly change: SeatChange; readonly seat: number }
  | { readonly type: 'hintGiven'; readonly card: CardId; readonly cells: readonly Cell[] }
  | { readonly type: 'timeRunningOut'; readonly secondsLeft: number }
  | { readonly type: 'gameEnded'; readonly ending: Ending }
  | { readonly type: 'achievementUnlocked'; readonly key: AchievementKey }
  | { readonly type: 'rewardPaid'; readonly credits: number; readonly run: number }
  | { readonly type: 'runBroken' | 'runMended'; readonly length: number }
  /** Nobody anywhere can begin that day's challenge any more, so the place of this score is final. */
  | { readonly type: 'dailyClosed'; readonly day: Day; readonly score: number }
  | { readonly type: 'subscriptionOffered'; readonly theme: ThemeId }
  | { readonly type: 'refused'; readonly refusal: Refusal };

export type EventOf<T extends GameEvent['type']> = GameEvent & { readonly type: T };

export function findEvent<T extends GameEvent['type']>(events: readonly GameEvent[], type: T): EventOf<T> | undefined {
  return events.find((event): event is EventOf<T> => event.type === type);
}

/** What every rule returns: the state after it, and what happened. */
export interface Step<State> {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

export const step = <State>(state: State, ...events: GameEvent[]): Step<State> => ({ state, events });

export const refuse = <State>(state: State, refusal: Refusal): Step<State> => step(state, { type: 'refused', refusal });

/** Applies rules one after another and gathers their events. */
export function chain<State>(first: Step<State>, ...rules: ((state: State) => Step<State>)[]): Step<State> {
  return rules.reduce((sofar, rule) => {
    const next = rule(sofar.state);
    return { state: next.state, events: [...sofar.events, ...next.events] };
  }, first);
}
