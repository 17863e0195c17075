import * as z from 'zod/mini';
import { type Board, cardAt, type Layout, MARKS, type Mark } from '../engine/board.ts';
import type { CardId, ThemeId } from '../engine/card.ts';
import { type Cell, isOnGrid, parseCell } from '../engine/cell.ts';
import type { Game } from '../engine/game.ts';
import { required } from '../engine/invariant.ts';
import { layoutOf } from '../engine/modes.ts';
import { OPPONENT_STYLES } from '../engine/opponent.ts';
import { themeById } from '../engine/theme.ts';
import { packed } from './format.ts';
import { count, day, difficulty, ending, slips, themeId } from './schemas.ts';
import type { Item } from './table.ts';

// A card is the character that many places after "0"; a mark is its place in this string.
const CARD_ZERO = 48;
const MARK_CHARACTERS = '.sM';

export const packCards = (cards: readonly CardId[]): string =>
  String.fromCharCode(...cards.map((id) => CARD_ZERO + id));
const packMarks = (marks: readonly Mark[]): string =>
  marks.map((mark) => MARK_CHARACTERS[MARKS.indexOf(mark)]).join('');

export const cards: z.ZodMiniType<CardId[]> = packed(z.string(), (text) =>
  [...text].map((character) => character.charCodeAt(0) - CARD_ZERO),
);
const marks = packed(z.string(), (text) =>
  [...text].map((character) => required(MARKS[MARK_CHARACTERS.indexOf(character)], 'mark')),
);
const cells = packed(z.string(), (text) =>
  (text.match(/..?/gs) ?? []).map((name) => required(parseCell(name), 'cell')),
);

const table = {
  id: z.string(),
  difficulty,
  theme: themeId,
  board: z.object({ cards, marks, faceUp: cells, lastMiss: cells }),
  turns: count,
  streak: count,
  longestStreak: count,
  corrections: count,
  lastFlips: cells,
  lastTurn: cells,
  ending: z.nullable(ending),
};
const clock = z.object({
  elapsedMs: count,
  lastSeenAt: count,
  allowanceMs: count,
  paused: z.boolean(),
  warningsGiven: count,
});
const hints = z.object({ own: count, bonus: count, given: z.array(count) });
const standings = z
  .object({ pairs: z.array(count), seat: count })
  .check(z.refine(({ pairs, seat }) => seat < pairs.length));
const opponent = z.object({ style: z.enum(OPPONENT_STYLES), memory: cells, charge: count });

const storedGame = z.discriminatedUnion('mode', [
  z.object({ ...table, mode: z.literal('CLASSIC'), clock: z.nullable(clock), hints, slips }),
  z.object({ ...table, mode: z.literal('DAILY'), day, clock, slips }),
  z.object({ ...table, mode: z.literal('TRIPLES'), hints }),
  z.object({ ...table, mode: z.literal('PARTY'), standings }),
  z.object({ ...table, mode: z.literal('MELEE'), standings, opponent }),
]);

export const game: z.ZodMiniType<Game> = packed(storedGame, (stored): Game | null => {
  const board = { ...layoutOf(stored.mode, stored.difficulty), ...stored.board };
  if (!isWholeDeal(board.cards, stored.theme, board) || !fits(board, [...stored.lastFlips, ...stored.lastTurn]))
    return null;
  if (!('opponent' in stored)) return { ...stored, board };
  const memory = stored.opponent.memory.map((cell) => ({ cell, card: cardAt(board, cell) }));
  return { ...stored, board, opponent: { ...stored.opponent, memory } };
});

export function packGame(game: Game): Item {
  const { board } = game;
  return {
    ...game,
    board: {
      cards: packCards(board.cards),
      marks: packMarks(board.marks),
      faceUp: board.faceUp.join(''),
      lastMiss: board.lastMiss.join(''),
    },
    lastFlips: game.lastFlips.join(''),
    lastTurn: game.lastTurn.join(''),
    ...('opponent' in game && {
      opponent: { ...game.opponent, memory: game.opponent.memory.map(({ cell }) => cell).join('') },
    }),
  };
}

/** Whether the cards fill the board with whole groups of the theme's cards. */
export function isWholeDeal(dealt: readonly CardId[], theme: ThemeId, layout: Layout): boolean {
  const copies = new Map(themeById(theme).cards.map((card) => [card.id, 0]));
  for (const id of dealt) copies.set(id, (copies.get(id) ?? Number.NaN) + 1);
  return dealt.length === layout.columns * layout.rows && dealt.every((id) => copies.get(id) === layout.groupSize);
}

function fits(board: Board, alsoNamed: readonly Cell[]): boolean {
  const named = [...board.faceUp, ...board.lastMiss, ...alsoNamed];
  const isMidTurn = board.faceUp.length < board.groupSize;
  return board.marks.length === board.cards.length && isMidTurn && named.every((cell) => isOnGrid(board, cell));
}
