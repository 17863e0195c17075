/** Which words are dealt, and which have been learnt. A word is learnt once it has been matched. */

import type { Step } from '../events.ts';
import { findEvent, step } from '../events.ts';
import { cardAt } from '../game/board.ts';
import type { CardId, Theme } from '../game/themes.ts';
import { themeById } from '../game/themes.ts';
import type { LanguageId, WordDeck } from '../game/words.ts';
import { languageLearnt } from '../game/words.ts';
import type { Random } from '../random.ts';
import { shuffle } from '../random.ts';
import type { Account } from './account.ts';
import type { Player } from './player.ts';

export const PAIRS_OF_FIRST_WORDS = 4;

export const wordsLearnt = ({ words }: Account, language: LanguageId): readonly CardId[] => words[language] ?? [];

/** The theme as it is dealt from: words not yet learnt, and only as many others as will fill the board. */
export function wordsToDeal(account: Account, deck: WordDeck, pairs: number, random: Random): Theme {
  const known = wordsLearnt(account, deck.languages.foreign);
  const fresh = deck.cards.filter((card) => !known.includes(card));
  const revised = shuffle(
    deck.cards.filter((card) => known.includes(card)),
    random,
  );
  const ids = [...fresh, ...revised].slice(0, Math.max(pairs, fresh.length));
  const theme = themeById('words');
  return { ...theme, cards: theme.cards.filter(({ id }) => ids.includes(id)) };
}

/** Carries the word that a move has matched, if any, to the account. */
export function learnWord(move: Step<Player>, listener: LanguageId | undefined): Step<Player> {
  const { game, account } = move.state;
  const [cell] = game?.lastTurn ?? [];
  if (!game?.languages || !cell || !findEvent(move.events, 'pairMatched')) return move;
  const language = languageLearnt(game.languages, listener ?? game.languages.home);
  const learnt = [...new Set([...wordsLearnt(account, language), cardAt(game.board, cell)])].sort((a, b) => a - b);
  const words = { ...account.words, [language]: learnt };
  return step<Player>({ ...move.state, account: { ...account, words } }, ...move.events);
}
