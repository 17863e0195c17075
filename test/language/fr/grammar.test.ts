import { describe, expect, it } from 'vitest';
import { digitsAt } from '../../../src/hearing/numbers.ts';
import { range } from '../../../src/hearing/terms.ts';
import { timeIn } from '../../../src/hearing/time-of-day.ts';
import { utteranceOf } from '../../../src/hearing/utterance.ts';
import { counted, of } from '../../../src/language/fr/grammar.ts';
import { CANADIAN_FRENCH, EUROPEAN_FRENCH as FRENCH } from '../../../src/language/fr/index.ts';
import { PAIR, POINT } from '../../../src/language/fr/nouns.ts';
import { inWords, ordinal } from '../../../src/language/fr/numbers.ts';
import { CANADA } from '../../../src/language/fr/regions.ts';
import { each } from '../../hearing/cells-support.ts';

const digitsOf = (text) => digitsAt(utteranceOf(text, FRENCH).words, 0, FRENCH)?.value;

describe('French grammar', () => {
  it('makes a number agree with its noun, and zero singular', () => {
    expect([0, 1, 2, 21, 71, 81, 101].map((count) => counted(count, PAIR)).join(', ')).toBe(
      '0 paire, une paire, 2 paires, vingt et une paires, 71 paires, quatre-vingt-une paires, cent une paires',
    );
    expect([1, 21].map((count) => counted(count, POINT))).toEqual(['un point', '21 points']);
  });

  it('writes ordinals', () => {
    expect([1, 4, 5, 9, 21, 80, 100].map(ordinal).join(', ')).toBe(
      'première, quatrième, cinquième, neuvième, vingt et unième, quatre-vingtième, centième',
    );
  });

  it('runs "de" into a name', () => {
    expect(['Émile', 'Sam', 'le joueur principal'].map(of)).toEqual(["d'Émile", 'de Sam', 'du joueur principal']);
  });

  it("bends a display name's adjective to its creature", () => {
    expect(
      [2, 7, 12, 13, 23, 27, 43, 52, 53].map((adjective) => FRENCH.names.player({ adjective, creature: 2 })),
    ).toEqual(
      'Audacieuse Vive Cosmique Douillette Amicale Dorée Rieuse Fière Discrète'
        .split(' ')
        .map((one) => `Antilope ${one}`),
    );
  });

  it('renames for Canada only cards that France has', () => {
    const cards = Object.values(FRENCH.names.themes).flatMap(({ cards, partners = [] }) => [...cards, ...partners]);
    expect([...CANADA.cards.keys()].filter((card) => !cards.includes(card))).toEqual([]);
  });
});

describe('French numbers and times', () => {
  it('reads every number below a hundred, with hyphens or without', () => {
    for (const count of range(0, 99))
      expect([inWords(count), inWords(count).replaceAll('-', ' ')].map(digitsOf)).toEqual([`${count}`, `${count}`]);
  });

  it.each(
    each(`septante-deux = 72 | huitante = 80 | nonante et un = 91 | quatre vingt = 80 | soixante onze = 71 |
      douze trente-quatre soixante-dix-huit quatre-vingt-dix-neuf = 12347899 | mille deux cent trente = 1230 | deux fois zéro sept = 007`),
  )('"%s" is %s', (text, digits) => {
    expect(digitsOf(text)).toBe(digits);
  });

  it.each([
    ['à 8h30', { hour: 8, minute: 30 }],
    ['à une heure et quart', { hour: 1, minute: 15 }],
    ['vingt heures quinze', { hour: 20, minute: 15 }],
    ['à neuf heures moins dix du soir', { hour: 8, minute: 50, dayPart: 'evening' }],
    ['midi et demi', { hour: 12, minute: 30 }],
  ])('"%s" is a time', (text, time) => {
    expect(timeIn(text, FRENCH)).toEqual(time);
  });

  it('takes "dîner" for the evening in France, and for midday in Canada', () => {
    expect([FRENCH, CANADIAN_FRENCH].map((ear) => timeIn('après le dîner', ear).dayPart)).toEqual([
      'evening',
      'midday',
    ]);
  });
});
