import type { Layout } from '../../engine/game/board.ts';
import { groupCount } from '../../engine/game/board.ts';
import type { Cell, Grid } from '../../engine/game/cell.ts';
import type { Difficulty } from '../../engine/game/difficulty.ts';
import type { TimeUnit } from '../grammar.ts';
import { lastColumn, listed, timeParts } from '../grammar.ts';
import type { Noun } from '../nouns.ts';
import type { NamedCard } from '../sentences/board.ts';
import type { GameTitle } from '../sentences/game.ts';
import type { Speech, Words } from '../speech.ts';
import { cell, column, say } from '../speech.ts';
import { DAY, feminine, masculine, PAIR, TRIPLE } from './nouns.ts';
import { inWords, ordinalStem } from './numbers.ts';

export const SKILL_NAME = 'Carte Gemelle';

const oneOf = ({ one, isFeminine }: Noun): string =>
  isFeminine ? (/^[aeiou]/.test(one) ? `un'${one}` : `una ${one}`) : `un ${one}`;

export const counted = (count: number, noun: Noun): string => (count === 1 ? oneOf(noun) : `${count} ${noun.many}`);

/** "Nessuna svista", for where a zero would sound awkward. */
export const countedOrNone = (count: number, noun: Noun): string =>
  count === 0 ? `ness${oneOf(noun)}` : counted(count, noun);

/** A verb in -a with what is counted as its subject: "manca una coppia", "mancano 2 coppie". */
export const withSubject = (verb: string, count: number, noun: Noun): string =>
  `${verb}${count === 1 ? '' : 'no'} ${counted(count, noun)}`;

export const allThe = (noun: Noun): string => `${noun.isFeminine ? 'tutte le' : 'tutti i'} ${noun.many}`;

/** "Al" and "del", for a name that may begin with the article. */
export const to = (name: string): string => `a ${name}`.replace(/^a il /, 'al ').replace(/^a (?=a)/i, 'ad ');
export const of = (name: string): string => `di ${name}`.replace(/^di il /, 'del ');

/** A seat with no name takes the article, except where it is spoken to: "vince il giocatore due". */
export const theSeat = (seat: string): string => seat.replace(/^giocatore /, 'il $&');

/** A number's article goes by its sound: "il 70", "l'80". */
export const percentage = (percent: number): string =>
  `${percent === 0 ? 'lo ' : /^[uo]/.test(inWords(percent)) ? "l'" : 'il '}${percent} per cento`;

const LAST_SHORT_ORDINAL = 10;

/** It is the place that is first, since "primo" would tell the player's gender. */
export const placeName = (place: number): string =>
  place > LAST_SHORT_ORDINAL ? `posto numero ${place}` : `${ordinalStem(place)}o posto`;
export const inPlace = (place: number): string => `al ${placeName(place)}`.replace('al o', "all'o");

export const groupNoun = (groupSize: number): Noun => (groupSize === 3 ? TRIPLE : PAIR);
export const groupsOn = (layout: Layout): string =>
  `${inWords(groupCount(layout))} ${groupNoun(layout.groupSize).many}`;

/** As they agree with "partita" and "classifica". */
const DIFFICULTY_NAMES = { EASY: 'facile', MEDIUM: 'media', HARD: 'difficile' };

export const difficultyName = (difficulty: Difficulty): string => DIFFICULTY_NAMES[difficulty];
export const atLevel = (difficulty: Difficulty): string => `a livello ${difficultyName(difficulty).replace(/a$/, 'o')}`;
export const gridName = ({ columns, rows }: Grid): string => `${inWords(columns)} per ${inWords(rows)}`;

const TIME_UNITS: Readonly<Record<TimeUnit, Noun>> = {
  day: DAY,
  hour: feminine('ora'),
  minute: masculine('minuto'),
  second: masculine('secondo'),
};

export function duration(seconds: number): string {
  const parts = timeParts(seconds).map(([amount, unit]) => counted(amount, TIME_UNITS[unit]));
  return parts.join(' e ') || 'meno di un secondo';
}

export function list(items: readonly Words[], conjunction: 'e' | 'o' = 'e'): Speech {
  const last = items.at(-1);
  // "Ed" parts the conjunction from its own sound, and from column E above all.
  const opening = typeof last === 'object' ? last[0] : last;
  const text = typeof opening === 'object' ? ('cell' in opening ? opening.cell : '') : String(opening);
  return listed(items, conjunction === 'e' && /^e/i.test(text) ? 'ed' : conjunction);
}

export const cellList = (cells: readonly Cell[]): Speech => list(cells.map(cell));

export const gridRange = (grid: Grid): Speech =>
  say`colonne dalla ${column('A')} alla ${column(lastColumn(grid))}, righe da 1 a ${grid.rows}`;

/** A card's name takes no article, so no sentence depends on its gender or number. */
export const cardsAt = (cards: readonly NamedCard[]): Speech =>
  list(cards.map((one) => say`${one.name} in ${cell(one.cell)}`));

export function gameTitle(game: GameTitle): string {
  switch (game.mode) {
    case 'CLASSIC':
      return `una partita ${difficultyName(game.difficulty)}${game.relaxed ? ' senza cronometro' : ''}`;
    case 'MELEE':
      return game.isGrandmaster ? 'un duello contro la campionessa' : 'un duello contro di me';
    case 'PARTY':
      return `una partita in ${inWords(game.players)}`;
    case 'TRIPLES':
      return `una partita ${difficultyName(game.difficulty)} con i tris`;
    case 'DAILY':
      return 'la sfida del giorno';
    case 'PRACTICE':
      return `una partita con ${groupsOn(game)}`;
    case 'JOURNEY':
      return `il livello ${game.level}${game.groupSize === 3 ? ', con i tris' : ''}`;
  }
}

export const described = (game: GameTitle, theme: string, grid: Grid | null): string =>
  `${gameTitle(game)}: ${theme}${grid ? `, ${gridName(grid)}` : ''}.`;

export const YES_OR_NO = 'Rispondi «sì» o «no».';
