import { expect, it } from 'vitest';
import { Seat } from '../../support/seat.ts';

const DECK = { languages: { home: 'en', foreign: 'es' }, cards: [1, 2, 3, 4, 5, 6] };

const startWords = (seat, request = {}, words = DECK) =>
  seat.do({ type: 'start', request: { theme: 'words', language: 'es', ...request }, guard: 'none', words });

it('deals four pairs of practice at first, and learns each word that is matched', () => {
  const seat = startWords(new Seat()).flip('A1 B1', 'C1 A2');
  expect(seat.game).toMatchObject({ mode: 'PRACTICE', groupsLeft: 3 });
  expect(seat.account.words).toEqual({ es: [1] });
});

it('deals new words first, and fills the board with ones that were learnt', () => {
  const seat = startWords(new Seat()).finish();
  expect(seat.account.words.es).toEqual([1, 2, 3, 4]);
  expect(startWords(seat).finish().account.words.es).toEqual(DECK.cards);
});

it('teaches the other side to someone who goes on in the language that was being learnt', () => {
  expect(startWords(new Seat()).with({ language: 'es' }).flip('A1 B1').account.words).toEqual({ en: [1] });
});

it.each([
  [{ mode: 'MELEE' }, DECK, 'wordsNeedPractice'],
  [{ pairs: 8 }, DECK, 'noSuchBoard'],
  [{}, { ...DECK, cards: [] }, 'noSuchLanguage'],
])('refuses %j with the deck %j', (request, words, reason) => {
  const seat = startWords(new Seat(), request, words);
  expect([seat.refusal, seat.player.game]).toEqual([reason, null]);
});

it('is no default theme, since it needs a language', () => {
  expect(new Seat().do({ type: 'preferTheme', theme: 'words' }).refusal).toBe('noSuchLanguage');
});
