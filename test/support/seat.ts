import type { Command, Context, GameRequest } from '../../src/engine/commands.ts';
import { decide } from '../../src/engine/decide.ts';
import { findEvent, type GameEvent } from '../../src/engine/events.ts';
import { cellsOf } from '../../src/engine/game/cell.ts';
import { orderedDealer } from '../../src/engine/game/deal.ts';
import { viewGame } from '../../src/engine/game/game-view.ts';
import { dealDaily } from '../../src/engine/game/week.ts';
import type { Player } from '../../src/engine/player/player.ts';
import { newPlayer } from '../../src/engine/player/player.ts';
import { viewPlayer } from '../../src/engine/player/player-view.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { ENGLISH } from '../../src/language/en/index.ts';

export const MONDAY = '2027-01-18';
/** On a Friday, whose challenge by voice is four by three and heard first. A bare seat is dealt Monday's on any day. */
export const NOON = Date.parse('2027-01-15T12:00:00Z');
export const DAY = 86_400;

/** A player at the bare engine, with the ordered deal and a plain wall clock. */
export class Seat {
  player: Player = newPlayer({ adjective: 4, creature: 51 });
  events: readonly GameEvent[] = [];
  context: Context;

  constructor(context: Partial<Context> = {}) {
    this.context = {
      now: NOON,
      timeZone: null,
      premium: 'locked',
      mayOffer: false,
      continuesSession: true,
      random: seededRandom(1),
      dealer: orderedDealer,
      newGameId: 'game',
      dailyDeal: dealDaily(orderedDealer, MONDAY),
      ...context,
    };
  }

  get game() {
    return viewGame(this.player.game, this.player.preferences.gentle);
  }

  get view() {
    return viewPlayer(this.player, this.context);
  }

  get account() {
    return this.player.account;
  }

  get refusal() {
    return findEvent(this.events, 'refused')?.refusal.reason;
  }

  get happened() {
    return this.events.map((event) => event.type);
  }

  do(command: Command | Command['type']) {
    const next = decide(
      this.player,
      typeof command === 'string' ? ({ type: command } as Command) : command,
      this.context,
    );
    this.player = next.state;
    this.events = next.events;
    return this;
  }

  prefer(change: Partial<Player['preferences']>) {
    return this.do({ type: 'prefer', change });
  }

  correct(breath: string) {
    return this.do({ type: 'correct', cells: breath.split(' ') });
  }

  with(context: Partial<Context>) {
    this.context = { ...this.context, ...context };
    return this;
  }

  wait(seconds: number) {
    return this.with({ now: this.context.now + seconds * 1000 });
  }

  start(request: GameRequest = {}, guard = 'none') {
    return this.do({ type: 'start', request, guard });
  }

  /** Each argument is one breath: `flip('A1 B1', 'C1')`. */
  flip(...breaths: string[]) {
    for (const breath of breaths) this.do({ type: 'flip', cells: breath.split(' ') });
    return this;
  }

  /** Clears what is left of an ordered deal. */
  finish() {
    for (const cell of cellsOf(this.game)) if (this.game.hidden.includes(cell)) this.flip(cell);
    return this;
  }
}

/** The seat as the conversation sees it, in English. */
export const sceneOf = (seat: Seat, session = {}) => ({
  ...ENGLISH,
  session,
  events: seat.events,
  view: viewPlayer(seat.player, seat.context),
});
