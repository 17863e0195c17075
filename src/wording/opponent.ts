import type { Cell } from '../engine/cell.ts';
import type { EventOf, GameEvent } from '../engine/events.ts';
import type { Detail } from '../engine/player.ts';
import type { GameView } from '../engine/view.ts';
import { cellList, counted, list, varied } from './english.ts';
import { cardFlipped } from './moves.ts';
import { joined, SILENCE, type Speech, say, sentences, sound } from './speech.ts';

type Flip = EventOf<'cardFlipped'>;

const MOST_PAIRS_TOLD_IN_FULL = 3;
const MOST_PAIRS_PLACED = 8;

/** Alexa's whole turn. Her miss is always told cell by cell, since that is what the player learns from. */
export function opponentsTurn(events: readonly GameEvent[], game: GameView, detail: Detail): Speech {
  const flips = events.filter((event) => event.type === 'cardFlipped');
  if (flips.length === 0) return SILENCE;
  const pairs = events.filter((event) => event.type === 'pairMatched').length;
  const miss = flips.slice(2 * pairs);
  return sentences(
    varied(game.turns, 'My turn.', 'My turn.', 'My go.'),
    pairsTaken(flips.slice(0, 2 * pairs), game),
    ...miss.map(cardFlipped),
    miss.length > 0 && detail !== 'brief' && shrug(game),
    pairs > 0 && !game.ending && meleeScore(game),
  );
}

function pairsTaken(flips: readonly Flip[], game: GameView): Speech {
  const pairs = flips.length / 2;
  if (pairs <= MOST_PAIRS_TOLD_IN_FULL) {
    const boast = (index: number): string => varied(game.turns + index, 'Mine!', 'My pair!', 'Got it!');
    return sentences(...flips.map((flip, index) => sentences(cardFlipped(flip), index % 2 === 1 && boast(index))));
  }
  const run = `I take ${counted(pairs, 'pair')} in a row`;
  if (game.ending) return say`${run}.`;
  const names = [...new Set(flips.map((flip) => flip.name))];
  if (pairs > MOST_PAIRS_PLACED) return say`${run}: ${list(names)}.`;
  const placesOf = (name: string): Cell[] => flips.filter((flip) => flip.name === name).map((flip) => flip.cell);
  return say`${run}: ${joined(
    names.map((name) => say`${name}, ${cellList(placesOf(name))}`),
    '; ',
  )}.`;
}

function shrug({ opponent, turns }: GameView): string {
  if (opponent?.style === 'GRANDMASTER') return varied(turns, 'No match. Noted.', 'No match.', 'No match, for now.');
  return varied(turns, 'No match.', 'Missed!', 'Oh, not those.');
}

export function meleeScore({ standings }: GameView): string {
  const [yours = 0, mine = 0] = standings?.pairs ?? [];
  if (yours === mine) return yours === 0 ? 'No pairs yet.' : `It's ${yours} all.`;
  const [most, least] = [Math.max(yours, mine), Math.min(yours, mine)];
  return `${yours > mine ? 'You' : 'I'} lead, ${most} to ${least || 'nothing'}.`;
}

export const MEMORY_WIPED: Speech = sentences(sound('wipe'), "Full charge! You've wiped my memory.");

export function opponentStatus({ opponent }: GameView): Speech {
  if (!opponent) return SILENCE;
  const { cardsKnown, charge } = opponent;
  return sentences(
    charge &&
      (charge.now === 0
        ? `Your charge is empty, and ${charge.full} misses fill it.`
        : `Your charge is ${charge.now} of ${charge.full}.`),
    cardsKnown === 0 ? 'I know no cards.' : `I know ${counted(cardsKnown, 'card')}.`,
  );
}
