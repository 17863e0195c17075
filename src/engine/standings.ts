/** The pairs that each seat has taken, and whose turn it is. */
export interface Standings {
  readonly pairs: readonly number[];
  readonly seat: number;
}

export function newStandings(players: number): Standings {
  return { pairs: Array<number>(players).fill(0), seat: 0 };
}

/** A match scores a pair and earns another turn; a miss passes the turn. */
export function scoreTurn({ pairs, seat }: Standings, matched: boolean): Standings {
  if (!matched) return { pairs, seat: (seat + 1) % pairs.length };
  return { pairs: pairs.map((count, index) => (index === seat ? count + 1 : count)), seat };
}

export function leaders({ pairs }: Standings): number[] {
  const most = Math.max(...pairs);
  return pairs.flatMap((count, seat) => (count === most ? [seat] : []));
}
