import type { ThemeId } from './card.ts';
import type { Cell } from './cell.ts';
import type { Ending } from './game.ts';
import type { Doubt } from './hearing/doubt.ts';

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
] as const;
export const CELL_REFUSALS = ['offBoard', 'alreadyMatched', 'alreadyFaceUp'] as const;

export type Refusal =
  | { readonly reason: (typeof PLAIN_REFUSALS)[number] }
  | { readonly reason: (typeof CELL_REFUSALS)[number]; readonly cell: Cell }
  | { readonly reason: 'themeLocked'; readonly theme: ThemeId };

export const START_NOTES = ['replacedUntouched', 'oddSize', 'unknownTheme', 'themeLapsed'] as const;
export type StartNote = (typeof START_NOTES)[number];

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
  | { readonly type: 'cardFlipped'; readonly seat: number; readonly cell: Cell; readonly name: string }
  | { readonly type: 'pairMatched'; readonly seat: number; readonly streak: number }
  | { readonly type: 'turnMissed'; readonly seat: number }
  | { readonly type: 'cellsLeftAlone'; readonly cells: readonly Cell[] }
  | { readonly type: 'cardTakenBack'; readonly cell: Cell }
  | { readonly type: 'hintGiven'; readonly name: string; readonly cells: readonly Cell[] }
  | { readonly type: 'timeRunningOut'; readonly secondsLeft: number }
  | { readonly type: 'gameEnded'; readonly ending: Ending }
  | { readonly type: 'achievementUnlocked'; readonly key: string }
  | { readonly type: 'rewardPaid'; readonly credits: number; readonly run: number }
  | { readonly type: 'subscriptionOffered'; readonly theme: ThemeId }
  | { readonly type: 'notUnderstood'; readonly doubt: Doubt }
  | { readonly type: 'refused'; readonly refusal: Refusal };

export type EventOf<T extends GameEvent['type']> = GameEvent & { readonly type: T };

export function findEvent<T extends GameEvent['type']>(events: readonly GameEvent[], type: T): EventOf<T> | undefined {
  return events.find((event): event is EventOf<T> => event.type === type);
}
