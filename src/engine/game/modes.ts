/** How the modes differ. A rule asks for a trait here, or for a part of the game in hand, and never for a mode's name. */

import type { Mode } from './game.ts';

export interface ModeTraits {
  /** A square for each difficulty, a board of triples for each, or any of the practice boards. */
  readonly boards: 'squares' | 'triples' | 'any';
  /** What settles the board and the theme, where the player does not. */
  readonly fixedBy: 'day' | 'level' | null;
  readonly rivals: 'alexa' | 'people' | null;
  /** How many players a request may name. */
  readonly players: { readonly least: number; readonly most: number };
  /** What a finished game is measured by. */
  readonly measure: 'score' | 'turns' | 'stars' | 'pairs';
  /** The account's own statistics and the three leaderboards are about this mode. Practice lies below its easiest board. */
  readonly isMain: boolean;
  /** What good play brings an offer of: the next difficulty, or in gentle play the next board. */
  readonly promotion: 'harder' | 'bigger' | null;
  /** Nothing is at stake, so a player may hear its cards first, or learn words from them. */
  readonly teaches: boolean;
}

export const PARTY_SIZE = { least: 2, most: 6 } as const;

const SOLO = {
  boards: 'squares',
  fixedBy: null,
  rivals: null,
  players: { least: 1, most: 1 },
  isMain: false,
  promotion: null,
  teaches: false,
} as const;

export const MODE_TRAITS: Readonly<Record<Mode, ModeTraits>> = {
  CLASSIC: { ...SOLO, measure: 'score', isMain: true, promotion: 'harder' },
  MELEE: { ...SOLO, measure: 'pairs', rivals: 'alexa', players: { least: 1, most: 2 } },
  PARTY: { ...SOLO, measure: 'pairs', rivals: 'people', players: PARTY_SIZE, boards: 'any', teaches: true },
  TRIPLES: { ...SOLO, measure: 'score', boards: 'triples' },
  DAILY: { ...SOLO, measure: 'score', fixedBy: 'day' },
  PRACTICE: { ...SOLO, measure: 'turns', boards: 'any', promotion: 'bigger', teaches: true },
  JOURNEY: { ...SOLO, measure: 'stars', fixedBy: 'level' },
};

/** A game, a result or a request, which need not name a mode. */
type OfMode = { readonly mode?: Mode } | null | undefined;

const traitsOf = (one: OfMode): ModeTraits | undefined => one?.mode && MODE_TRAITS[one.mode];

export const isScored = (one: OfMode): boolean => traitsOf(one)?.measure === 'score';
export const isParty = (one: OfMode): boolean => traitsOf(one)?.rivals === 'people';
export const isDaily = (one: OfMode): boolean => traitsOf(one)?.fixedBy === 'day';

/** The daily challenge and a level take no changes. */
export const isFixed = (one: OfMode): boolean => Boolean(traitsOf(one)?.fixedBy);
