import { dictionary } from 'cmu-pronouncing-dictionary';
import { doubleMetaphone } from 'double-metaphone';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_INTENTS } from '../../src/alexa/model/intents.ts';
import { buildLanguageModel } from '../../src/alexa/model/interaction-model.ts';
import { expand } from '../../src/alexa/model/samples.ts';
import { ALL_CELLS, COLUMNS, columnOf, rowOf } from '../../src/engine/cell.ts';
import { CREATURES } from '../../src/engine/display-name.ts';
import { ENGLISH } from '../../src/engine/hearing/english.ts';
import { hearCells } from '../../src/engine/hearing/grammar.ts';
import { parseTheme } from '../../src/engine/theme.ts';
import { THEMES } from '../../src/engine/themes/index.ts';

function phonemesOf(phrase) {
  const words = phrase
    .toLowerCase()
    .split(' ')
    .map((word) => dictionary[word]);
  return words.every(Boolean) ? words.join(' ').replace(/\d/g, '').split(' ') : null;
}

function editDistance(a, b) {
  let row = [...Array(b.length + 1).keys()];
  for (const [i, x] of a.entries()) {
    const next = [i + 1];
    for (const [j, y] of b.entries()) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(x !== y)));
    row = next;
  }
  return row.at(-1);
}

/** Within a third of their phonemes by the CMU dictionary, or equal by Double Metaphone where it lacks a word. */
function soundAlike(a, b) {
  const [first, second] = [phonemesOf(a), phonemesOf(b)];
  if (!first || !second) return doubleMetaphone(a)[0] === doubleMetaphone(b)[0];
  return editDistance(first, second) <= Math.max(1, Math.min(first.length, second.length) / 3);
}

const COMMANDS = [
  ...buildLanguageModel().intents.flatMap(({ samples }) => samples),
  ...Object.values(BUILT_IN_INTENTS).flatMap(({ standard }) => standard.flatMap(expand)),
  ...['easy', 'medium', 'hard', 'match', 'pair', 'next', 'exit', 'quit'],
].filter((phrase) => /^\w+( \w+)?$/.test(phrase));

const CELL_WORDS = [
  ...COLUMNS.map((column) => `${column}.`),
  ...Object.values(ENGLISH.nato),
  ...Object.values(ENGLISH.numbers),
  ...ALL_CELLS.map((cell) => `${columnOf(cell)}. ${ENGLISH.numbers[rowOf(cell)]}`),
];

it('the comparison hears known collisions', () => {
  const pairs = [
    ['bee', 'B.'],
    ['mint', 'hint'],
    ['cat', 'bat'],
    ['before', 'B. four'],
    ['pear', 'pair'],
  ];
  expect(pairs.filter(([a, b]) => !soundAlike(a, b))).toEqual([]);
});

it('there are four free themes and four for subscribers', () => {
  expect(THEMES.map((theme) => theme.premium)).toEqual([false, false, false, false, true, true, true, true]);
});

describe.each(THEMES)('$name', (theme) => {
  const names = theme.cards.filter((card) => !card.retired).map((card) => card.name.toLowerCase());
  const collisions = (others, collide) =>
    names.flatMap((name) => others.filter((other) => collide(name, other)).map((other) => `${name} ~ ${other}`));

  it('has at least 32 cards, numbered from 1 with none ever taken out', () => {
    expect(names.length).toBeGreaterThanOrEqual(32);
    expect(theme.cards.map((card) => card.id)).toEqual(theme.cards.map((_, index) => index + 1));
  });

  it('has no names that sound alike or contain one another', () => {
    expect(new Set(names).size).toBe(names.length);
    expect(collisions(names, (a, b) => a !== b && (soundAlike(a, b) || a.includes(b)))).toEqual([]);
  });

  it('has no name that sounds like a cell, a command or a display name', () => {
    expect(collisions([...CELL_WORDS, ...COMMANDS], soundAlike)).toEqual([]);
    expect(names.filter((name) => hearCells(name, ENGLISH).heard.kind !== 'nothing')).toEqual([]);
    expect(collisions(CREATURES, (name, creature) => name === creature.toLowerCase())).toEqual([]);
  });

  it('has distinct emoji that every terminal draws two columns wide', () => {
    const emoji = theme.cards.flatMap((card) => card.emoji ?? []);
    expect(new Set(emoji.filter((one) => /^\p{Emoji_Presentation}$/u.test(one))).size).toBe(emoji.length);
  });

  it('answers to its name and aliases', () => {
    for (const name of [theme.name, ...theme.aliases])
      expect(parseTheme(`the ${name} one`)).toBe(theme.active ? theme : null);
  });
});
