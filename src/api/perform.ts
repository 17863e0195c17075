import type { Command, Visit } from '../engine/commands.ts';
import { findEvent, type GameEvent } from '../engine/events.ts';
import type { PlayerView } from '../engine/player-view.ts';
import type { GameView } from '../engine/view.ts';
import { act } from '../service/act.ts';
import type { Scope } from '../service/service.ts';
import { narrate } from '../wording/narration.ts';
import { refused } from '../wording/refusals.ts';
import { toText } from '../wording/speech.ts';
import { HttpFailure } from './failure.ts';
import { gameResource } from './resources.ts';

/** One HTTP request by a known player. */
export interface Call {
  readonly scope: Scope;
  readonly visit: Visit;
  readonly requestId: string | null;
}

export interface Performed {
  readonly message: string;
  readonly alreadyHandled: boolean;
  readonly events: readonly GameEvent[];
  readonly view: PlayerView;
}

/** Carries out a command on a plain wall clock. A refusal is a 409. */
export async function perform(call: Call, command: Command): Promise<Performed> {
  const {
    reply: message,
    events,
    view,
  } = await act(call.scope, {
    ...call,
    command,
    present: (happened, after) => ({ reply: toText(narrate(happened.filter(isForScreens), after)), allowanceMs: 0 }),
  });
  const refusal = findEvent(events, 'refused')?.refusal;
  if (!refusal) return { message, events, view, alreadyHandled: Boolean(findEvent(events, 'alreadyApplied')) };
  throw new HttpFailure(409, { code: refusal.reason, message, game: view.game ? gameResource(view.game) : undefined });
}

export function gameIn(view: PlayerView): GameView {
  if (view.game) return view.game;
  throw new HttpFailure(404, { code: 'noGame', message: toText(refused({ reason: 'noGame' }, view)) });
}

/** A screen shows the clock and the credits, so it needs no announcements of them. */
const isForScreens = ({ type }: GameEvent): boolean => type !== 'timeRunningOut' && type !== 'rewardPaid';
