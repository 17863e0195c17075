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
import { cell, column, say, toText } from '../speech.ts';
import { DAY, TRIPLE } from './nouns.ts';
import { beforeNoun, inWords } from './numbers.ts';
import type { Region } from './regions.ts';

export const counted = (count: number, noun: Noun): string =>
  `${beforeNoun(count, noun.isFeminine)} ${count === 1 ? noun.one : noun.many}`;

/** "Ninguna pista", for where a zero would sound awkward. */
export const countedOrNone = (count: number, noun: Noun): string =>
  count === 0 ? `${noun.isFeminine ? 'ninguna' : 'ningún'} ${noun.one}` : counted(count, noun);

/** A word in -o, such as "seguido", made to agree with some of a noun. */
export const agreeing = (word: string, { isFeminine }: Noun, count = 2): string =>
  `${isFeminine ? word.replace(/o$/, 'a') : word}${count === 1 ? '' : 's'}`;

export const allThe = (noun: Noun): string => `${agreeing('todo', noun)} ${agreeing('lo', noun)} ${noun.many}`;
export const inARow = (count: number, noun: Noun): string =>
  `${counted(count, noun)} ${agreeing('seguido', noun, count)}`;

/** "Una de las 8 parejas", since "una pareja de 8" is a hand at cards. */
export const someOfThe = (some: number, all: number, noun: Noun): string =>
  `${noun.isFeminine ? beforeNoun(some, true) : some} de ${agreeing('lo', noun)} ${counted(all, noun)}`;

/** A verb with what is counted as its subject: "queda una carta", "quedan 2 cartas". */
export const withSubject = (verb: string, count: number, noun: Noun): string =>
  `${verb}${count === 1 ? '' : 'n'} ${counted(count, noun)}`;

/** "Al" and "del", for a name that may begin with the article. */
export const to = (name: string): string => `a ${name}`.replace(/^a el /, 'al ');
export const of = (name: string): string => `de ${name}`.replace(/^de el /, 'del ');

export const groupNoun = (groupSize: number, { pair }: Region): Noun => (groupSize === 3 ? TRIPLE : pair);
export const groupsOn = (layout: Layout, region: Region): string =>
  counted(groupCount(layout), groupNoun(layout.groupSize, region));

const DIFFICULTY_NAMES = { EASY: 'fácil', MEDIUM: 'intermedio', HARD: 'difícil' };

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
  return parts.join(' y ') || 'menos de un segundo';
}

/** Before its own sound, "y" becomes "e" and "o" becomes "u". */
const CLASHES = { y: [/^h?[ií](?![aeo])/i, 'e'], o: [/^(h?[oó]|8)/i, 'u'] } as const;

export function list(items: readonly Words[], conjunction: 'y' | 'o' = 'y'): Speech {
  const [clash, instead] = CLASHES[conjunction];
  return listed(items, clash.test(toText(items.at(-1) ?? '')) ? instead : conjunction);
}

export const cellList = (cells: readonly Cell[]): Speech => list(cells.map(cell));

export const columnRange = (grid: Grid): Speech => say`de la ${column('A')} a la ${column(lastColumn(grid))}`;

export const gridRange = (grid: Grid): Speech => say`${columnRange(grid)}, y filas del 1 al ${grid.rows}`;

/** A card's name is quoted and takes no article, so no sentence depends on its gender or number. */
export const cardsAt = (cards: readonly NamedCard[]): Speech =>
  list(cards.map((one) => say`${one.name} en ${cell(one.cell)}`));

export function gameTitle(game: GameTitle, region: Region): string {
  switch (game.mode) {
    case 'CLASSIC':
      return `una ${gameOn(game.difficulty)}${game.relaxed ? ' sin reloj' : ''}`;
    case 'MELEE':
      return game.isGrandmaster ? 'un duelo contra la gran maestra' : 'un duelo contra mí';
    case 'PARTY':
      return `una partida para ${inWords(game.players)}`;
    case 'TRIPLES':
      return `una ${gameOn(game.difficulty)} de tríos`;
    case 'DAILY':
      return 'el reto del día';
    case 'PRACTICE':
      return `una partida de ${groupsOn(game, region)}`;
    case 'JOURNEY':
      return `el nivel ${game.level}${game.groupSize === 3 ? ', de tríos' : ''}`;
  }
}

export const described = (game: GameTitle, theme: string, grid: Grid | null, region: Region): string =>
  `${gameTitle(game, region)}: ${theme}${grid ? `, ${gridName(grid)}` : ''}.`;

export const YES_OR_NO = 'Di «sí» o «no».';
