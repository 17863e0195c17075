import type { Theme } from './card.ts';
import type { Difficulty } from './difficulty.ts';
import { ACTIVE_THEMES, FREE_THEMES } from './theme.ts';

/** A `board` of null means any board. */
export type Requirement =
  | {
      readonly type: 'GAMES_WON' | 'PERFECT_GAME' | 'SPEED' | 'STREAK' | 'NO_SLIPS';
      readonly value: number;
      readonly board: Difficulty | null;
    }
  | { readonly type: 'MATCHES'; readonly value: number; readonly board: null }
  | {
      readonly type: 'THEME_COMPLETE';
      readonly value: number;
      readonly board: null;
      readonly themes: readonly Theme[];
    };

export interface Achievement {
  /** Permanent, and short because every player's item holds it. */
  readonly key: string;
  readonly name: string;
  readonly description: string;
  readonly icon: string;
  readonly requirement: Requirement;
  readonly points: number;
  readonly active: boolean;
}

function winInEach(themes: readonly Theme[]): Requirement {
  return { type: 'THEME_COMPLETE', value: themes.length, board: null, themes };
}

export const ACHIEVEMENTS: readonly Achievement[] = [
  {
    key: 'wins1',
    name: 'Memory Awakened',
    description: 'Win a game',
    icon: '🌅',
    requirement: { type: 'GAMES_WON', value: 1, board: null },
    points: 10,
    active: true,
  },
  {
    key: 'wins10',
    name: 'Regular',
    description: 'Win 10 games',
    icon: '🎯',
    requirement: { type: 'GAMES_WON', value: 10, board: null },
    points: 25,
    active: true,
  },
  {
    key: 'wins50',
    name: 'Old Hand',
    description: 'Win 50 games',
    icon: '🏅',
    requirement: { type: 'GAMES_WON', value: 50, board: null },
    points: 75,
    active: true,
  },
  {
    key: 'wins100',
    name: 'Centurion',
    description: 'Win 100 games',
    icon: '👑',
    requirement: { type: 'GAMES_WON', value: 100, board: null },
    points: 150,
    active: true,
  },
  {
    key: 'winM',
    name: 'Stepping Up',
    description: 'Win a medium game',
    icon: '🧗',
    requirement: { type: 'GAMES_WON', value: 1, board: 'MEDIUM' },
    points: 20,
    active: true,
  },
  {
    key: 'winH',
    name: 'Summit',
    description: 'Win a hard game',
    icon: '🗻',
    requirement: { type: 'GAMES_WON', value: 1, board: 'HARD' },
    points: 40,
    active: true,
  },
  {
    key: 'pairs50',
    name: 'Matchmaker',
    description: 'Find 50 pairs',
    icon: '💞',
    requirement: { type: 'MATCHES', value: 50, board: null },
    points: 15,
    active: true,
  },
  {
    key: 'pairs250',
    name: 'Collector',
    description: 'Find 250 pairs',
    icon: '🧺',
    requirement: { type: 'MATCHES', value: 250, board: null },
    points: 40,
    active: true,
  },
  {
    key: 'pairs1k',
    name: 'Curator',
    description: 'Find 1000 pairs',
    icon: '🏺',
    requirement: { type: 'MATCHES', value: 1000, board: null },
    points: 100,
    active: true,
  },
  {
    key: 'perfect',
    name: 'Flawless Memory',
    description: 'Win without a single miss',
    icon: '💎',
    requirement: { type: 'PERFECT_GAME', value: 1, board: null },
    points: 100,
    active: true,
  },
  {
    key: 'fast',
    name: 'Lightning Recall',
    description: 'Win in under 30 seconds',
    icon: '⚡',
    requirement: { type: 'SPEED', value: 30, board: null },
    points: 50,
    active: true,
  },
  {
    key: 'fastM',
    name: 'Quick Thinker',
    description: 'Win a medium game in under 2 minutes',
    icon: '🏃',
    requirement: { type: 'SPEED', value: 120, board: 'MEDIUM' },
    points: 50,
    active: true,
  },
  {
    key: 'fastH',
    name: 'Against the Clock',
    description: 'Win a hard game in under 150 seconds',
    icon: '⏰',
    requirement: { type: 'SPEED', value: 150, board: 'HARD' },
    points: 80,
    active: true,
  },
  {
    key: 'run3',
    name: 'Hat Trick',
    description: 'Match 3 pairs in a row and win',
    icon: '🎩',
    requirement: { type: 'STREAK', value: 3, board: null },
    points: 10,
    active: true,
  },
  {
    key: 'run5',
    name: 'Warming Up',
    description: 'Match 5 pairs in a row and win',
    icon: '🌞',
    requirement: { type: 'STREAK', value: 5, board: null },
    points: 25,
    active: true,
  },
  {
    key: 'run10',
    name: 'On Fire',
    description: 'Match 10 pairs in a row and win',
    icon: '🔥',
    requirement: { type: 'STREAK', value: 10, board: null },
    points: 60,
    active: true,
  },
  {
    key: 'world',
    name: 'World Traveler',
    description: `Win with ${FREE_THEMES.map((theme) => theme.name)
      .join(', ')
      .replace(/, ([^,]+)$/, ' and $1')}`,
    icon: '🌍',
    requirement: winInEach(FREE_THEMES),
    points: 50,
    active: true,
  },
  {
    key: 'tour',
    name: 'Grand Tour',
    description: 'Win in every theme',
    icon: '🧭',
    requirement: winInEach(ACTIVE_THEMES),
    points: 120,
    active: true,
  },
  {
    key: 'recallE',
    name: 'Total Recall on Easy',
    description: 'Win an easy game with no slip and no hint',
    icon: '🧠',
    requirement: { type: 'NO_SLIPS', value: 1, board: 'EASY' },
    points: 30,
    active: true,
  },
  {
    key: 'recallM',
    name: 'Total Recall on Medium',
    description: 'Win a medium game with no slip and no hint',
    icon: '🧠',
    requirement: { type: 'NO_SLIPS', value: 1, board: 'MEDIUM' },
    points: 80,
    active: true,
  },
  {
    key: 'recallH',
    name: 'Total Recall on Hard',
    description: 'Win a hard game with no slip and no hint',
    icon: '🧠',
    requirement: { type: 'NO_SLIPS', value: 1, board: 'HARD' },
    points: 200,
    active: true,
  },
];
