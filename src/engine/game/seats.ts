/** Changing who plays: joining a party, leaving it, sitting out a turn, being helped, and starting. */

import type { Refusal, SeatChange, Step } from '../events.ts';
import { chain, refuse, step } from '../events.ts';
import type { Random } from '../random.ts';
import { playOpponent } from './flips.ts';
import type { Game, Standings } from './game.ts';
import { hasFlips, turnInHand } from './game.ts';
import { isParty, PARTY_SIZE } from './modes.ts';
import { addSeat, MOST_SEATS, passTurn, presentSeats } from './standings.ts';

const withSeat = (seats: readonly number[], seat: number): number[] => [...withoutSeat(seats, seat), seat].sort();
const withoutSeat = (seats: readonly number[], seat: number): number[] => seats.filter((one) => one !== seat);

const CHANGES: Readonly<Record<SeatChange, (standings: Standings, seat: number) => Partial<Standings>>> = {
  join: ({ gone }, seat) => ({ gone: withoutSeat(gone, seat) }),
  leave: ({ gone, skipping }, seat) => ({ gone: withSeat(gone, seat), skipping: withoutSeat(skipping, seat) }),
  skip: ({ skipping, seat: playing }, seat) => (seat === playing ? {} : { skipping: withSeat(skipping, seat) }),
  start: ({ skipping }, seat) => ({ seat, starter: seat, skipping: withoutSeat(skipping, seat) }),
  help: ({ helped }, seat) => ({ helped: withSeat(helped, seat) }),
  stopHelping: ({ helped }, seat) => ({ helped: withoutSeat(helped, seat) }),
};

/** A party that has ended can be changed too, for its rematch. Only someone who has left can join at a seat. */
export function changeSeat(game: Game, change: SeatChange, seat: number, random: Random): Step<Game> {
  if (!('standings' in game) || !(isParty(game) || change === 'start')) return refuse(game, { reason: 'noParty' });
  const refusal = refusalOf(game, game.standings, change, seat);
  if (refusal) return refuse(game, refusal);

  const standings = { ...game.standings, ...CHANGES[change](game.standings, seat) };
  const isHandedOn = (change === 'skip' || change === 'leave') && seat === standings.seat && !game.ending;
  const next: Game = isHandedOn
    ? { ...game, standings: passTurn(standings), board: { ...game.board, faceUp: [] }, turn: null, streak: 0 }
    : { ...game, standings, turn: turnInHand(game) };
  return chain(step<Game>(next, { type: 'seatChanged', change, seat }), (changed) => playOpponent(changed, random));
}

const isFull = (standings: Standings): boolean => presentSeats(standings).length >= PARTY_SIZE.most;

function refusalOf(game: Game, standings: Standings, change: SeatChange, seat: number): Refusal | null {
  const present = presentSeats(standings);
  if (change === 'join' && !standings.gone.includes(seat)) return { reason: 'alreadySeated' };
  if (change === 'join') return isFull(standings) ? { reason: 'partySize' } : null;
  if (!present.includes(seat)) return { reason: 'noSuchSeat' };
  if (change === 'leave' && present.length <= PARTY_SIZE.least) return { reason: 'twoMustStay' };
  if (change === 'skip' && game.ending) return { reason: 'noGame' };
  return change === 'start' && hasFlips(game) ? { reason: 'tooLateToStart' } : null;
}

/** A new last seat, with no pairs. An empty name leaves it to go by its number. */
export function joinParty(game: Game, name: string): Step<Game> {
  if (!('standings' in game) || !isParty(game)) return refuse(game, { reason: 'noParty' });
  const seat = game.standings.pairs.length;
  if (isFull(game.standings) || seat >= MOST_SEATS) return refuse(game, { reason: 'partySize' });
  return step<Game>(
    { ...game, standings: addSeat(game.standings, name), turn: turnInHand(game) },
    { type: 'seatChanged', change: 'join', seat },
  );
}
