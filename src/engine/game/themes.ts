/** The themes, without their words: each language names them and their cards, in the order given here. */

import { required } from '../invariant.ts';
import type { Clip } from './clips.ts';
import { CARD_CLIPS } from './clips.ts';
import { WORD_THEMES, WORDS_FROM_A_THEME } from './words.ts';

/** A card's place in its theme, from 1. It is permanent: saved games hold nothing else about a card. */
export type CardId = number;

/** Which of two partners, or of a word's two languages. */
export type Face = 0 | 1;

export interface Card {
  readonly id: CardId;
  readonly emoji?: string;
  /** Played in place of its name. */
  readonly clip?: Clip;
  /** No longer dealt, but kept so that saved games still open. */
  readonly retired: boolean;
}

export interface Theme {
  readonly id: ThemeId;
  /** Only plain themes can be dealt in triples. */
  readonly kind: 'plain' | 'sounds' | 'partners' | 'words';
  readonly premium: boolean;
  readonly active: boolean;
  readonly cards: readonly Card[];
}

/** One emoji for each card, or "-" where there is none. */
function cardsOf(emoji: string, retired: readonly CardId[] = []): Card[] {
  return emoji
    .split(' ')
    .map((face, at) => ({ id: at + 1, emoji: face === '-' ? undefined : face, retired: retired.includes(at + 1) }));
}

const bareCards = (length: number): Card[] => Array.from({ length }, (_, at) => ({ id: at + 1, retired: false }));

const TABLE = [
  {
    id: 'animals',
    kind: 'plain',
    premium: false,
    active: true,
    cards: cardsOf('🦁 🐯 🐘 🦒 🦓 🐒 🐼 🐨 🦘 🐧 🐰 🐴 🦙 🐷 🐮 🐔 🦆 🐸 🐍 🐢 🐊 🐫 🦛 🦏 🦍 🦔 🦩 🦜 🦋 🐭 🦥 🦚'),
  },
  {
    id: 'flowers',
    kind: 'plain',
    premium: false,
    active: true,
    cards: cardsOf('🌹 🌷 - 🌻 - - - - - - - - - 🌼 - - - - 🌺 - - - - - - - 🍀 - - 🌸 - -'),
  },
  {
    id: 'food',
    kind: 'plain',
    premium: false,
    active: true,
    cards: cardsOf('🍕 🍔 🌮 🍣 🥞 🧇 🍩 🍪 🍿 🥨 🍝 🥪 🥗 🍌 🍍 🍓 🍉 🍋 🥕 🥦 🍄 🥑 🍫 🍦 🥐 🥯 🌯 🥟 🌭 🍯 🍭 🍅'),
  },
  {
    id: 'transport',
    kind: 'plain',
    premium: false,
    active: true,
    cards: cardsOf('🚌 🚆 🚲 🛫 🚁 🚕 🚜 🛴 🛶 ⛵ 🚢 - 🚑 🚒 🚓 🛵 🛹 🚚 🚀 🎈 🛺 🛷 🚝 - - - - - - - 🚡 -'),
  },
  {
    id: 'sounds',
    kind: 'sounds',
    premium: false,
    active: true,
    // No emoji here or for partners: a display shows their names.
    cards: CARD_CLIPS.map((clip, at): Card => ({ id: at + 1, clip, retired: false })),
  },
  {
    id: 'partners',
    kind: 'partners',
    premium: false,
    active: true,
    cards: bareCards(32),
  },
  {
    id: 'mythical',
    kind: 'plain',
    premium: true,
    active: true,
    cards: cardsOf('🐉 🦄 - 🧜 - - - 👺 - - 🧚 🧛 🐺 🧟 🧞 👻 👹 - - - - - - 👣 🧙 - - - - - - -'),
  },
  {
    id: 'space',
    kind: 'plain',
    premium: true,
    active: true,
    cards: cardsOf('- - 🌍 - - 🪐 - - 🌙 - 🌠 - - - 💥 🌑 🚀 - 🔭 - 👽 🛸 - - - 🌌 - - - - 🤖 ✨'),
  },
  {
    id: 'ocean',
    kind: 'plain',
    premium: true,
    active: true,
    cards: cardsOf('🐬 🐳 🦈 🐙 - - 🦀 🦞 🦐 🦑 🦪 - 🐢 - - - - - 🌿 ⚓ 💰 - - 🤿 🧽 - 🐟 - - 🧊 - -'),
  },
  {
    id: 'dinosaurs',
    kind: 'plain',
    premium: true,
    active: true,
    cards: cardsOf('🦖 - - - - 🦕 - 🦣 🐯 🦈 - 🦤 🐚 🌋 🔥 - 🌠 🐾 🦴 - 🥚 🌿 - - 🧊 - - - 🦥 🌴 - -'),
  },
  {
    id: 'words',
    kind: 'words',
    premium: false,
    active: true,
    cards: bareCards(WORD_THEMES.length * WORDS_FROM_A_THEME),
  },
] as const;

export type ThemeId = (typeof TABLE)[number]['id'];

/** Every theme there has been, in the order in which they are listed. Accounts store them by place, so a new one goes last. */
export const THEMES: readonly Theme[] = TABLE;
export const THEME_IDS: readonly ThemeId[] = THEMES.map((theme) => theme.id);
export const DEFAULT_THEME: Theme = TABLE[0];
export const ACTIVE_THEMES: readonly Theme[] = THEMES.filter((theme) => theme.active);
export const FREE_THEMES: readonly Theme[] = ACTIVE_THEMES.filter((theme) => !theme.premium);
export const PLAIN_THEMES: readonly Theme[] = ACTIVE_THEMES.filter((theme) => theme.kind === 'plain');
export const PLAIN_FREE_THEMES: readonly Theme[] = PLAIN_THEMES.filter((theme) => !theme.premium);
export const PREMIUM_THEMES: readonly Theme[] = ACTIVE_THEMES.filter((theme) => theme.premium);

export function themeById(id: ThemeId): Theme {
  const theme = THEMES.find((candidate) => candidate.id === id);
  return required(theme, 'theme');
}

/** The two cards of a pair differ. */
export const hasTwoFaces = (id: ThemeId): boolean => ['partners', 'words'].includes(themeById(id).kind);

export function cardById(theme: ThemeId, id: CardId): Card {
  return required(themeById(theme).cards[id - 1], 'card');
}
