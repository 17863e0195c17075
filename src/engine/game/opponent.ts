import { chance, pick, type Random } from '../random.ts';
import { prefersKnownSecondCard } from './best-play.ts';
import type { Cell } from './cell.ts';
import type { Opponent, Sighting } from './game.ts';
import type { GameView } from './game-view.ts';

const OPENS_WITH_REMEMBERED_PERCENT = 25;
const TAKES_REMEMBERED_TWIN_PERCENT = 60;

/** The hidden cells, sorted by what she knows of them. */
interface Options {
  readonly isFirstCard: boolean;
  readonly known: readonly Sighting[];
  readonly unknown: readonly Cell[];
  /** Where she remembers the twin of the card that is up. */
  readonly twin: Cell | undefined;
}

/** Her next flip. She is given the player's view and her own memory, so she cannot peek. */
export function chooseFlip(view: GameView, opponent: Opponent, random: Random): Cell {
  const [up] = view.faceUp;
  const known = opponent.memory.filter(({ cell }) => cell !== up?.cell);
  const options: Options = {
    isFirstCard: !up,
    known,
    unknown: view.hidden.filter((cell) => !known.some((sighting) => sighting.cell === cell)),
    twin: known.find(({ card }) => card === up?.card)?.cell,
  };
  return opponent.style === 'ALEXA' ? casualFlip(options, random) : optimalFlip(options, view.groupsLeft, random);
}

function casualFlip({ isFirstCard, known, unknown, twin }: Options, random: Random): Cell {
  if (twin && chance(TAKES_REMEMBERED_TWIN_PERCENT, random)) return twin;
  const opensWithKnown = isFirstCard && known.length > 0 && chance(OPENS_WITH_REMEMBERED_PERCENT, random);
  return opensWithKnown || unknown.length === 0 ? pick(known, random).cell : pick(unknown, random);
}

function optimalFlip({ isFirstCard, known, unknown, twin }: Options, pairsLeft: number, random: Random): Cell {
  if (twin) return twin;
  if (isFirstCard) {
    const ofKnownPair = known.find((one) => known.some((other) => other !== one && other.card === one.card));
    return ofKnownPair?.cell ?? pick(unknown, random);
  }
  return prefersKnownSecondCard(pairsLeft, known.length) ? pick(known, random).cell : pick(unknown, random);
}

export function remember(opponent: Opponent, sighting: Sighting): Opponent {
  const memory = [...forget(opponent, [sighting.cell]).memory, sighting];
  return { ...opponent, memory: memory.sort((a, b) => (a.cell < b.cell ? -1 : 1)) };
}

export function forget(opponent: Opponent, cells: readonly Cell[]): Opponent {
  return { ...opponent, memory: opponent.memory.filter(({ cell }) => !cells.includes(cell)) };
}

/** A turn of hers begins with no streak, and so begins a new run. */
export function noteRun(opponent: Opponent, streak: number, taken: readonly Cell[]): Opponent {
  return { ...opponent, lastRun: [...(streak > 0 ? opponent.lastRun : []), ...taken] };
}
