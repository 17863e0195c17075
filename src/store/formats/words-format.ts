import * as z from 'zod/mini';
import type { CardId } from '../../engine/game/themes.ts';
import type { WordLanguages } from '../../engine/game/words.ts';
import { LANGUAGE_IDS } from '../../engine/game/words.ts';
import type { Account } from '../../engine/player/account.ts';
import { fromCharacters, idAt, packed, row, toCharacter } from './packing.ts';

const language = z.enum(LANGUAGE_IDS);

export const wordLanguages: z.ZodMiniType<WordLanguages> = row({ home: language, foreign: language });

const BITS = [0, 1, 2, 3, 4, 5];

/** One bit for each card, and six to a character. */
function packCards(cards: readonly CardId[]): string {
  const length = Math.ceil(Math.max(0, ...cards) / BITS.length);
  const bitsAt = (at: number): number =>
    BITS.reduce((bits, bit) => (cards.includes(at * BITS.length + bit + 1) ? bits | (1 << bit) : bits), 0);
  return Array.from({ length }, (_, at) => toCharacter(bitsAt(at))).join('');
}

const unpackCards = (text: string): CardId[] =>
  fromCharacters(text).flatMap((bits, at) =>
    BITS.flatMap((bit) => (bits & (1 << bit) ? [at * BITS.length + bit + 1] : [])),
  );

/** The languages in their order, with a space between. */
export const learntWords: z.ZodMiniType<Account['words']> = packed(z.string().check(z.regex(/^[0-o ]*$/)), {
  pack: (words: Account['words']) =>
    LANGUAGE_IDS.map((id) => packCards(words[id] ?? []))
      .join(' ')
      .trimEnd(),
  unpack: (text) =>
    Object.fromEntries(
      text.split(' ').flatMap((cards, at) => (cards ? [[idAt(LANGUAGE_IDS, at), unpackCards(cards)]] : [])),
    ),
});
