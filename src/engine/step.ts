import type { GameEvent, Refusal } from './events.ts';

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
