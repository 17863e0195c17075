import { readFileSync } from 'node:fs';
import { hearIntent } from '../../src/alexa/intents.ts';
import { buildLanguageModel } from '../../src/alexa/interaction-model.ts';
import { createMatcher } from '../../src/cli/simulator/matcher.ts';
import { ENGLISH } from '../../src/language/en/index.ts';

/** Slots as the envelope gives them. A value is its words, or its words and the id that Alexa resolved them to. */
export const slotsOf = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => {
      const [text, id = null] = [value].flat();
      return [name, { text, id }];
    }),
  );

/** Hears a line as the simulator carries it: by a sample if there is one, and else in the catch-all slot. */
export function listenerFor(language) {
  const match = createMatcher(buildLanguageModel(language), language.examples.builtIn);
  return (text, expecting = null) => {
    const matched = match(text);
    const values = matched
      ? Object.fromEntries(matched.slots.map(({ name, text, listed }) => [name, [text, listed.id]]))
      : { catchAllWords: text };
    return hearIntent(matched?.intent.name ?? 'CatchAllIntent', slotsOf(values), language, expecting);
  };
}

export const hear = listenerFor(ENGLISH);

const COSTLY = ['hint', 'newCard', 'finish', 'giveUp', 'stopClock', 'buy', 'cancelPurchase', 'leaveClub', 'newName'];

/** Whether a meaning would be acted on, unasked, at some cost. */
export const costs = ({ kind, isGuess, firmness, heard }) =>
  !isGuess && (COSTLY.includes(kind) || firmness === 'order' || heard?.strength === 'sure' || heard?.kind === 'places');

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
