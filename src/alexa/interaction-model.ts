/**
 * The interaction model of a language, made from the reader's own examples. Alexa hands words over only in slots, so each
 * subject is an intent whose one sample is one slot, and the examples are that slot's values.
 */

import type { Blank } from '../hearing/blanks.ts';
import { BLANKS } from '../hearing/blanks.ts';
import { hearMove } from '../hearing/cells/move.ts';
import type { Ear } from '../hearing/ear.ts';
import { fitsOf } from '../hearing/exact.ts';
import { kindOf, PHRASINGS } from '../hearing/examples.ts';
import { traitsOf } from '../hearing/meaning.ts';
import { blanksIn, expand } from '../hearing/patterns.ts';
import { FLIP_SLOTS } from '../hearing/slots.ts';
import { prepared } from '../hearing/tables.ts';
import { TERMS } from '../hearing/terms.ts';
import { closedUp, tokensOf } from '../hearing/text.ts';
import type { Subject } from '../hearing/traits.ts';
import { SUBJECTS } from '../hearing/traits.ts';
import { utteranceOf } from '../hearing/utterance.ts';
import { intentOf } from './intents.ts';

export interface SlotValue {
  readonly id: string;
  readonly name: { readonly value: string; readonly synonyms: readonly string[] };
}

export interface ModelIntent {
  readonly name: string;
  readonly slots: readonly { readonly name: string; readonly type: string }[];
  readonly samples: readonly string[];
}

export interface LanguageModel {
  readonly invocationName: string;
  readonly intents: readonly ModelIntent[];
  readonly types: readonly { readonly name: string; readonly values: readonly SlotValue[] }[];
}

const WORDINGS_OF_AN_EXAMPLE = 24;
/** A group of examples with blanks gets about this many phrases for them, and each wording at least one. */
const FILLINGS_IN_A_GROUP = 100;
const MOST_FILLINGS_OF_AN_EXAMPLE = 24;
/** Through a blank's terms, so that the fillings are spread over a long list. */
const STRIDE = 37;
/** Amazon's schema wants synonyms for every value, so phrases of one group share one. */
const PHRASES_IN_A_VALUE = 6;

/** It sets no fallback sensitivity, which only some locales have. The default, low, leaves most to the catch-all. */
export const buildLanguageModel = prepared((ear): LanguageModel => {
  const { invocationName, moves, builtIn } = ear.examples;
  const groups = groupsOf(ear);
  const typeOf = (subject: Subject): string => `${subject.replace(/[A-Z]/g, '_$&').toUpperCase()}_WORDS`;
  return {
    invocationName,
    intents: [
      {
        name: 'FlipIntent',
        slots: FLIP_SLOTS.map((name) => ({ name, type: BLANKS[name] })),
        samples: [...new Set(moves.flip.flatMap(expand).map((sample) => closedUp(sample, ear.writing)))],
      },
      ...SUBJECTS.map((subject) => ({
        name: intentOf(subject),
        slots: [{ name: `${subject}Words`, type: typeOf(subject) }],
        samples: [`{${subject}Words}`],
      })),
      ...Object.keys(builtIn).map((name) => ({ name, slots: [], samples: [] })),
    ],
    types: [
      { name: BLANKS.first, values: TERMS.CELL(ear).map(({ id, phrases }) => slotValue(id, phrases)) },
      ...SUBJECTS.map((subject) => ({
        name: typeOf(subject),
        values: groups.filter((group) => group.subject === subject).flatMap(valuesOf),
      })),
    ],
  };
});

interface Group {
  readonly name: string;
  readonly subject: Subject;
  readonly phrases: readonly string[];
}

const phrasingOf = prepared((ear, phrase: string) => fitsOf(utteranceOf(phrase, ear), ear)[0]?.phrasing ?? null);

/** A phrase stands once, in the group that the reader would take it for, and not at all if it is a built-in intent's. */
function groupsOf(ear: Ear): Group[] {
  const { moves, phrasings, builtIn, quoted } = ear.examples;
  const keyOf = (phrase: string): string => tokensOf(phrase, ear.writing).join(' ');
  const taken = new Set(Object.values(builtIn).flat().flatMap(expand).map(keyOf));
  const once = (phrases: readonly string[]): string[] =>
    phrases
      .map((phrase) => closedUp(phrase, ear.writing))
      .filter((phrase) => {
        const key = keyOf(phrase);
        return !taken.has(key) && taken.add(key);
      });

  const groups = [...PHRASINGS.keys()].map((name): Group => {
    const samples = phrasings[name].flatMap(wordingsOf);
    const plain = samples.filter((sample) => blanksIn(sample).length === 0);
    const filled = [...quoted, ...filledIn(samples, ear)].filter((phrase) => phrasingOf(ear, phrase) === name);
    return { name, subject: traitsOf(kindOf(name)).subject, phrases: once([...plain, ...filled]) };
  });
  const otherMoves = [...quoted, ...filledIn(moves.other.flatMap(expand), ear)].filter((phrase) =>
    hearMove(phrase, ear),
  );
  return [{ name: 'move', subject: 'move', phrases: once(otherMoves) }, ...groups];
}

/** The shortest wordings of an example, and a spread of the others. The reader knows them all. */
function wordingsOf(example: string): string[] {
  const all = expand(example).sort((one, other) => one.length - other.length);
  const step = Math.ceil(all.length / WORDINGS_OF_AN_EXAMPLE);
  return all.filter((_, at) => at < WORDINGS_OF_AN_EXAMPLE / 2 || at % step === 0);
}

/** The plainest name of each term comes before any second name. */
const fillingsOf = prepared((ear, blank: Blank): string[] =>
  TERMS[BLANKS[blank]](ear)
    .flatMap(({ phrases }) => phrases.map((phrase, at) => ({ phrase, at })))
    .sort((one, other) => one.at - other.at)
    .map(({ phrase }) => phrase),
);

/** All fillings would be millions, so each blank takes its terms in turn. A blank that stands alone gets them all. */
function filledIn(samples: readonly string[], ear: Ear): string[] {
  const withBlanks = samples.filter((sample) => blanksIn(sample).length > 0);
  const each = Math.min(Math.ceil(FILLINGS_IN_A_GROUP / withBlanks.length), MOST_FILLINGS_OF_AN_EXAMPLE);
  let turn = 0;
  return withBlanks.flatMap((sample) => {
    const [lone] = /^\{\w+\}$/.test(sample) ? blanksIn(sample) : [];
    if (lone) return fillingsOf(ear, lone);
    return Array.from({ length: each }, () => {
      turn += 1;
      return blanksIn(sample).reduce((phrase, blank, at) => {
        const fillings = fillingsOf(ear, blank);
        return phrase.replace(`{${blank}}`, fillings[(turn * STRIDE + at) % fillings.length] ?? '');
      }, sample);
    });
  });
}

function valuesOf({ name, phrases }: Group): SlotValue[] {
  const count = Math.ceil(phrases.length / PHRASES_IN_A_VALUE);
  const edge = (at: number): number => Math.round((at * phrases.length) / count);
  return Array.from({ length: count }, (_, at) =>
    slotValue(`${name}_${at + 1}`, phrases.slice(edge(at), edge(at + 1))),
  );
}

function slotValue(id: string, [value = id, ...synonyms]: readonly string[]): SlotValue {
  return { id, name: { value, synonyms } };
}
