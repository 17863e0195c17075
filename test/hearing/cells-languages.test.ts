import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EACH_LANGUAGE } from '../../infra/models.ts';
import { ALL_CELLS, COLUMNS, columnOf, rowOf } from '../../src/engine/game/cell.ts';
import { phraseOf } from '../../src/hearing/cells/dictionary.ts';
import { hearMove } from '../../src/hearing/cells/move.ts';
import { expandAll } from '../../src/hearing/patterns.ts';
import { tokensOf } from '../../src/hearing/text.ts';
import { GERMAN } from '../../src/language/de/index.ts';
import { EUROPEAN_SPANISH as SPANISH } from '../../src/language/es/index.ts';
import { depth, everyNth } from '../support/depth.ts';
import { each, listenerOf, NUMBERED, SMALL } from './cells-support.ts';

describe.each(EACH_LANGUAGE)('the lexicon of $tag', (language) => {
  const { lexicon } = language;
  const { flipped, offered, understand } = listenerOf(language);
  const known = Object.values(phraseOf('', language).dictionary).flatMap((sounded) => [...sounded.keys()]);

  it('reads every cell by its letter and both its words, in either order', () => {
    const phrases = ALL_CELLS.flatMap((cell) => {
      const [column, row] = [columnOf(cell), rowOf(cell)];
      return [column, lexicon.nato[column], lexicon.spelling[column]].flatMap((letter) =>
        [row, lexicon.numbers[row]].flatMap((number) => [
          [`${letter} ${number}`, cell],
          [`${number} ${letter}`, cell],
        ]),
      );
    });
    const traps = expandAll(lexicon.lists.everydayAlone ?? '');
    const read = (phrase) => (traps.includes(phrase.toLowerCase()) ? offered(phrase) : flipped(phrase));
    expect(everyNth(5, phrases).filter(([phrase, cell]) => read(phrase) !== cell)).toEqual([]);
  });

  it('spells each column with its own initial, and with no wake word', () => {
    const words = COLUMNS.map((column) => lexicon.spelling[column]);
    // Other scripts have no such initial.
    expect(COLUMNS.filter((column, at) => /^[a-z]/i.test(words[at]) && words[at][0].toUpperCase() !== column)).toEqual(
      [],
    );
    expect(words.filter((word) => /^(alexa|amazon|computer|ech?o|ziggy)$/.test(word))).toEqual([]);
  });

  it('lists no phrase that could never be heard', () => {
    const isHeard = (phrase) => tokensOf(phrase, language.writing).join('') === phrase.replaceAll(' ', '');
    expect(known.filter((phrase) => !isHeard(phrase) || /\d\p{L}|\p{L}\d/u.test(phrase))).toEqual([]);
  });

  it('never throws or stalls, on arbitrary text or on a soup of its own words', () => {
    const soup = fc.array(fc.constantFrom(...known, '8', '8', '2', 'a', 'constructor'), { maxLength: 40, size: 'max' });
    const text = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 300 }),
      soup.map((words) => words.join(' ')),
    );
    const examples = [
      '8',
      'a 2 ',
      'the ',
      'and ',
      'no ',
      'a for ',
      'a1 the ',
      'la ',
      'de ',
      'die ',
      '2 ',
      'top left the ',
    ].map((word) => [word.repeat(200).slice(0, 200)]);
    const kinds = ['cells', 'which', 'whichRow', 'whichColumn', 'garble', 'noSuchNumber', 'nothing'];
    fc.assert(
      fc.property(text, (said) => {
        expect(kinds).toContain(understand(said).kind);
      }),
      { numRuns: depth(40, 1000), examples, seed: 1 },
    );
  });
});

describe.each([
  {
    language: 'German',
    ear: GERMAN,
    moves: `zeh zwo = C2 | ha sieben = H7 | ah zwei = A2 | Caesar fuenf = C5 | casar funf = C5 | Düsseldorf 4 = D4 | b wie Berta drei = B3 |
      e sex = E6 | äh, b, ähm, drei = B3 | deck mal a 1 und b 2 auf = A1 B2 | kannst du d4 umdrehen = D4 | Zeile zwei Spalte e = E2 |
      die Karte rechts unten = H8 | oben links = A1 | in der linken unteren Ecke = A8`,
    none: `gib acht | ach ja | ha ha | a ein | deins | geh weg | geh eins zurück | äh drei | zwei Spieler | b neun | nicht b3 |
      b drei, nein, c drei | tee vier | dreh b3 nicht um`,
    corrections: 'nein, ich meinte b3 = no | nicht c1, sondern b3 = no | ich habe b3 gesagt = iSaid',
    numbers: 'fünf = A2 | Karte zwölf = D3 | die dritte Karte = C1 | zwo und elf = B1 C3',
    noNumbers: 'noch eins | drei mal zwei | gib acht',
  },
  {
    language: 'Spanish',
    ear: SPANISH,
    moves: `de cuatro = D4 | se tres = C3 | ache sinco = H5 | be grande uno = B1 | ¿e cinco? = E5 | de de Dinamarca tres = D3 | Guatemala 6 = G6 |
      dale la vuelta a a4 = A4 | voltea la b3 y la ce cuatro = B3 C4 | a ver, be dos = B2 | renglón dos columna efe = F2 |
      la de arriba a la izquierda = A1 | esquina inferior derecha = H8`,
    none: `a ver | de nuevo | de una | uno a uno | de dos en dos | a las dos | hay dos | dedos | juego de dos | a dos jugadores | se me olvidó |
      no quiero b3 | no voltees b3 | a1 o a2 | te dos | ce diez | 1ª`,
    corrections: 'no, be tres = no | no, la b3 = no | perdón, quise decir b3 = no | dije b3 = iSaid',
    numbers: 'cinco = A2 | la carta doce = D3 | la tercera carta = C1 | dos y once = B1 C3',
    noNumbers: 'somos dos | dame uno | tres por dos | no quiero la carta cinco',
  },
])('in $language', ({ ear, moves, none, corrections, numbers, noNumbers }) => {
  const { flipped } = listenerOf(ear);

  it.each(each(moves))('"%s" is %s', (text, cells) => {
    expect(flipped(text)).toBe(cells);
  });

  it.each(each(none))('"%s" flips nothing', (text) => {
    expect([flipped(text), flipped(text, SMALL)]).toEqual([undefined, undefined]);
  });

  it.each(each(corrections))('"%s" has the lead %s', (text, lead) => {
    expect([flipped(text), hearMove(text, ear).lead]).toEqual(['B3', lead]);
  });

  it.each(each(numbers))('"%s" is %s where cards go by number', (text, cells) => {
    expect(flipped(text, NUMBERED)).toBe(cells);
  });

  it.each(each(noNumbers))('"%s" is no card’s number', (text) => {
    expect(flipped(text, NUMBERED)).toBeUndefined();
  });
});
