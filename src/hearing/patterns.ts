/**
 *     pattern = {word | "{blank}" | "(" pattern {"|" pattern} ")"}
 *
 * The model spells every pattern out. The reader walks it as a tree, which is many times smaller.
 */

import type { Blank } from './blanks.ts';
import type { Phrases } from './text.ts';
import { phrasesIn } from './text.ts';

export type PatternPart = string | { readonly blank: Blank } | { readonly choices: readonly Pattern[] };
export type Pattern = readonly PatternPart[];

/** Spells out "(a|an) game (please|)" as every phrase that it stands for. */
export function expand(pattern: string): string[] {
  const pieces = pattern.split(/([()|])/);
  let at = 0;
  // Each choice is spelled out once, so the work is in step with the phrases however deep the brackets go.
  function choices(): string[] {
    const finished: string[] = [];
    let phrases = [''];
    for (let piece = pieces[at++]; piece !== undefined && piece !== ')'; piece = pieces[at++]) {
      if (piece === '|') {
        finished.push(...phrases);
        phrases = [''];
      } else {
        const endings = piece === '(' ? choices() : [piece];
        phrases = phrases.flatMap((phrase) => endings.map((ending) => phrase + ending));
      }
    }
    return [...finished, ...phrases];
  }
  return [...new Set(choices().map((phrase) => phrase.replace(/\s+/g, ' ').trim()))];
}

/** Every phrase of a comma-separated list of patterns. */
export const expandAll = (list: Phrases): string[] => phrasesIn(list).flatMap(expand);

export const blanksIn = (sample: string): Blank[] =>
  [...sample.matchAll(/\{(\w+)\}/g)].map(([, name]) => name as Blank);

const CHOICE_OF_ENDINGS = /[^\s()|]+\([^\s()]*\)/g;

export function parsePattern(text: string, split: (chunk: string) => readonly string[]): Pattern {
  const chunks = text.replace(CHOICE_OF_ENDINGS, (word) => `(${expand(word).join('|')})`).match(/[()|]|[^\s()|]+/g);
  return patternOf(chunks?.flatMap((chunk) => (/^[()|{]/.test(chunk) ? chunk : split(chunk))) ?? []);
}

/** Reads what `formatPattern` wrote, which a cold start does for a hundred examples. */
export const readPattern = (formatted = ''): Pattern => patternOf(formatted.split(' '));

function patternOf(chunks: readonly string[]): Pattern {
  let at = 0;
  const choices = (): Pattern[] => {
    let parts: PatternPart[] = [];
    const all = [parts];
    for (let chunk = chunks[at++]; chunk !== undefined && chunk !== ')'; chunk = chunks[at++]) {
      if (chunk === '|') {
        parts = [];
        all.push(parts);
      } else if (chunk === '(') parts.push({ choices: choices() });
      else if (chunk.startsWith('{')) parts.push({ blank: chunk.slice(1, -1) as Blank });
      else if (chunk) parts.push(chunk);
    }
    return all;
  };
  return choices().flat();
}

/** A blank as it is written, which no word can be. */
export const blankKey = (blank: Blank): string => `{${blank}}`;

export function formatPattern(pattern: Pattern): string {
  const format = (part: PatternPart): string =>
    typeof part === 'string'
      ? part
      : 'blank' in part
        ? blankKey(part.blank)
        : `( ${part.choices.map(formatPattern).join(' | ')} )`;
  return pattern.map(format).join(' ');
}

/** The words and blanks that a pattern can begin with. */
export function openingsOf([first, ...rest]: Pattern): string[] {
  if (first === undefined || typeof first === 'string') return first === undefined ? [] : [first];
  return 'blank' in first
    ? [blankKey(first.blank)]
    : first.choices.flatMap((choice) => openingsOf([...choice, ...rest]));
}

/** A pattern that is one choice is a list of patterns. */
export function waysThrough(pattern: Pattern): readonly Pattern[] {
  const [only, more] = pattern;
  return typeof only === 'object' && 'choices' in only && !more ? only.choices.flatMap(waysThrough) : [pattern];
}
