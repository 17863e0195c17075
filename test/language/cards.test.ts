import { describe, expect, it } from 'vitest';
import { EACH_LANGUAGE } from '../../infra/models.ts';
import { ALL_CELLS, COLUMNS, columnOf, rowOf } from '../../src/engine/game/cell.ts';
import { THEMES } from '../../src/engine/game/themes.ts';
import { NAME_WORDS_IN_A_LIST } from '../../src/engine/player/account.ts';
import { hearMove } from '../../src/hearing/cells/move.ts';
import { CONFIRMED, traitsOf } from '../../src/hearing/meaning.ts';
import { expand } from '../../src/hearing/patterns.ts';
import { phrasesIn } from '../../src/hearing/text.ts';
import { parseTheme } from '../../src/hearing/theme-names.ts';
import { PRONUNCIATIONS } from './pronunciation.ts';

const PLACES = [...Array(NAME_WORDS_IN_A_LIST).keys()];

describe.each(EACH_LANGUAGE)('the cards of $tag', (language) => {
  const { examples, lexicon } = language;
  const { soundAlike, letters, collisions: known, everyday, kept } = PRONUNCIATIONS[language.tag.slice(0, 2)];

  // Those that cost something, Alexa's own, and the game's everyday words. Not every way of putting a harmless one.
  const commands = [
    ...CONFIRMED.filter((kind) => traitsOf(kind).stake !== 'comfort').flatMap((kind) =>
      examples.phrasings[kind].flatMap(expand),
    ),
    ...Object.values(examples.builtIn).flat().flatMap(expand),
    ...everyday.split(' '),
  ].filter((phrase) => /^[\p{L}\p{M}]+( [\p{L}\p{M}]+)?$/u.test(phrase));

  const letterOf = (column) => letters.split(' ')[COLUMNS.indexOf(column)];
  const cellWords = [
    ...COLUMNS.map(letterOf),
    ...[lexicon.nato, lexicon.spelling, lexicon.numbers].flatMap(Object.values),
    ...ALL_CELLS.map((cell) => `${letterOf(columnOf(cell))} ${lexicon.numbers[rowOf(cell)]}`),
  ];

  const creatures = PLACES.flatMap((creature) =>
    language.names.player({ adjective: 0, creature }).toLowerCase().split(' '),
  );

  it('are compared in a way that hears known collisions', () => {
    expect(phrasesIn(known).filter((pair) => !soundAlike(...pair.split('/')))).toEqual([]);
  });

  it('come with thousands of display names, all different', () => {
    const names = PLACES.flatMap((adjective) =>
      PLACES.map((creature) => language.names.player({ adjective, creature })),
    );
    expect(new Set(names.filter((name) => !name.includes('undefined'))).size).toBe(4900);
  });

  describe.each(THEMES.filter(({ kind }) => kind !== 'words'))('$id', (theme) => {
    const { name: title, aliases, cards, partners = cards } = language.names.themes[theme.id];
    const dealt = (list) => list.filter((_, at) => !theme.cards[at].retired).map((name) => name.toLowerCase());
    const names = dealt(cards).concat(theme.kind === 'partners' ? dealt(partners) : []);
    const collisions = (others, collide) =>
      names.flatMap((name) => others.filter((other) => collide(name, other)).map((other) => `${name} ~ ${other}`));

    it('has at least 32 cards, each with a name', () => {
      expect(names.length).toBeGreaterThanOrEqual(32);
      expect([cards.length, partners.length]).toEqual([theme.cards.length, theme.cards.length]);
    });

    it('has no names that sound alike or contain one another', () => {
      expect(new Set(names).size).toBe(names.length);
      expect(collisions(names, (a, b) => a !== b && (soundAlike(a, b) || a.includes(b)))).toEqual([]);
    });

    it('has no name that sounds like a cell, a command or a display name', () => {
      const isConfusable = (name, word) => !kept.includes(name) && soundAlike(name, word);
      expect(collisions([...cellWords, ...commands], isConfusable)).toEqual([]);
      expect(names.filter((name) => hearMove(name, language) !== null)).toEqual([]);
      expect(collisions(creatures, (name, creature) => name === creature)).toEqual([]);
    });

    it('answers to its name and aliases', () => {
      for (const name of [title, ...aliases])
        expect(parseTheme(`the ${name.toUpperCase()} one`, language.names.themes, language.writing)).toBe(
          theme.active ? theme.id : null,
        );
    });
  });
});

it.each(THEMES)('$id has distinct emoji that every terminal draws two columns wide', (theme) => {
  const emoji = theme.cards.flatMap((card) => card.emoji ?? []);
  expect(new Set(emoji.filter((one) => /^\p{Emoji_Presentation}$/u.test(one))).size).toBe(emoji.length);
});
