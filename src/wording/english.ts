import { type Cell, columnsOf, type Grid } from '../engine/cell.ts';
import type { Difficulty } from '../engine/difficulty.ts';
import { required } from '../engine/invariant.ts';
import { cell, column, joined, type Speech, say, type Words } from './speech.ts';

export const NUMBER_WORDS: readonly string[] =
  'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const inWords = (count: number): string => NUMBER_WORDS[count] ?? String(count);
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const withArticle = (phrase: string): string => `${/^[aeiou]/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
export const levelName = (difficulty: Difficulty): string => difficulty.toLowerCase();
export const seatName = (seat: number): string => `player ${inWords(seat + 1)}`;
export const gridName = ({ columns, rows }: Grid): string => `${inWords(columns)} by ${inWords(rows)}`;

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "no pairs", for where a zero would sound awkward. */
export const countedOrNo = (count: number, one: string): string => (count === 0 ? `no ${one}s` : counted(count, one));

export const groupName = (groupSize: number): string => (groupSize === 3 ? 'triple' : 'pair');

export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

export function duration(seconds: number): string {
  if (seconds === 0) return 'under a second';
  const amounts: [number, string][] = [
    [Math.floor(seconds / 86_400), 'day'],
    [Math.floor(seconds / 3600) % 24, 'hour'],
    [Math.floor(seconds / 60) % 60, 'minute'],
    [seconds % 60, 'second'],
  ];
  const largest = amounts.filter(([amount]) => amount > 0).slice(0, 2);
  return largest.map(([amount, unit]) => counted(amount, unit)).join(' ');
}

export function list(items: readonly Words[], conjunction = 'and'): Speech {
  const last = items.at(-1) ?? '';
  return items.length < 2 ? say`${last}` : say`${joined(items.slice(0, -1), ', ')} ${conjunction} ${last}`;
}

export const cellList = (cells: readonly Cell[]): Speech => list(cells.map(cell));

export function gridRange(grid: Grid): Speech {
  const last = required(columnsOf(grid).at(-1), 'column');
  return say`${column('A')} to ${column(last)}, rows 1 to ${grid.rows}`;
}

/** Varies by a count from the game and not by chance, so that a retried request is answered in the same words. */
export function varied<T>(count: number, ...choices: [T, ...T[]]): T {
  return choices[count % choices.length] ?? choices[0];
}
