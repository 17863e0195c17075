import { findEvent } from '../../engine/events.ts';
import type { GameView } from '../../engine/view.ts';
import {
  lastFlipped,
  whatIsAt,
  whatsLeft,
  whatsLeftInColumn,
  whatsLeftInRow,
  whatsUntried,
} from '../../wording/bearings.ts';
import { NO_HINT_STANDING, standingHint } from '../../wording/moves.ts';
import { refused } from '../../wording/refusals.ts';
import type { Speech } from '../../wording/speech.ts';
import { status as statusOf } from '../../wording/status.ts';
import type { Exchange, Handler, Reply } from '../exchange.ts';
import { inPortions, OFFER_A_GAME, tell } from '../respond.ts';
import { hearSlots } from '../spoken-cells.ts';
import { fallback } from './moves.ts';

export const status: Handler = (exchange) =>
  tell(exchange, (view, events) => (findEvent(events, 'gameEnded') ? {} : { speech: statusOf(view, events) }));

export const left: Handler = (exchange) =>
  aboutTheBoard(exchange, (game) => {
    const { heard } = hearSlots(exchange.slots);
    const half = heard.kind === 'half' ? heard : null;
    if (exchange.slots.row) return [whatsLeftInRow(game, half?.rows[0] ?? null)];
    return exchange.slots.column ? [whatsLeftInColumn(game, half?.columns[0] ?? null)] : whatsLeft(game);
  });

/** Has an intent of its own so that asking about a cell never flips it. */
export const peek: Handler = (exchange) => {
  const { heard } = hearSlots(exchange.slots);
  const cell = heard.kind === 'cells' ? heard.readings[0]?.[0] : undefined;
  return cell ? aboutTheBoard(exchange, (game) => [whatIsAt(game, cell)]) : fallback(exchange);
};

export const untried: Handler = (exchange) => aboutTheBoard(exchange, whatsUntried);
export const lastFlip: Handler = (exchange) => aboutTheBoard(exchange, (game) => [lastFlipped(game)]);
export const lastHint: Handler = (exchange) =>
  aboutTheBoard(exchange, (game) => [standingHint(game) ?? NO_HINT_STANDING]);

function aboutTheBoard(exchange: Exchange, describe: (game: GameView) => Speech[]): Promise<Reply> {
  return tell(exchange, (view) =>
    view.active ? inPortions(describe(view.active)) : { speech: refused({ reason: 'noGame' }, view), ...OFFER_A_GAME },
  );
}
