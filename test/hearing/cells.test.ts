import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL_CELLS, columnOf, rowOf } from '../../src/engine/game/cell.ts';
import { lineIn } from '../../src/hearing/cells/halves.ts';
import { hearMove } from '../../src/hearing/cells/move.ts';
import { strengthOf } from '../../src/hearing/cells/target.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { depth } from '../support/depth.ts';
import { BIG, boardOf, each, listenerOf, NUMBERED, SMALL, TINY } from './cells-support.ts';

const { understand, flipped, offered } = listenerOf(ENGLISH);

function formsOf(cell) {
  const [column, row] = [columnOf(cell), rowOf(cell)];
  const letters = [column, column.toLowerCase(), `${column.toLowerCase()}.`, ENGLISH.lexicon.nato[column]];
  const numbers = [String(row), ENGLISH.lexicon.numbers[row]];
  const apart = letters.flatMap((letter) =>
    numbers.flatMap((number) => [`${letter} ${number}`, `${number} ${letter}`]),
  );
  return [
    ...apart,
    cell,
    `${row}${column}`,
    `${column}-${row}`,
    `column ${column} row ${row}`,
    `row ${row}, column ${column}`,
  ];
}

describe('a cell', () => {
  it('reads back as itself in every spoken form, alone or in a command', () => {
    const phrases = ALL_CELLS.flatMap((cell) =>
      formsOf(cell).flatMap((form) =>
        [form, `flip ${form}`, `okay, turn over ${form} please`].map((phrase) => [phrase, cell]),
      ),
    );
    expect(phrases.filter(([phrase, cell]) => flipped(phrase) !== cell)).toEqual([]);
  });

  it('reads back beside any other', () => {
    const spoken = fc
      .constantFrom(...ALL_CELLS)
      .chain((cell) => fc.tuple(fc.constant(cell), fc.constantFrom(...formsOf(cell))));
    fc.assert(
      fc.property(spoken, spoken, fc.constantFrom(' and ', ', then '), ([a, saidA], [b, saidB], joiner) => {
        expect(flipped(saidA + joiner + saidB)).toBe(`${a} ${b}`);
      }),
      { numRuns: depth(200, 2000) },
    );
  });

  it.each(
    each(`g 7:00 = G7 | ff 3 = F3 | c 4th = C4 | c as in cat 2 = C2 | b for bravo 3 = B3 | p as in bravo 1 = B1 | george 2 = G2 |
      gee 4 = G4 | if 4 = F4 | delta won = D1 | f sicks = F6 | golf vii = G7 | delta i = D1 | bee free = B3 | age to = H2 | 3 see = C3 |
      bravosix = B6 | cfour = C4 | flip asics = A6 | d22 d4 = D2 D4 | b1c3 = B1 C3 | bravo for bravo 3 = B4 B3 |
      see to and be for = C2 B4 | 1a 2b = A1 B2 | a1 b1 c1 = A1 B1 C1 | d um 7 = D7 | is it d7 = D7 | the other one is d7 = D7 |
      player two, a1 = A1 | d7 again = D7 | I'll go with d7 = D7 | let's try bee two = B2 | match g7 and h7 = G7 H7 | first g7 then h7 = G7 H7 |
      turn over a1 and turn over b2 = A1 B2 | a for apple one = A1 | please can you flip see two = C2 | b 3 o'clock = B3 |
      a1 & b2 = A1 B2 | row number 2 column c = C2 | the first row, b = B1`),
  )('"%s" is %s', (text, cells) => {
    expect(flipped(text)).toBe(cells);
  });

  it.each(
    each(`hi | 2 2 | b b | give me 2 hints | we won | to be | each one | one of | done | well before | be fine | wait a 2nd | 6x6 |
      not a1 | what was a1 | a 9 | b 12 | a01 | t 4 | day 1 | <b>1</b> | a1 or | a to z | the card before | can I see one |
      let's eat too | harry won | apple tree | the cat one | turn off one | two each | seven seas | don't flip b2 | a fire | a vibe`),
  )('"%s" is none', (text) => {
    expect([flipped(text), flipped(text, SMALL)]).toEqual([undefined, undefined]);
  });

  it('is not looked for past 200 characters', () => {
    expect([flipped('a1'.padEnd(200)), flipped('a1'.padEnd(201))]).toEqual(['A1', undefined]);
  });

  it.each(
    each(`no, I said b3 = noISaid | sorry, b3 = no | I said b3 = iSaid | b3 I said = iSaid | I said b3, not c1 = noISaid |
    not c1, I said b3 = noISaid | I didn't say c1, I said b3 = noISaid | b3 = null`),
  )('in "%s" has the lead %s', (text, lead) => {
    expect([flipped(text), String(hearMove(text, ENGLISH).lead)]).toEqual(['B3', lead]);
  });

  it.each(
    each(`b3 = sure | see free = sure | top left = sure | card five = sure | bravo = likely | five = likely | 1st = likely |
    c2 no d2 = likely | delta force = faint | what was b3 = faint | level 3 = faint | b 12 = faint`),
  )('in "%s" is %s', (text, strength) => {
    expect(strengthOf(hearMove(text, ENGLISH).target)).toBe(strength);
  });

  it.each(
    each(`can you play too | not c1 | don't flip b2 | give me a hint | a new game | no one | pick one | go back | I want |
    two players | this is a 4 by 4 | vitamin b 12 | constructor`),
  )('is not even suspected in "%s"', (text) => {
    expect(hearMove(text, ENGLISH)).toBeNull();
  });
});

describe('doubt', () => {
  it('is settled by the size of the board', () => {
    expect(flipped('82', SMALL)).toBe('A2');
    expect(understand('82')).toEqual({ kind: 'which', options: [['A2'], ['H2']] });
  });

  it('is narrowed, but not settled, by what is matched', () => {
    const board = { ...BIG, hidden: BIG.hidden.filter((cell) => cell !== 'A2') };
    expect(understand('82', board)).toEqual({ kind: 'which', options: [['H2']] });
  });

  it.each(each('the lion must be at d7 = D7 | card one b2 = B2 | I reckon c1 is the same as a3 = C1 A3'))(
    'follows a clear cell amid other words: "%s"',
    (text, cells) => {
      expect(understand(text)).toEqual({ kind: 'which', options: [cells.split(' ')] });
    },
  );

  it.each(
    each(`delta force = D4 | hotel late = H8 | golf wine = G1 | charlie tricks = C3 or C6 | bravo on it = B1 | fox turn five = F5 |
    brother six = B6 | at age four = H4 | b fire = B4 | p3 = B3 or D3 or E3 | alpha and bravo 4 = A4 B4 | b3 not c1 = B3 | b and 3 = B3 | a1 is like b2 = A1 B2 |
    first row, second column = B1`),
  )('over "%s" offers %s', (text, cells) => {
    expect(offered(text)).toBe(cells);
  });

  it('is about the unclear half alone', () => {
    expect(['delta banana', 'zorp 3', 'the five'].map((text) => understand(text))).toEqual([
      { kind: 'whichRow', before: [], column: 'D' },
      { kind: 'whichColumn', before: [], row: 3 },
      { kind: 'whichColumn', before: [], row: 5 },
    ]);
  });

  it.each(each('b 12 | a nine | q 9 | row 9'))('over "%s" is garble', (text) => {
    expect(understand(text)).toEqual({ kind: 'garble' });
  });

  it('follows a phrase that corrects itself', () => {
    expect(understand('C2, no, D2')).toEqual({ kind: 'which', options: [['C2'], ['D2']] });
  });

  it.each(
    each(`82 = hotel = H2 | 82 = the first one = A2 | 82 = the first 1 = A2 | 82 = 2nd = H2 | row 2 = the third column = C2 |
    delta banana = six = D6 | 82 = b5 = B5 | a1 83 = a = A1 A3 | c2 or c3 = three = C3 |
    bravo = three = B3 | bravo = row free = B3 | row 4 = see = C4 | a1 and c = to = A1 C2 | bravo = c4 = C4`),
  )('over "%s", answered "%s", is %s', (first, answer, cells) => {
    expect(flipped(answer, BIG, understand(first))).toBe(cells);
  });

  it.each(
    each(
      '82 = two | 82 = third | bravo = charlie | bravo = the last one | b 12 = 3 | bravo = a1 and 3 | bravo = level 3',
    ),
  )('over "%s" outlasts "%s"', (first, answer) => {
    expect(flipped(answer, BIG, understand(first))).toBeUndefined();
  });

  it('is not raised over half a cell that the board lacks', () => {
    expect([understand('hotel', SMALL), understand('7', SMALL), understand('b', null)]).toEqual(
      Array(3).fill({ kind: 'garble' }),
    );
  });
});

describe('a corner', () => {
  it.each(
    each(`top left = A1 = A1 | upper right = D1 = H1 | flip the bottom left corner = A3 = A8 | the card at the right, at the bottom = D3 = H8 |
    top right hand corner and b2 = D1 B2 = H1 B2`),
  )('"%s" is %s on 4 by 3 and %s on 8 by 8', (text, tiny, big) => {
    expect([flipped(text, TINY), flipped(text, BIG)]).toEqual([tiny, big]);
  });

  it.each(each(`top | left right | what's left | top ten | not the top left | what was top left`))(
    '"%s" is none',
    (text) => {
      expect(flipped(text)).toBeUndefined();
    },
  );
});

describe('a card’s number', () => {
  it.each(each('card five = A2 | flip card number 12 = D3 | cards one and eleven = A1 C3 | card for = D1'))(
    '"%s" is %s for everyone',
    (text, cells) => {
      expect([flipped(text, TINY), flipped(text, NUMBERED)]).toEqual([cells, cells]);
    },
  );

  it.each(
    each(`five = A2 | 12 = D3 | 1 2 = A1 B1 | eight two = D2 B1 | let's try number ten = B3 | two and six = B1 B2 | ate = D2 |
    the fifth card = A2 | flip one = A1 | b2 = B2 | 82 = A2`),
  )('"%s" is %s where cards go by number', (text, cells) => {
    expect(flipped(text, NUMBERED)).toBe(cells);
  });

  it.each(each('can you play too | flip the card too | pick one | five too | two players | 4 by 3'))(
    'is not in "%s"',
    (text) => {
      expect(flipped(text, NUMBERED)).toBeUndefined();
    },
  );

  it('follows the width of the board, and is a row where cards go by letter', () => {
    expect(flipped('five', boardOf(3, 2, true))).toBe('B2');
    expect(understand('three', TINY)).toEqual({ kind: 'whichColumn', before: [], row: 3 });
  });

  it('gives way to the row that was asked for', () => {
    expect(flipped('three', NUMBERED, understand('bravo', NUMBERED))).toBe('B3');
  });

  it('is refused off the board, and on a board of more than twelve', () => {
    const refusals = [understand('thirteen', NUMBERED), understand('card 0', TINY), understand('card five', SMALL)];
    expect(refusals).toEqual(Array(3).fill({ kind: 'noSuchNumber' }));
  });
});

it('a bare half is a line where one is expected', () => {
  expect(['b', 'free', 'the 2nd column', 'nine'].map((text) => lineIn(text, ENGLISH))).toEqual(['B', 3, 'B', null]);
});

it('an ordinal gives the half that was asked for', () => {
  expect(flipped('the second', SMALL, understand('bravo', SMALL))).toBe('B2');
  expect(flipped('1st', SMALL, understand('row three', SMALL))).toBe('A3');
});
