import { readFileSync } from 'node:fs';
import { traitsOf } from '../../src/hearing/meaning.ts';
import { readWords } from '../../src/hearing/reader.ts';
import { ENGLISH } from '../../src/language/en/index.ts';

/** Slots as the envelope gives them. A value is its words, or its words and the id that Alexa resolved them to. */
export const slotsOf = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => {
      const [text, id = null] = [value].flat();
      return [name, { text, id }];
    }),
  );

/** A situation may be given as what the open question expects. */
export const listenerFor = (language) => (text, situation?) =>
  readWords(text, language, typeof situation === 'string' ? { expecting: situation } : (situation ?? {}));

export const hear = listenerFor(ENGLISH);

export const MID_GAME = { board: 'begun', isParty: false };
export const ASKED = { expecting: 'yesOrNo', board: 'none', isParty: false };

/** Whether a meaning would be acted on, unasked, and change something that a player would mind. */
export function costs({ kind, isGuess, firmness, target }) {
  if (kind === 'move') return target.strength === 'sure' || target.kind === 'places';
  const { stake } = traitsOf(kind);
  return !isGuess && (firmness === 'order' || ['comfort', 'cost', 'grave', 'commitment'].includes(stake));
}

export const HELD_OUT = 'test/hearing/held-out';

/** The phrases of a file there, each with its plain form. */
export const heldOut = (file) =>
  readFileSync(`${HELD_OUT}/${file}`, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .flatMap((line) => {
      const [plain, phrases] = line.split('\t');
      return phrases
        .split(' | ')
        .map((said) => ({ said: said.replace(/^\? /, ''), isAsked: said.startsWith('? '), plain }));
    });
