/** What the parts of the conversation hand one another. */

import { DAY_MS } from '../engine/calendar.ts';
import type { Command } from '../engine/commands.ts';
import type { GameEvent, Refusal } from '../engine/events.ts';
import { findEvent } from '../engine/events.ts';
import type { Cell } from '../engine/game/cell.ts';
import { gamesInAllModes } from '../engine/player/account.ts';
import type { News } from '../engine/player/news.ts';
import type { Tip } from '../engine/player/player.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import type { Language } from '../language/language.ts';
import type { AppCard, Prompt, Words } from '../language/speech.ts';
import { toSpeech } from '../language/speech.ts';
import type { AfterTrip, Question, Session } from './session.ts';

/** A player at one moment, with what has just happened and the language to tell it in. */
export interface Scene extends Pick<Language, 'says' | 'names'> {
  readonly view: PlayerView;
  /** Empty before the engine has decided. */
  readonly events: readonly GameEvent[];
  readonly session: Session;
  /** The cells that the player has just named exactly, which an expert need not hear back. */
  readonly namedCells?: readonly Cell[];
  /** At a day's first visit. */
  readonly news?: News | null;
}

export interface Purchase {
  readonly name: 'Buy' | 'Upsell' | 'Cancel';
  readonly productId: string;
  readonly wanted: AfterTrip;
  readonly upsellMessage?: string;
}

/** A trip to one of Alexa's own dialogs, which ends the session: to a purchase, or to ask for the use of reminders. */
export type Trip = Purchase | { readonly name: 'AskFor'; readonly wanted: AfterTrip };

/** A topic's own part of a reply. What happened is narrated between its `greeting` and its `speech`. */
export interface Remark {
  readonly greeting?: Words;
  readonly speech?: Words;
  /** Told straight after a deal, so that any cards which follow come last. */
  readonly lesson?: Words;
  /** Asked in place of the usual prompt. */
  readonly question?: Question;
  /** In place of the question's own words, or of the usual prompt. */
  readonly prompt?: Prompt;
  readonly endsSession?: boolean;
  readonly trip?: Trip;
  readonly card?: AppCard;
  readonly remember?: Session;
  /** The player has said that the game is too hard. */
  readonly isStruggle?: boolean;
  /** Tips that this reply gives, and that the player is not to hear again. */
  readonly told?: readonly Tip[];
}

/** The command to give, and what to add once the engine has decided it. */
export interface Plan {
  readonly command: Command;
  readonly remark?: (after: Scene) => Remark;
  readonly namedCells?: Scene['namedCells'];
  /** Why the speech was not understood, for the metrics. */
  readonly stumble?: 'unknown' | 'wordless' | 'garble' | 'doubtful';
}

/** A plan that changes nothing but the clock. */
export const justSay = (remark: (scene: Scene) => Remark): Plan => ({ command: { type: 'look' }, remark });

/** Says the first portion, and keeps the rest for "more". */
export function inPortions([speech, ...rest]: readonly Words[]): Remark {
  return rest.length === 0 ? { speech } : { speech, question: { kind: 'more', portions: rest.map(toSpeech) } };
}

export const refusalIn = ({ events }: Scene): Refusal['reason'] | undefined =>
  findEvent(events, 'refused')?.refusal.reason;

export const hasGameEnded = ({ events }: Scene): boolean => findEvent(events, 'gameEnded') !== undefined;

/** For a line that is heard once a day. With the games counted in, a steady habit could land on one form for ever. */
export const dayNumber = ({ today }: PlayerView): number => Date.parse(today) / DAY_MS;

/** A count that moves on each day and with each game, for a line that is heard more often. */
export const occasion = (view: PlayerView): number => dayNumber(view) + gamesInAllModes(view.account);
