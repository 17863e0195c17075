import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { textBoard } from '../../src/display/text-board.ts';
import { DIFFICULTIES } from '../../src/engine/game/difficulty.ts';
import { THEMES } from '../../src/engine/game/themes.ts';
import { NAMES } from '../../src/language/en/names.ts';
import { Seat } from '../support/seat.ts';

it('shows a match, the last miss in brackets, and a name where a card has no emoji', () => {
  const seat = new Seat().start({ mode: 'TRIPLES', theme: 'flowers' }).flip('A1 B1 C1', 'D1 A2 C2');
  expect(textBoard(seat.game, NAMES).split('\n')).toEqual([
    '    A    B      C     D',
    '  ┌────┬────┬───────┬────┐',
    '1 │ 🌹 │ 🌹 │  🌹   │[🌷]│',
    '  ├────┼────┼───────┼────┤',
    '2 │[🌷]│ ░░ │[pansy]│ ░░ │',
    '  ├────┼────┼───────┼────┤',
    '3 │ ░░ │ ░░ │  ░░   │ ░░ │',
    '  └────┴────┴───────┴────┘',
  ]);
  expect(textBoard(seat.flip('D3').game, NAMES)).not.toMatch(/🌷|pansy/u);
});

it.each(THEMES.filter(({ kind }) => kind !== 'words'))('lines its columns up for $id at every size', ({ id }) => {
  for (const difficulty of DIFFICULTIES) {
    const seat = new Seat({ premium: 'free' }).start({ theme: id, difficulty }).finish();
    const borders = (line) =>
      [...line.matchAll(/[│┌┬┐├┼┤└┴┘]/g)].map(({ index }) => stringWidth(line.slice(0, index))).join();
    expect(new Set(textBoard(seat.game, NAMES).split('\n').slice(1).map(borders)).size).toBe(1);
  }
});
