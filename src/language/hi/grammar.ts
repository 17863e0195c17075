import type { Layout } from '../../engine/game/board.ts';
import { groupCount } from '../../engine/game/board.ts';
import type { Cell, Grid } from '../../engine/game/cell.ts';
import type { Difficulty } from '../../engine/game/difficulty.ts';
import { lastColumn, listed, timeParts } from '../grammar.ts';
import type { NamedCard } from '../sentences/board.ts';
import type { GameTitle } from '../sentences/game.ts';
import type { Speech, Words } from '../speech.ts';
import { cell, column, say } from '../speech.ts';
import { spellingsOf } from './numbers.ts';

export const SKILL_NAME = 'जोड़ी मिलाओ';

/** `oblique` is the plural before a postposition: "दो चालों में". */
export interface Noun {
  readonly one: string;
  readonly many: string;
  readonly oblique: string;
}

export const PAIR: Noun = { one: 'जोड़ी', many: 'जोड़ियाँ', oblique: 'जोड़ियों' };
const TRIPLE: Noun = { one: 'तिकड़ी', many: 'तिकड़ियाँ', oblique: 'तिकड़ियों' };
export const TURN: Noun = { one: 'चाल', many: 'चालें', oblique: 'चालों' };
export const ACHIEVEMENT: Noun = { one: 'उपलब्धि', many: 'उपलब्धियाँ', oblique: 'उपलब्धियों' };

export const groupOf = (groupSize: number): Noun => (groupSize === 3 ? TRIPLE : PAIR);

/** The form of a word that agrees with a count. */
export const agreeing = (count: number, one: string, many: string): string => (count === 1 ? one : many);

export const counted = (count: number, { one, many }: Noun): string => `${count} ${agreeing(count, one, many)}`;
export const oblique = (count: number, noun: Noun): string => `${count} ${agreeing(count, noun.one, noun.oblique)}`;
export const is = (count: number): string => agreeing(count, 'है', 'हैं');

export const inWords = (count: number): string => spellingsOf(count)[0] ?? String(count);

const DIFFICULTIES: Readonly<Record<Difficulty, string>> = { EASY: 'आसान', MEDIUM: 'मीडियम', HARD: 'मुश्किल' };
export const difficultyName = (difficulty: Difficulty): string => DIFFICULTIES[difficulty];

export const gridName = ({ columns, rows }: Grid): string => `${inWords(columns)} बाय ${inWords(rows)}`;

const FIRST_PLACES = 'पहले दूसरे तीसरे चौथे पाँचवें छठे सातवें आठवें नौवें दसवें'.split(' ');

/** "तीसरे नंबर पर", and past the tenth "नंबर 23 पर". */
export const inPlace = (place: number): string =>
  place > FIRST_PLACES.length ? `नंबर ${place} पर` : `${FIRST_PLACES[place - 1]} नंबर पर`;

const UNITS = { day: 'दिन', hour: 'घंटे', minute: 'मिनट', second: 'सेकंड' };

export function duration(seconds: number): string {
  if (seconds === 0) return 'एक सेकंड से कम';
  return timeParts(seconds)
    .map(([amount, unit]) => `${amount} ${unit === 'hour' && amount === 1 ? 'घंटा' : UNITS[unit]}`)
    .join(' ');
}

export const list = (items: readonly Words[], conjunction = 'और'): Speech => listed(items, conjunction);

export const cellList = (cells: readonly Cell[]): Speech => list(cells.map(cell));

export const gridRange = (grid: Grid): Speech =>
  say`कॉलम ${column('A')} से ${column(lastColumn(grid))} तक हैं, और लाइनें 1 से ${grid.rows} तक`;

/** With no verb, since "था" and "थी" would have to know each card's gender. */
export const cardsAt = (cards: readonly NamedCard[]): Speech =>
  list(cards.map((one) => say`${cell(one.cell)} पर ${one.name}`));

/** Before a postposition: "छह जोड़ियों का". */
export const groupsOn = (layout: Layout): string =>
  `${inWords(groupCount(layout))} ${groupOf(layout.groupSize).oblique}`;

/** "8 में से 3 जोड़ियाँ". */
export const outOf = (found: number, groups: number, groupSize: number): string =>
  `${groups} में से ${counted(found, groupOf(groupSize))}`;

/** It never stands before a postposition, which would bend it. */
export function gameTitle(game: GameTitle): string {
  switch (game.mode) {
    case 'CLASSIC':
      return `${game.relaxed ? 'बिना टाइमर का ' : ''}${difficultyName(game.difficulty)} गेम`;
    case 'MELEE':
      return game.isGrandmaster ? 'ग्रैंडमास्टर से मुक़ाबला' : 'मुझसे मुक़ाबला';
    case 'PARTY':
      return `${inWords(game.players)} खिलाड़ियों का गेम`;
    case 'TRIPLES':
      return `तिकड़ी का ${difficultyName(game.difficulty)} गेम`;
    case 'DAILY':
      return 'डेली चैलेंज';
    case 'PRACTICE':
      return `${groupsOn(game)} का गेम`;
    case 'JOURNEY':
      return `${game.groupSize === 3 ? 'तिकड़ियों वाला ' : ''}लेवल ${game.level}`;
  }
}

export const described = (game: GameTitle, theme: string, grid: Grid | null): string =>
  `${gameTitle(game)}: ${theme}${grid ? `, ${gridName(grid)}` : ''}।`;

export const YES_OR_NO = '“हाँ” या “नहीं” कहिए।';
