import { expect, it } from 'vitest';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { MOST_SEATS } from '../../src/engine/game/standings.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { playerIdOf } from '../../src/store/ids.ts';
import { savePlayer } from '../../src/store/players.ts';
import { testDatabase } from '../support/database.ts';
import { itemSize } from '../support/item-size.ts';
import { Seat } from '../support/seat.ts';
import { veteranFile } from '../support/veteran.ts';

const HARD = { difficulty: 'HARD', theme: 'dinosaurs' };
const eachCardOnce = (seat) => seat.flip(...seat.game.hidden.slice(1, -1));

it.each([
  ['a hard win that is still to be filed', (seat) => seat.finish()],
  [
    'a long name in every seat',
    (seat) => {
      seat.start({ ...HARD, names: Array(6).fill('é'.repeat(20)) });
      for (const [at, letter] of ['ö', 'ü'].entries())
        seat.do({ type: 'changeSeat', change: 'leave', seat: at }).do({ type: 'join', name: letter.repeat(20) });
      expect(seat.game.standings.names).toHaveLength(MOST_SEATS);
      return eachCardOnce(seat);
    },
  ],
  [
    'a hint for every pair',
    (seat) => Array.from({ length: 99 }).reduce((next) => next.do('hint'), seat.start({ pairs: 32 })),
  ],
  [
    "the grandmaster's longest turn",
    (seat) => {
      const { game } = seat.start({ ...HARD, opponent: 'GRANDMASTER' }).player;
      const memory = seat.game.hidden.map((cell, at) => ({ cell, card: game.board.cards[at] }));
      seat.player = { ...seat.player, game: { ...game, opponent: { ...game.opponent, memory } } };
      return seat.flip('A1 D1');
    },
  ],
])("a veteran's item stays under 2 KB with %s", async (_, play) => {
  const database = await testDatabase();
  const file = veteranFile();
  const seat = new Seat({ premium: 'owned', dealer: shuffledDealer(seededRandom(1)), newGameId: file.player.game.id });
  seat.player = file.player;
  const { player, events } = play(seat);
  await savePlayer(
    database.table,
    playerIdOf('voice', 'someone'),
    { ...file, player, events, unfiled: [player.lastResult] },
    null,
  );
  expect(itemSize((await database.items())[0])).toBeLessThan(2048);
});
