import { describe, expect, it } from 'vitest';
import { counted, duration, nthPlace, withSubject } from '../../../src/language/pt/grammar.ts';
import { PORTUGUESE } from '../../../src/language/pt/index.ts';
import { CARD, PAIR } from '../../../src/language/pt/nouns.ts';
import { toText } from '../../../src/language/speech.ts';

const { says, names } = PORTUGUESE;

describe('Portuguese grammar', () => {
  it('says a number in words only where it agrees with its noun', () => {
    expect([1, 2, 12, 21, 32, 100, 200, 1002, 1201].map((count) => counted(count, CARD))).toEqual([
      'uma carta',
      'duas cartas',
      '12 cartas',
      'vinte e uma cartas',
      'trinta e duas cartas',
      '100 cartas',
      'duzentas cartas',
      'mil e duas cartas',
      'mil duzentas e uma cartas',
    ]);
    expect([1, 2].map((count) => withSubject('falta', count, PAIR))).toEqual(['falta um par', 'faltam 2 pares']);
    expect([3, 11].map(nthPlace)).toEqual(['terceiro lugar', '11º lugar']);
    expect(duration(7260)).toBe('duas horas e um minuto');
  });

  it('gives each hour its preposition', () => {
    const at = ([hour, minute]) => toText(says.reminders.isAt({ hour, minute })).replace(/.*todo dia /, '');
    expect(
      [
        [0, 0],
        [12, 30],
        [13, 0],
        [14, 15],
        [20, 0],
      ].map(at),
    ).toEqual([
      'à meia-noite.',
      'ao meio-dia e meia.',
      'à uma da tarde.',
      'às duas e quinze da tarde.',
      'às oito da noite.',
    ]);
  });

  it('puts no article before any card', () => {
    for (const name of Object.values(names.themes).flatMap(({ cards }) => cards))
      expect(toText(says.hints.given([name], ['A1', 'E2']))).toBe(`Tem ${name} na A1 e na E2.`);
  });

  it("makes a display name's adjective agree", () => {
    expect([0, 2].map((creature) => names.player({ adjective: 3, creature }))).toEqual([
      'Abelha Animada',
      'Albatroz Animado',
    ]);
  });
});
