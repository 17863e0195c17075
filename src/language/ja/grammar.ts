import type { Layout } from '../../engine/game/board.ts';
import { groupCount } from '../../engine/game/board.ts';
import type { Cell, Grid } from '../../engine/game/cell.ts';
import type { Difficulty } from '../../engine/game/difficulty.ts';
import { lastColumn, timeParts } from '../grammar.ts';
import type { NamedCard } from '../sentences/board.ts';
import type { GameTitle } from '../sentences/game.ts';
import type { Speech, Words } from '../speech.ts';
import { cell, column, joined, say } from '../speech.ts';

export const SKILL_NAME = 'おしゃべり神経衰弱';
export const YES_OR_NO = '「はい」か「いいえ」で答えてください。';
export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = { EASY: '初級', MEDIUM: '中級', HARD: '上級' };

const DIGITS = '〇一二三四五六七八九';

/** From 0 to 99. */
export function kanjiNumber(count: number): string {
  const [tens, ones] = [Math.floor(count / 10), count % 10];
  return `${tens > 1 ? DIGITS[tens] : ''}${tens > 0 ? '十' : ''}${ones > 0 || tens === 0 ? DIGITS[ones] : ''}`;
}

/** A name that has a title of its own, or is one. */
const TITLED = /(さん|ちゃん|くん|君|さま|様|先生|パパ|ママ|じいじ|ばあば)$|プレイヤー/;

/** さん fits any gender and age, and a bare name would be rude. */
export const san = (name: string): string => (TITLED.test(name) ? name : `${name}さん`);

/** "AとB", but "A、B、C": a と after each of many is a child's way to list. */
export const list = (items: readonly Words[], between = 'と'): Speech =>
  joined(items, items.length > 2 ? '、' : between);

export const cellList = (cells: readonly Cell[]): Speech => list(cells.map(cell));

export const cardsAt = (cards: readonly NamedCard[]): Speech =>
  list(cards.map((one) => say`${cell(one.cell)}の${one.name}`));

/** Pairs are counted as ペア, and triples with the counter 組. */
export const groups = (count: number, groupSize = 2): string => `${count}${groupSize === 3 ? '組' : 'ペア'}`;
export const groupsOn = (layout: Layout): string => groups(groupCount(layout), layout.groupSize);

export const gridName = ({ columns, rows }: Grid): string => `${columns}かける${rows}`;

export const gridRange = (grid: Grid): Speech =>
  say`列は${column('A')}から${column(lastColumn(grid))}、行は1から${grid.rows}`;

const TIME_UNITS = { day: '日', hour: '時間', minute: '分', second: '秒' };

export const duration = (seconds: number): string =>
  timeParts(seconds)
    .map(([amount, unit]) => `${amount}${TIME_UNITS[unit]}`)
    .join('') || '1秒未満';

export function gameTitle(game: GameTitle): string {
  switch (game.mode) {
    case 'CLASSIC':
      return `${game.relaxed ? 'のんびりモードの' : ''}${DIFFICULTY_NAMES[game.difficulty]}のゲーム`;
    case 'MELEE':
      return game.isGrandmaster ? '名人との対戦' : '私との対戦';
    case 'PARTY':
      return `${game.players}人のゲーム`;
    case 'TRIPLES':
      return `${DIFFICULTY_NAMES[game.difficulty]}のトリプル`;
    case 'DAILY':
      return 'デイリーチャレンジ';
    case 'PRACTICE':
      return `${groupsOn(game)}のゲーム`;
    case 'JOURNEY':
      return `ステージ${game.level}${game.groupSize === 3 ? 'のトリプル' : ''}`;
  }
}

export const described = (game: GameTitle, theme: string, grid: Grid | null): string =>
  `${gameTitle(game)}です。テーマは${theme}${grid ? `、${gridName(grid)}` : ''}。`;
