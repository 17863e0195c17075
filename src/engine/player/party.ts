/** Seating people by name: for a new party, and while one lasts. */

import type { Command, Context } from '../commands.ts';
import type { Step } from '../events.ts';
import { refuse, step } from '../events.ts';
import type { Game, Standings } from '../game/game.ts';
import { isParty, PARTY_SIZE } from '../game/modes.ts';
import { changeSeat, joinParty } from '../game/seats.ts';
import { newStandings, rematch } from '../game/standings.ts';
import type { Choice } from './choice.ts';
import { isSameName, tidyName } from './given-name.ts';
import type { Player } from './player.ts';
import { activeGame, inGame } from './player.ts';

/** -1 if nobody has that name. */
export const seatNamed = ({ names }: Standings, name: string): number =>
  names?.findIndex((one) => one !== '' && isSameName(one, name)) ?? -1;

/** The same people make a rematch: by name, or as the same seats playing again. */
export function seatParty(
  last: Game | null,
  { players = PARTY_SIZE.least, names }: Choice,
  isAgain: boolean,
): Standings {
  const fresh = newStandings(players, names ?? null);
  if (!last || !('standings' in last) || !isParty(last)) return fresh;
  const again = rematch(last.standings, last.ending?.kind === 'decided');
  const before = again.names;
  const isSame = names ? before?.every((name, seat) => isSameName(name, names[seat] ?? '')) : isAgain && !before;
  return isSame && again.pairs.length === players ? again : fresh;
}

/** Of the game in hand, or of a party that has ended and may be played again. */
export function changeSeats(
  player: Player,
  command: Extract<Command, { type: 'join' | 'changeSeat' }>,
  { now, random }: Context,
): Step<Player> {
  function change(game: Game): Step<Game> {
    if (command.type === 'changeSeat') return changeSeat(game, command.change, command.seat, random);
    const name = command.name && tidyName(command.name);
    if (name === null) return refuse(game, { reason: 'nameTooLong' });
    const seat = 'standings' in game ? seatNamed(game.standings, name) : -1;
    return seat < 0 ? joinParty(game, name) : changeSeat(game, 'join', seat, random);
  }
  if (activeGame(player)) return inGame(player, now, change);
  if (!player.game || !isParty(player.game)) return refuse(player, { reason: 'noParty' });
  const { state: game, events } = change(player.game);
  return step<Player>({ ...player, game }, ...events);
}
