import type { Layout } from '../../engine/game/board.ts';
import { groupCount } from '../../engine/game/board.ts';
import type { Cell, Grid } from '../../engine/game/cell.ts';
import type { Difficulty } from '../../engine/game/difficulty.ts';
import type { TimeUnit } from '../grammar.ts';
import { lastColumn, listed, timeParts } from '../grammar.ts';
import type { Noun } from '../nouns.ts';
import { feminine, masculine } from '../nouns.ts';
import type { NamedCard } from '../sentences/board.ts';
import type { GameTitle } from '../sentences/game.ts';
import type { Speech, Words } from '../speech.ts';
import { cell, column, say } from '../speech.ts';
import { DAY, PAIR, TRIPLE } from './nouns.ts';
import { beforeNoun, inWords, ORDINAL_STEMS } from './numbers.ts';

export const counted = (count: number, noun: Noun): string =>
  `${beforeNoun(count, noun.isFeminine)} ${count === 1 ? noun.one : noun.many}`;

/** "Nenhuma dica", for where a zero would sound awkward. */
export const countedOrNone = (count: number, noun: Noun): string =>
  count === 0 ? `nenhum${noun.isFeminine ? 'a' : ''} ${noun.one}` : counted(count, noun);

/** A verb with what is counted as its subject: "falta um par", "faltam 2 pares". */
export const withSubject = (verb: string, count: number, noun: Noun): string =>
  `${verb}${count === 1 ? '' : 'm'} ${counted(count, noun)}`;

/** "Do", for a name that may begin with the article. */
export const of = (name: string): string => `de ${name}`.replace(/^de o /, 'do ');

/** The ordinal agrees with "lugar", and so says nothing of who is in it. */
export const nthPlace = (place: number): string =>
  `${place <= ORDINAL_STEMS.length ? `${ORDINAL_STEMS[place - 1]}o` : `${place}º`} lugar`;

export const groupNoun = (groupSize: number): Noun => (groupSize === 3 ? TRIPLE : PAIR);
export const groupsOn = (layout: Layout): string => counted(groupCount(layout), groupNoun(layout.groupSize));

export const groupsFound = (found: number, groups: number, groupSize: number): string =>
  `${found} dos ${counted(groups, groupNoun(groupSize))}`;

const DIFFICULTY_NAMES = { EASY: 'fácil', MEDIUM: 'médio', HARD: 'difícil' };

export const difficultyName = (difficulty: Difficulty): string => DIFFICULTY_NAMES[difficulty];
export const gameOn = (difficulty: Difficulty): string => `partida ${difficultyName(difficulty).replace(/o$/, 'a')}`;
export const gridName = ({ columns, rows }: Grid): string => `${inWords(columns)} por ${inWords(rows)}`;

const TIME_UNITS: Readonly<Record<TimeUnit, Noun>> = {
  day: DAY,
  hour: feminine('hora'),
  minute: masculine('minuto'),
  second: masculine('segundo'),
};

export function duration(seconds: number): string {
  const parts = timeParts(seconds).map(([amount, unit]) => counted(amount, TIME_UNITS[unit]));
  return parts.join(' e ') || 'menos de um segundo';
}

export const list = (items: readonly Words[], conjunction: 'e' | 'ou' = 'e'): Speech => listed(items, conjunction);

/** Between two cells, a bare "e" would sound like column E. */
export const cellList = (cells: readonly Cell[], before = 'a'): Speech =>
  list(cells.map((one) => say`${before} ${cell(one)}`));

export const columnRange = (grid: Grid): Speech => say`de ${column('A')} até ${column(lastColumn(grid))}`;

export const gridRange = (grid: Grid): Speech => say`colunas ${columnRange(grid)}, e linhas de 1 a ${grid.rows}`;

/** A card's name takes no article, so no sentence depends on its gender or number. */
export const cardsAt = (cards: readonly NamedCard[]): Speech =>
  list(cards.map((one) => say`${one.name} na ${cell(one.cell)}`));

export function gameTitle(game: GameTitle): string {
  switch (game.mode) {
    case 'CLASSIC':
      return `uma ${gameOn(game.difficulty)}${game.relaxed ? ' sem relógio' : ''}`;
    case 'MELEE':
      return game.isGrandmaster ? 'um duelo contra a grande mestra' : 'um duelo contra mim';
    case 'PARTY':
      return `uma partida para ${counted(game.players, feminine('pessoa'))}`;
    case 'TRIPLES':
      return `uma ${gameOn(game.difficulty)} de trios`;
    case 'DAILY':
      return 'o desafio do dia';
    case 'PRACTICE':
      return `uma partida de ${groupsOn(game)}`;
    case 'JOURNEY':
      return `a fase ${game.level}${game.groupSize === 3 ? ', de trios' : ''}`;
  }
}

export const described = (game: GameTitle, theme: string, grid: Grid | null): string =>
  `${gameTitle(game)}: ${theme}${grid ? `, ${gridName(grid)}` : ''}.`;

export const YES_OR_NO = 'Diga “sim” ou “não”.';
