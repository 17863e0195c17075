import fc from 'fast-check';
import { SEAT_CHANGES } from '../../src/engine/events.ts';
import { ALL_CELLS, cellsOf } from '../../src/engine/game/cell.ts';
import { DIFFICULTIES } from '../../src/engine/game/difficulty.ts';
import { MODES, OPPONENT_STYLES } from '../../src/engine/game/game.ts';

const cell = fc.oneof(
  { arbitrary: fc.constantFrom(...cellsOf({ columns: 4, rows: 3 })), weight: 5 },
  fc.constantFrom(...ALL_CELLS),
);
const cells = fc.array(cell, { minLength: 1, maxLength: 3 });

export const anyRequest = fc.record(
  {
    mode: fc.constantFrom(...MODES),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    theme: fc.constantFrom('food', 'flowers', 'space', 'sounds', 'partners', null),
    relaxed: fc.boolean(),
    players: fc.integer({ min: 1, max: 7 }),
    opponent: fc.constantFrom(...OPPONENT_STYLES),
  },
  { requiredKeys: ['mode'] },
);

const OTHER_REQUESTS = [
  { again: true },
  { resize: 'easier' },
  { resize: 'harder' },
  { pairs: 3 },
  { pairs: 5 },
  { level: 1 },
  { level: 2 },
  { names: ['Emma', 'Dad'] },
  { names: ['Emma', 'Dad', 'Sam'], pairs: 4 },
  { mode: 'MELEE', starter: 1 },
];

const anyCommand = fc.oneof(
  { weight: 20, arbitrary: fc.record({ type: fc.constant('flip'), cells }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('correct'), cells }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('hint'), card: fc.integer({ min: 1, max: 32 }) }) },
  {
    weight: 4,
    arbitrary: fc.record({
      type: fc.constantFrom('hint', 'hint', 'look', 'pause', 'stopClock', 'rename', 'giveUp', 'stumble', 'mendRun'),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      type: fc.constant('changeSeat'),
      change: fc.constantFrom(...SEAT_CHANGES),
      seat: fc.nat(3),
    }),
  },
  fc.record({ type: fc.constant('join'), name: fc.constantFrom('', 'Emma', 'Lily') }),
  fc.record({ type: fc.constant('leave'), pause: fc.boolean() }),
  fc.record({
    type: fc.constant('start'),
    request: fc.oneof(anyRequest, fc.constantFrom(...OTHER_REQUESTS)),
    guard: fc.constantFrom('none', 'flipped', 'otherMode'),
  }),
);

/** Commands of every kind, each with the seconds that pass before it. */
export const anyPlay = fc.array(fc.tuple(fc.oneof({ arbitrary: fc.nat(8), weight: 30 }, fc.nat(100_000)), anyCommand), {
  minLength: 20,
  maxLength: 80,
});
