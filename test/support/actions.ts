import { randomUUID } from 'node:crypto';
import { cellsOf } from '../../src/engine/game/cell.ts';
import { act } from '../../src/service/act.ts';
import { savedView } from '../../src/service/saved-view.ts';
import { asMember, openScope, type Service } from '../../src/service/service.ts';
import type { Channel } from '../../src/store/ids.ts';
import { NOON } from './seat.ts';

const VISIT = { now: NOON, timeZone: null, premium: 'locked', mayOffer: false, continuesSession: true };

/** A player at the service layer, with no wording in between. */
export function actor(service: Service, userId = 'someone', now = NOON, channel: Channel = 'voice', berth = 0) {
  const scope = () => asMember(openScope(service, channel, userId), { berth, generation: null });
  const send = (command, requestId = randomUUID()) =>
    act(scope(), {
      requestId,
      visit: { ...VISIT, now },
      choose: () => ({ command, present: () => ({ reply: null, allowanceMs: 0 }) }),
    });
  const flip = (cells: string, requestId?: string) => send({ type: 'flip', cells: cells.split(' ') }, requestId);
  const start = (request = {}) => send({ type: 'start', request, guard: 'none' });

  /** Leaves a game one move from its win, and gives that move: "C4 D4" on an easy board. */
  async function almostWin(request = {}, hints = 0) {
    const { game } = (await start(request)).view;
    for (let used = 0; used < hints; used += 1) await send({ type: 'hint' });
    const cells = [...cellsOf(game)];
    while (cells.length > game.groupSize) await flip(cells.splice(0, game.groupSize).join(' '));
    return cells.join(' ');
  }

  const win = async (request = {}, hints = 0) => flip(await almostWin(request, hints));

  return { scope, send, flip, start, almostWin, win, peek: () => savedView(scope(), VISIT) };
}

/** Chooses flips as a player who forgets nothing of the game views that it is shown. */
export function perfectMemory() {
  const known = new Map();
  return (game) => {
    if (!game.hasFlips) known.clear();
    for (const { cell, card } of [...game.lastFlips, ...game.faceUp]) known.set(cell, card);
    const holding = (card) => game.hidden.filter((cell) => known.get(cell) === card);
    const [up] = game.faceUp;
    const whole = game.hidden.find((cell) => known.has(cell) && holding(known.get(cell)).length === game.groupSize);
    return (up ? holding(up.card)[0] : whole) ?? game.hidden.find((cell) => !known.has(cell)) ?? game.hidden[0];
  };
}
