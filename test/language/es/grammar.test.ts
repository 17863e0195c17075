import { expect, it } from 'vitest';
import { NAME_WORDS_IN_A_LIST } from '../../../src/engine/player/account.ts';
import { range } from '../../../src/hearing/terms.ts';
import { counted, duration, list, of, someOfThe, to } from '../../../src/language/es/grammar.ts';
import { AMERICAN_SPANISH, EUROPEAN_SPANISH } from '../../../src/language/es/index.ts';
import { CARD, POINT } from '../../../src/language/es/nouns.ts';
import { inWords } from '../../../src/language/es/numbers.ts';
import { AMERICAS, SPAIN } from '../../../src/language/es/regions.ts';
import { toText } from '../../../src/language/speech.ts';

it.each([
  [0, '0 puntos', '0 cartas'],
  [1, 'un punto', 'una carta'],
  [11, '11 puntos', '11 cartas'],
  [21, 'veintiún puntos', 'veintiuna cartas'],
  [31, 'treinta y un puntos', 'treinta y una cartas'],
  [100, '100 puntos', '100 cartas'],
  [101, 'ciento un puntos', 'ciento una cartas'],
  [250, '250 puntos', 'doscientas cincuenta cartas'],
  [1781, 'mil setecientos ochenta y un puntos', 'mil setecientas ochenta y una cartas'],
  [21_001, 'veintiún mil un puntos', 'veintiún mil una cartas'],
])('writes %i in words where it has to agree with its noun', (count, points, cards) => {
  expect([counted(count, POINT), counted(count, CARD)]).toEqual([points, cards]);
});

it('has a different word for every number that a slot can hold', () => {
  expect(new Set(range(0, 99).map(inWords)).size).toBe(100);
  expect([16, 22, 30, 99].map(inWords)).toEqual(['dieciséis', 'veintidós', 'treinta', 'noventa y nueve']);
});

it("counts pairs in each region's word and gender", () => {
  expect([SPAIN, AMERICAS].flatMap(({ pair }) => [counted(21, pair), someOfThe(1, 21, pair)])).toEqual([
    'veintiuna parejas',
    'una de las veintiuna parejas',
    'veintiún pares',
    '1 de los veintiún pares',
  ]);
});

it("makes the verb agree, in each region's tense", () => {
  const told = ({ says }) => [says.flips.toGo(1, 2), says.flips.toGo(2, 3), says.endings.won(1)[0]];
  expect([EUROPEAN_SPANISH, AMERICAN_SPANISH].map(told)).toEqual([
    ['Falta una pareja.', 'Faltan 2 tríos.', '¡Has ganado: un punto!'],
    ['Falta un par.', 'Faltan 2 tríos.', '¡Ganaste: un punto!'],
  ]);
});

it('speaks times in their two largest units', () => {
  expect([0, 1, 81, 240, 3660].map(duration)).toEqual([
    'menos de un segundo',
    'un segundo',
    'un minuto y veintiún segundos',
    '4 minutos',
    'una hora y un minuto',
  ]);
});

it('changes a conjunction before its own sound, and contracts the article', () => {
  const lists = [list(['aguja', 'hilo']), list(['agua', 'hielo']), list(['Espacio', 'Océano'], 'o'), list([7, 8], 'o')];
  expect(lists.map(toText)).toEqual(['aguja e hilo', 'agua y hielo', 'Espacio u Océano', '7 u 8']);
  expect([to('el jugador'), of('el jugador'), to('Elena')]).toEqual(['al jugador', 'del jugador', 'a Elena']);
});

it("gives a display name's adjective the gender of its creature", () => {
  const namesOf = (creature) =>
    range(0, NAME_WORDS_IN_A_LIST - 1).map((adjective) => EUROPEAN_SPANISH.names.player({ adjective, creature }));
  expect(namesOf(0)).toEqual(expect.arrayContaining(['Albatros Astuto', 'Albatros Juguetón', 'Albatros Optimista']));
  expect(namesOf(1)).toEqual(expect.arrayContaining(['Alpaca Astuta', 'Alpaca Juguetona', 'Alpaca Soñadora']));
  expect(namesOf(1).filter((name) => /(o|ín|ón|or)$/.test(name))).toEqual([]);
});

it('renames in the Americas only cards that there are', () => {
  const cardsOf = ({ names }) =>
    Object.values(names.themes).flatMap(({ cards, partners = [] }) => [...cards, ...partners]);
  expect(cardsOf(EUROPEAN_SPANISH)).toEqual(expect.arrayContaining([...AMERICAS.cards.keys()]));
  expect(cardsOf(AMERICAN_SPANISH).filter((card) => AMERICAS.cards.has(card))).toEqual([]);
});
