import { describe, expect, it } from 'vitest';
import { readWords } from '../../src/hearing/reader.ts';
import { GERMAN } from '../../src/language/de/index.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { EUROPEAN_SPANISH } from '../../src/language/es/index.ts';
import { talk } from './talk.ts';

const LANGUAGES = { en: ENGLISH, de: GERMAN, es: EUROPEAN_SPANISH };

/** What is said in a language, with the elephant at B2 face up. */
function afterB2(language, said) {
  return talk('start a game', 'B2').mean(readWords(said, LANGUAGES[language], null));
}

it.each([
  ['en', 'the one below it', 'B3'],
  ['en', 'to the left of that', 'A2'],
  ['en', 'same row, column d', 'D2'],
  ['en', 'i think it was a2', 'A2'],
  ['en', "wasn't it b3", 'B3'],
  ['en', 'hmm go on then c3', 'C3'],
  ['de', 'die darüber', 'B1'],
  ['de', 'gleiche spalte, reihe vier', 'B4'],
  ['de', 'war es nicht b3', 'B3'],
  ['de', 'na gut dann eben c3', 'C3'],
  ['es', 'la de abajo', 'B3'],
  ['es', 'creo que era a2', 'A2'],
])('in %s, "%s" flips %s', (language, said, cell) => {
  expect(afterB2(language, said).seat.game.lastTurn.map((card) => card.cell)).toEqual(['B2', cell]);
});

it.each([
  ['en', 'the one next to it'],
  ['en', 'not the one below it'],
  ['en', "it wasn't b3"],
  ['de', 'die daneben'],
  ['de', 'es war nicht b3'],
  ['es', 'la de al lado'],
])('in %s, "%s" flips nothing', (language, said) => {
  expect(afterB2(language, said).seat.game).toMatchObject({ turns: 0, faceUp: [{ cell: 'B2' }] });
});

describe('a card named from the last one', () => {
  it('is asked about where several fit', () =>
    talk('start a game', 'A1').hears(`
      > the one above it
        There's no card to flip there. …
      > the one next to it
        …B1 or A2?`));

  it('is flipped where only one is still in play', () => {
    expect(talk('start a game', 'A2 and B2', 'A1', 'the one next to it').heard).toMatch(/^B1, lion/);
  });

  it('is only offered once the turn is over', () => {
    expect(talk('start a game', 'A1 and C1', 'the one below it').heard).toBe('Did you mean C2?');
  });
});

it('"whose go is it" gets one fact and the prompt', () => {
  expect(talk('start a two player game', 'A1 and C1', 'whose go is it').heard).toBe(
    "It's player two's turn. Player two, first card?",
  );
});

it.each([
  ['en', 'yes! got it', 'cheer'],
  ['en', 'oh no', 'groan'],
  ['en', 'player two is called tom', 'nameSeat'],
  ['en', 'this is Tom and Jerry', 'start'],
  ['en', "what's the challenge", 'explain'],
  ['en', "what's new today", 'modes'],
  ['en', 'remove me', 'deleteData'],
  ['en', 'take it easy on your sister', 'unknown'],
  ['en', 'that dog is so slow', 'unknown'],
  ['en', "it's time for bed kids", 'unknown'],
  ['en', 'the sound on the tv is off', 'unknown'],
  ['es', 'ese perro es muy lento', 'unknown'],
  ['de', 'juhu', 'cheer'],
  ['de', 'so ein pech', 'groan'],
  ['de', 'spieler zwei heißt tom', 'nameSeat'],
  ['es', 'toma ya', 'cheer'],
  ['es', 'a quién le toca', 'whoseTurn'],
  ['es', 'el jugador dos se llama tomás', 'nameSeat'],
])('in %s, "%s" means %s', (language, said, kind) => {
  expect(readWords(said, LANGUAGES[language], null).kind).toBe(kind);
});

it('takes a bare German name as the answer to the name question', () => {
  expect(readWords('anna', GERMAN, 'name')).toEqual({ kind: 'namePlayer', who: { name: 'anna' } });
});
