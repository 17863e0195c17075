import { openDatabase } from '../../src/cli/database.ts';
import { openSimulator } from '../../src/cli/simulator/simulator.ts';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { DIFFICULTIES } from '../../src/engine/game/difficulty.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { savedView } from '../../src/service/saved-view.ts';
import { createService, openScope } from '../../src/service/service.ts';
import { connectLocally } from '../../src/store/connection.ts';
import { itemSize } from '../support/item-size.ts';
import { startProxy } from '../support/proxy.ts';
import { NOON } from '../support/seat.ts';

const GAMES = 10;

function plain(value) {
  const [[type, inner]] = Object.entries(value);
  if (type === 'M') return Object.fromEntries(Object.entries(inner).map(([name, one]) => [name, plain(one)]));
  return type === 'L' ? inner.map(plain) : type === 'N' ? Number(inner) : inner;
}

const units = (items, bytesEach) =>
  Math.max(1, Math.ceil(items.reduce((sum, M) => sum + itemSize(plain({ M })), 0) / bytesEach));

/** Request units, from the sizes of the items on the wire: a write is 1 KB, and a consistent read 4 KB. */
export async function measureCost({ url }) {
  const { connection } = await openDatabase({ endpoint: url, table: 'cost' });
  const proxy = await startProxy(url);
  const service = createService(connectLocally('cost', proxy.url), { dealer: shuffledDealer(seededRandom(1)) });
  const rows = [];
  for (const userId of DIFFICULTIES) {
    const simulator = await openSimulator({
      service,
      userId,
      locale: 'en-US',
      timeZone: 'UTC',
      clock: () => NOON,
      log: () => {},
    });
    const look = async () =>
      (await savedView(openScope(createService(connection), 'voice', userId), { now: NOON, timeZone: null })).game;
    proxy.calls.length = 0;
    for (let game = 0; game < GAMES; game += 1) await playFromMemory(simulator, userId, look);
    await simulator.close();

    const sum = (isWrite, cost) =>
      (1000 / GAMES) *
      proxy.calls.filter((call) => call.isWrite === isWrite).reduce((total, call) => total + cost(call), 0);
    const reads = sum(false, ({ reply }) => units(reply.Items ?? (reply.Item ? [reply.Item] : []), 4096));
    // A deletion has no item on the wire. It is of a beaten leader, which is well under 1 KB.
    const writes = sum(true, ({ body }) => units(body.Item ? [body.Item] : [], 1024));
    rows.push([
      `1,000 ${userId.toLowerCase()} games`,
      '',
      `${reads.toLocaleString('en')} read units, ${writes.toLocaleString('en')} write units`,
    ]);
  }
  await proxy.close();
  return rows;
}

/** A whole session by a player with perfect memory, one cell to a request. */
async function playFromMemory(simulator, difficulty, look) {
  for (const line of ['open flip match', `start a ${difficulty} game`]) await simulator.say(line);
  const seen = new Map();
  for (let game = await look(); !game.ending; game = await look()) {
    for (const { cell, card } of game.lastFlips) seen.set(cell, card);
    const twinOf = (cell) =>
      game.hidden.find((other) => other !== cell && seen.has(cell) && seen.get(other) === seen.get(cell));
    await simulator.say((game.faceUp[0] ? twinOf(game.faceUp[0].cell) : game.hidden.find(twinOf)) ?? game.untried[0]);
  }
  await simulator.say('stop');
}
