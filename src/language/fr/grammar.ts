import type { Layout } from '../../engine/game/board.ts';
import { groupCount } from '../../engine/game/board.ts';
import type { Cell, Grid } from '../../engine/game/cell.ts';
import type { Difficulty } from '../../engine/game/difficulty.ts';
import type { TimeUnit } from '../grammar.ts';
import { lastColumn, listed, timeParts } from '../grammar.ts';
import type { Noun } from '../nouns.ts';
import { feminine } from '../nouns.ts';
import type { NamedCard } from '../sentences/board.ts';
import type { GameTitle } from '../sentences/game.ts';
import type { Speech, Words } from '../speech.ts';
import { cell, column, say } from '../speech.ts';
import { DAY, PAIR, TRIPLE } from './nouns.ts';
import { beforeNoun, inWords, ordinal } from './numbers.ts';
import type { Region } from './regions.ts';

export const SKILL_NAME = 'Cartes Jumelles';

/** Zero takes the singular. */
export const counted = (count: number, noun: Noun): string =>
  `${beforeNoun(count, noun.isFeminine)} ${count < 2 ? noun.one : noun.many}`;

/** "Aucune paire", for a phrase with no verb, which would need its "ne". */
export const countedOrNone = (count: number, noun: Noun): string =>
  count === 0 ? `${noun.isFeminine ? 'aucune' : 'aucun'} ${noun.one}` : counted(count, noun);

/** "De", run into what follows: "d'Emma", "du joueur principal". An h or a y may be either kind, and is left alone. */
export const of = (name: string): string =>
  `de ${name}`.replace(/^de le /, 'du ').replace(/^de (?=[aeiouàâéèêîïôœ])/i, "d'");

export const groupNoun = (groupSize: number): Noun => (groupSize === 3 ? TRIPLE : PAIR);
export const groupsOn = (layout: Layout): string => counted(groupCount(layout), groupNoun(layout.groupSize));
export const outOf = (found: number, groups: number, groupSize: number): string =>
  `${counted(found, groupNoun(groupSize))} sur ${groups}`;

/** A rank, in words that say nothing of who holds it. */
export const inPlace = (place: number): string => `à la ${ordinal(place)} place`;

const DIFFICULTY_NAMES = { EASY: 'facile', MEDIUM: 'moyen', HARD: 'difficile' };

export const difficultyName = (difficulty: Difficulty): string => DIFFICULTY_NAMES[difficulty];
export const gameOn = (difficulty: Difficulty): string => `partie ${difficultyName(difficulty).replace(/en$/, 'enne')}`;
export const gridName = ({ columns, rows }: Grid): string => `${inWords(columns)} sur ${inWords(rows)}`;

const TIME_UNITS: Readonly<Record<TimeUnit, Noun>> = {
  day: DAY,
  hour: feminine('heure'),
  minute: feminine('minute'),
  second: feminine('seconde'),
};

export function duration(seconds: number): string {
  const parts = timeParts(seconds).map(([amount, unit]) => counted(amount, TIME_UNITS[unit]));
  return parts.join(' et ') || "moins d'une seconde";
}

export const list = (items: readonly Words[], conjunction = 'et'): Speech => listed(items, conjunction);

export const cellList = (cells: readonly Cell[]): Speech => list(cells.map(cell));

export const columnRange = (grid: Grid): Speech => say`de ${column('A')} à ${column(lastColumn(grid))}`;

export const gridRange = (grid: Grid, { row }: Region): Speech =>
  say`les colonnes vont ${columnRange(grid)}, et les ${row}s de 1 à ${grid.rows}`;

/** A card's name takes no article, so no sentence depends on its gender. */
export const cardsAt = (cards: readonly NamedCard[]): Speech =>
  list(cards.map((one) => say`${one.name} en ${cell(one.cell)}`));

export function gameTitle(game: GameTitle): string {
  switch (game.mode) {
    case 'CLASSIC':
      return `une ${gameOn(game.difficulty)}${game.relaxed ? ' en mode détente' : ''}`;
    case 'MELEE':
      return game.isGrandmaster ? 'un duel contre la championne' : 'un duel contre moi';
    case 'PARTY':
      return `une partie à ${inWords(game.players)}`;
    case 'TRIPLES':
      return `une ${gameOn(game.difficulty)} de trios`;
    case 'DAILY':
      return 'le défi du jour';
    case 'PRACTICE':
      return `une partie de ${groupsOn(game)}`;
    case 'JOURNEY':
      return `le niveau ${game.level}${game.groupSize === 3 ? ', en trios' : ''}`;
  }
}

export const described = (game: GameTitle, theme: string, grid: Grid | null): string =>
  `${gameTitle(game)} : ${theme}${grid ? `, ${gridName(grid)}` : ''}.`;

export const YES_OR_NO = 'Dis « oui » ou « non ».';
