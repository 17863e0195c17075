import { expect, it } from 'vitest';
import { NAME_WORDS_IN_A_LIST } from '../../../src/engine/player/account.ts';
import { range } from '../../../src/hearing/terms.ts';
import {
  cellList,
  counted,
  countedOrNone,
  duration,
  inPlace,
  list,
  of,
  percentage,
  to,
} from '../../../src/language/it/grammar.ts';
import { ITALIAN } from '../../../src/language/it/index.ts';
import { HINT, MISS, SLIP, TRIPLE } from '../../../src/language/it/nouns.ts';
import { inWords } from '../../../src/language/it/numbers.ts';
import { toText } from '../../../src/language/speech.ts';

const { names, says } = ITALIAN;

it('counts each noun in its gender and number', () => {
  expect(
    [HINT, MISS, SLIP, TRIPLE].map((noun) => [countedOrNone(0, noun), counted(1, noun), counted(21, noun)].join(', ')),
  ).toEqual([
    'nessun indizio, un indizio, 21 indizi',
    'nessun errore, un errore, 21 errori',
    'nessuna svista, una svista, 21 sviste',
    'nessun tris, un tris, 21 tris',
  ]);
  expect([says.flips.toGo(1, 2), says.flips.toGo(2, 3)]).toEqual(['Manca una coppia.', 'Mancano 2 tris.']);
  expect([0, 81, 3660].map(duration)).toEqual(['meno di un secondo', 'un minuto e 21 secondi', "un'ora e un minuto"]);
});

it('has a different word for every number that a slot can hold', () => {
  expect(new Set(range(0, 99).map(inWords)).size).toBe(100);
  expect([17, 21, 23, 38, 90].map(inWords)).toEqual(['diciassette', 'ventuno', 'ventitré', 'trentotto', 'novanta']);
});

it('fits articles, prepositions and "e" to the sound that follows', () => {
  expect([0, 11, 70, 85].map((percent) => percentage(percent).replace(' per cento', ''))).toEqual([
    'lo 0',
    "l'11",
    'il 70',
    "l'85",
  ]);
  expect([1, 8, 11].map(inPlace)).toEqual(['al primo posto', "all'ottavo posto", 'al posto numero 11']);
  expect([to('il profilo'), of('il profilo'), to('Anna'), to('Luca')]).toEqual([
    'al profilo',
    'del profilo',
    'ad Anna',
    'a Luca',
  ]);
  const lists = [list(['Luca', 'Emma']), cellList(['A1', 'E2']), cellList(['E2', 'A1'])];
  expect(lists.map((one) => toText(one))).toEqual(['Luca ed Emma', 'A1 ed E2', 'E2 e A1']);
});

it('tells a time of day with its own preposition', () => {
  const at = ([hour, minute]) => says.reminders.isAt({ hour, minute }).replace(/.*giorno (?=a)/, '');
  expect(
    [
      [0, 0],
      [8, 30],
      [12, 15],
      [13, 0],
    ].map(at),
  ).toEqual(['a mezzanotte.', 'alle 8:30 di mattina.', 'a mezzogiorno e 15.', "all'una del pomeriggio."]);
});

it("gives a display name's adjective the gender of its creature", () => {
  const namesOf = (creature) =>
    range(0, NAME_WORDS_IN_A_LIST - 1).map((adjective) => names.player({ adjective, creature }));
  expect(namesOf(0)).toEqual(expect.arrayContaining(['Albatro Astuto', 'Albatro Ottimista']));
  expect([...namesOf(1), ...namesOf(2)].filter((name) => name.endsWith('o'))).toEqual([]);
});
