/** Whose turn it is and who is ahead, where there is more than one seat. */

import { required } from '../invariant.ts';
import type { Standings } from './game.ts';

/** More than can play at once, since whoever leaves keeps their seat, with its pairs, until the rematch. */
export const MOST_SEATS = 8;

export function newStandings(players: number, names: readonly string[] | null): Standings {
  const none = Array<number>(players).fill(0);
  return { pairs: none, seat: 0, lastSeat: 0, starter: 0, wins: none, names, gone: [], skipping: [], helped: [] };
}

export const presentSeats = ({ pairs, gone }: Standings): number[] =>
  [...pairs.keys()].filter((seat) => !gone.includes(seat));

/** Null where every seat goes by its number. */
export const presentNames = (standings: Standings): string[] | null =>
  standings.names && presentSeats(standings).map((seat) => standings.names?.[seat] ?? '');

export function addSeat(standings: Standings, name: string): Standings {
  const { pairs, wins, names } = standings;
  return {
    ...standings,
    pairs: [...pairs, 0],
    wins: [...wins, 0],
    names: names || name ? [...(names ?? pairs.map(() => '')), name] : null,
  };
}

/** Those who left are dropped. The tally and the help go on, and after a game that was played out the next seat starts. */
export function rematch(last: Standings, wasPlayedOut: boolean): Standings {
  const present = presentSeats(last);
  const rotates = wasPlayedOut || !present.includes(last.starter);
  const starter = present.indexOf(rotates ? (seatsAfter(last, last.starter)[0] ?? 0) : last.starter);
  return {
    ...newStandings(present.length, presentNames(last)),
    seat: starter,
    starter,
    wins: present.map((seat) => last.wins[seat] ?? 0),
    helped: present.flatMap((seat, at) => (last.helped.includes(seat) ? [at] : [])),
  };
}

/** A match scores a pair and earns another turn; a miss passes the turn. */
export function scoreTurn(standings: Standings, matched: boolean): Standings {
  return matched ? { ...standings, pairs: oneMoreFor(standings.seat, standings.pairs) } : passTurn(standings);
}

/** Whoever is passed over has sat out their turn. After a leaver's turn that may be everyone, and the round begins again. */
export function passTurn(standings: Standings): Standings {
  const { seat: lastSeat, skipping } = standings;
  const round = seatsAfter(standings, lastSeat);
  const seat = round.find((one) => !skipping.includes(one));
  if (seat === undefined) return { ...standings, seat: required(round[0], 'seat'), lastSeat, skipping: [] };
  const passed = seatsBetween(standings, lastSeat, seat);
  return { ...standings, seat, lastSeat, skipping: skipping.filter((one) => !passed.includes(one)) };
}

/** Undoes `passTurn`. */
export function handBack(standings: Standings): Standings {
  const { seat, lastSeat, skipping } = standings;
  return { ...standings, seat: lastSeat, skipping: [...skipping, ...seatsBetween(standings, lastSeat, seat)].sort() };
}

export function seatsAhead({ pairs }: Standings): number[] {
  const most = Math.max(...pairs);
  return pairs.flatMap((count, seat) => (count === most ? [seat] : []));
}

export function countWin(standings: Standings): Standings {
  const [winner = 0, ...level] = seatsAhead(standings);
  return level.length > 0 ? standings : { ...standings, wins: oneMoreFor(winner, standings.wins) };
}

/** Once round the table, ending on the seat itself if it is still present. */
function seatsAfter(standings: Standings, seat: number): number[] {
  const present = presentSeats(standings);
  return [...present.filter((one) => one > seat), ...present.filter((one) => one <= seat)];
}

function seatsBetween(standings: Standings, from: number, to: number): number[] {
  const round = seatsAfter(standings, from);
  return round.slice(0, round.indexOf(to));
}

function oneMoreFor(seat: number, counts: readonly number[]): number[] {
  return counts.map((count, index) => (index === seat ? count + 1 : count));
}
