import * as z from 'zod/mini';
import type { Board, Layout, Mark } from '../../engine/game/board.ts';
import { cardAt, MARKS } from '../../engine/game/board.ts';
import type { Cell } from '../../engine/game/cell.ts';
import { ALL_CELLS, cardCount, cellsOf, isOnGrid } from '../../engine/game/cell.ts';
import type { Game } from '../../engine/game/game.ts';
import { OPPONENT_STYLES } from '../../engine/game/game.ts';
import { MOST_SEATS } from '../../engine/game/standings.ts';
import type { CardId, ThemeId } from '../../engine/game/themes.ts';
import { themeById } from '../../engine/game/themes.ts';
import { required } from '../../engine/invariant.ts';
import { fromCharacters, packed, row, someOf, toCharacter } from './packing.ts';
import { UnknownId } from './unknown-ids.ts';
import { count, day, difficulty, ending, layoutFields, slips, themeId } from './values.ts';
import { wordLanguages } from './words-format.ts';

export const cards: z.ZodMiniType<readonly CardId[]> = packed(z.string(), {
  pack: (ids: readonly CardId[]) => ids.map(toCharacter).join(''),
  unpack: fromCharacters,
});

/** The digits of one number in base 3, after a leading 1, written in hexadecimal. */
const marks: z.ZodMiniType<readonly Mark[]> = packed(z.string(), {
  pack: (list: readonly Mark[]) => list.reduce((all, mark) => 3n * all + BigInt(MARKS.indexOf(mark)), 1n).toString(16),
  unpack: (text) =>
    [...BigInt(`0x${text}`).toString(3).slice(1)].map((digit) => required(MARKS[Number(digit)], 'mark')),
});

const cells: z.ZodMiniType<readonly Cell[]> = packed(z.string(), {
  pack: (list: readonly Cell[]) => list.map((cell) => toCharacter(ALL_CELLS.indexOf(cell))).join(''),
  unpack: (text) => fromCharacters(text).map((place) => required(ALL_CELLS[place], 'cell')),
});

// Its type is left to inference: written out, it would be this schema again.
function storedGame() {
  const counts: z.ZodMiniType<readonly number[]> = z.array(count);
  const clock = row({
    elapsedMs: count,
    lastSeenAt: count,
    allowanceMs: count,
    paused: z.boolean(),
    warningsGiven: count,
  });
  const hints = row({ own: z.nullable(count), bonus: count, used: count, given: cards, shown: cells });
  const seats = someOf([...Array(MOST_SEATS).keys()]);
  const standings = row({
    pairs: counts,
    seat: count,
    lastSeat: count,
    starter: count,
    wins: counts,
    names: z.nullable(z.readonly(z.array(z.string()))),
    gone: seats,
    skipping: seats,
    helped: seats,
  });
  // The board knows what is in the cells that she remembers. Her run is null while it ends `lastFlips`.
  const opponent = row({ style: z.enum(OPPONENT_STYLES), memory: cells, charge: count, lastRun: z.nullable(cells) });

  return row({
    id: z.string(),
    difficulty,
    theme: themeId,
    languages: z.nullable(wordLanguages),
    board: row({ ...layoutFields, cards, marks, faceUp: cells, lastMiss: cells }),
    turns: count,
    streak: count,
    longestStreak: count,
    missesInARow: count,
    corrections: count,
    turn: z.nullable(row({ streakBefore: count, slipsBefore: count, fresh: cells })),
    lastFlips: cells,
    lastTurn: cells,
    isHeardFirst: z.boolean(),
    ending: z.nullable(ending),
    parts: z.discriminatedUnion('mode', [
      z.object({ mode: z.literal('CLASSIC'), clock: z.nullable(clock), hints, slips }),
      z.object({ mode: z.literal('DAILY'), day, isOverheard: z.boolean(), met: cells, clock, slips }),
      z.object({ mode: z.literal('PRACTICE'), hints, slips }),
      z.object({ mode: z.literal('JOURNEY'), level: count, hints, slips }),
      z.object({ mode: z.literal('TRIPLES'), hints }),
      z.object({ mode: z.literal('PARTY'), standings }),
      z.object({ mode: z.literal('MELEE'), standings, opponent }),
    ]),
  });
}

export type StoredGame = z.output<ReturnType<typeof storedGame>>;

export const gameFormat = (): z.ZodMiniType<Game> =>
  packed(storedGame(), {
    // Each schema picks out its own fields.
    pack: (whole: Game) => {
      if (!('opponent' in whole)) return { ...whole, parts: whole };
      const memory = whole.opponent.memory.map(({ cell }) => cell);
      const lastRun = whole.opponent.lastRun.join() === runIn(whole).join() ? null : whole.opponent.lastRun;
      return { ...whole, parts: { ...whole, opponent: { ...whole.opponent, memory, lastRun } } };
    },
    unpack: unpackGame,
  });

/** What the latest move turned up after the person's own cards. */
function runIn({ lastFlips, lastTurn }: Pick<Game, 'lastFlips' | 'lastTurn'>): Cell[] {
  const lastOwn = lastTurn.at(-1);
  return lastFlips.slice(lastOwn ? lastFlips.indexOf(lastOwn) + 1 : 0);
}

/** Null if the parts do not make a game. */
export function unpackGame({ parts, ...stored }: StoredGame): Game | null {
  const { board } = stored;
  const isSeated = !('standings' in parts) || parts.standings.seat < parts.standings.pairs.length;
  if (
    !isSeated ||
    !isWholeDeal(board.cards, stored.theme, board) ||
    !fits(board, [
      ...stored.lastFlips,
      ...stored.lastTurn,
      ...('opponent' in parts ? (parts.opponent.lastRun ?? []) : []),
    ])
  )
    return null;
  if (!('opponent' in parts)) return { ...stored, ...parts };
  const memory = parts.opponent.memory.map((cell) => ({ cell, card: cardAt(board, cell) }));
  return {
    ...stored,
    ...parts,
    opponent: { ...parts.opponent, memory, lastRun: parts.opponent.lastRun ?? runIn(stored) },
  };
}

/** Whether the cards fill the board with whole groups of the theme's cards. */
export function isWholeDeal(dealt: readonly CardId[], theme: ThemeId, layout: Layout): boolean {
  const copies = new Map<CardId, number>();
  for (const id of dealt) copies.set(id, (copies.get(id) ?? 0) + 1);
  if (dealt.length !== cardCount(layout) || dealt.some((id) => id < 0 || copies.get(id) !== layout.groupSize))
    return false;
  const known = new Set(themeById(theme).cards.map(({ id }) => id));
  if (dealt.some((id) => !known.has(id))) throw new UnknownId();
  return true;
}

function fits(board: Board, alsoNamed: readonly Cell[]): boolean {
  const named = [...board.faceUp, ...board.lastMiss, ...alsoNamed];
  const isMidTurn = board.faceUp.length < board.groupSize;
  return (
    cellsOf(board).length === board.cards.length &&
    board.marks.length === board.cards.length &&
    isMidTurn &&
    named.every((cell) => isOnGrid(board, cell))
  );
}
