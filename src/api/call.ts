/** What every route is made of: the call that it is given, and the way to have the engine carry out a command. */

import type * as z from 'zod/mini';
import { narrate } from '../conversation/narration/narrate.ts';
import type { Scene } from '../conversation/scene.ts';
import type { Command, Visit } from '../engine/commands.ts';
import type { GameEvent } from '../engine/events.ts';
import { findEvent } from '../engine/events.ts';
import { cardCount } from '../engine/game/cell.ts';
import type { GameView } from '../engine/game/game-view.ts';
import { nearestLayout } from '../engine/game/layouts.ts';
import { TIPS } from '../engine/player/player.ts';
import type { PlayerView } from '../engine/player/player-view.ts';
import type { Language } from '../language/language.ts';
import { withWords } from '../language/second-language.ts';
import { sentences, toText } from '../language/speech.ts';
import type { Order } from '../service/act.ts';
import { act } from '../service/act.ts';
import type { Scope } from '../service/service.ts';
import { HttpFailure } from './failure.ts';
import { gameResource } from './resources.ts';

/** One HTTP request by a known player. */
export interface HttpCall {
  readonly scope: Scope;
  readonly visit: Visit;
  /** For messages. Names in fields are English in every language. */
  readonly language: Language;
  readonly requestId: string | null;
}

export interface Route<Input = unknown, Output = unknown> {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly summary: string;
  readonly input: z.ZodMiniType<Input>;
  readonly output: z.ZodMiniType<Output>;
  handle(call: HttpCall, input: Input): Promise<NoInfer<Output>>;
}

/** Holds a handler to its route's schemas. */
export const route = <Input, Output>(definition: Route<Input, Output>): Route => definition;

export interface CarriedOut {
  readonly message: string;
  readonly alreadyHandled: boolean;
  readonly events: readonly GameEvent[];
  readonly view: PlayerView;
}

/** Carries out a command on a plain wall clock. A refusal is a 409. */
export async function carryOut(call: HttpCall, asked: Command): Promise<CarriedOut> {
  const { language } = call;
  async function choose(before: PlayerView): Promise<Order<string>> {
    const { command, namesFor } = await withWords(asked, language.names, before.game);
    return {
      command,
      present: (events, view) => ({
        reply: toText(
          narrate(onScreen({ ...language, names: namesFor(view.game) }, events, view)),
          language.says.script,
        ),
        allowanceMs: 0,
      }),
    };
  }
  const visit = { ...call.visit, language: language.names.language };
  const { reply: message, events, view } = await act(call.scope, { ...call, visit, choose });
  const refusal = findEvent(events, 'refused')?.refusal;
  if (!refusal) return { message, events, view, alreadyHandled: Boolean(findEvent(events, 'alreadyApplied')) };
  throw new HttpFailure(
    409,
    { code: refusal.reason, game: view.game ? await gameResource(view.game) : undefined },
    ({ api }) =>
      sentences(
        message,
        refusal.reason === 'noSuchBoard' && api.nearestBoard(nearestLayout(refusal.mode, cardCount(refusal.nearest))),
      ),
  );
}

/** A visit that asks for nothing. */
export async function look(call: HttpCall): Promise<PlayerView> {
  return (await carryOut({ ...call, requestId: null }, { type: 'look' })).view;
}

export function gameIn(view: PlayerView): GameView {
  if (view.game) return view.game;
  throw new HttpFailure(404, { code: 'noGame' }, ({ refusals }) => refusals.noGame);
}

/** A screen shows the clock and the credits, plays no sounds, and has no use for tips or for what to say. */
function onScreen({ says, names }: Language, events: readonly GameEvent[], view: PlayerView): Scene {
  const { clockRanOn, levelIsFixed } = says.api;
  return {
    names,
    says: { ...says, endings: { ...says.endings, clockRanOn }, refusals: { ...says.refusals, levelIsFixed } },
    events: events.filter(({ type }) => type !== 'timeRunningOut' && type !== 'rewardPaid'),
    view: { ...view, told: TIPS, preferences: { ...view.preferences, sounds: false } },
    session: {},
  };
}
