/** Reading the words that set up a game, in any order and among any others. */

import type { GameRequest } from '../engine/commands.ts';
import { DIFFICULTIES } from '../engine/game/difficulty.ts';
import { MODES } from '../engine/game/game.ts';
import { MODE_TRAITS } from '../engine/game/modes.ts';
import type { ThemeId } from '../engine/game/themes.ts';
import { ACTIVE_THEMES } from '../engine/game/themes.ts';
import { LANGUAGE_IDS } from '../engine/game/words.ts';
import type { Filled } from './blanks.ts';
import type { Ear } from './ear.ts';
import { countAt, gridAt, termsAt } from './finders.ts';
import type { Found } from './glossary.ts';
import { range } from './terms.ts';
import type { Span } from './utterance.ts';
import { utteranceOf } from './utterance.ts';
import { afterOneOf, isNegator, isOneOf, positionsOf } from './word-lists.ts';

export const wordsIn = (id: string | undefined): GameRequest => ({
  theme: 'words',
  language: LANGUAGE_IDS.find((one) => one === id) ?? null,
});

/** What the id of a difficulty, pace, mode or theme asks for. */
function requestOf(id: string): GameRequest {
  if (id === 'GRANDMASTER') return { mode: 'MELEE', opponent: id };
  if (id.startsWith('words ')) return wordsIn(id.slice('words '.length));
  if (id === 'TWO_PLAYERS') return { players: 2 };
  if (id === 'easier' || id === 'harder') return { resize: id };
  if (id === 'RELAXED' || id === 'TIMED') return { relaxed: id === 'RELAXED' };
  const difficulty = DIFFICULTIES.find((one) => one === id);
  const mode = MODES.find((one) => one === id);
  const theme = ACTIVE_THEMES.find((one) => one.id === id)?.id;
  return { ...(difficulty && { difficulty }), ...(mode && { mode }), ...(theme && { theme }) };
}

export const isEmpty = (request: GameRequest): boolean => Object.keys(request).length === 0;

// Beyond any board, party or level, and still an integer that can be stored.
const LARGEST_COUNT = 9999;

const capped = (digits: string | number): number => Math.min(Number(digits), LARGEST_COUNT);

/** "Three players", "six pairs", "the third level" and "level three". */
function countedAt(words: readonly string[], at: number, ear: Ear): Found<GameRequest> | undefined {
  const count = countAt(words, at, ear);
  for (const unit of ['players', 'pairs', 'level'] as const) {
    const end = count && afterOneOf(unit, words, count.end, ear);
    if (count && end) return { value: { [unit]: capped(count.value) }, end };
  }
  const afterLevel = afterOneOf('level', words, at, ear);
  const level = afterLevel && countAt(words, afterLevel, ear);
  return level ? { value: { level: capped(level.value) }, end: level.end } : undefined;
}

export function gameWordAt(words: readonly string[], at: number, ear: Ear): Found<GameRequest> | undefined {
  const grid = gridAt(words, at, ear);
  if (grid)
    return { value: { grid: { columns: capped(grid.value.columns), rows: capped(grid.value.rows) } }, end: grid.end };
  const terms = (['DIFFICULTY', 'PACE', 'MODE', 'RESIZE', 'THEME'] as const).flatMap((type) =>
    termsAt(type, words, at, ear),
  );
  const [term] = terms.sort((one, other) => other.end - one.end);
  return countedAt(words, at, ear) ?? (term && { value: requestOf(term.value), end: term.end });
}

/** What is said later wins, but people who "play together" are not asking for Alexa. */
function merged(earlier: GameRequest, later: GameRequest): GameRequest {
  // The "little" of "a little harder" is no board.
  const { difficulty: _, ...unsized } = earlier;
  const { mode, ...rest } = { ...(later.resize ? unsized : earlier), ...later };
  return mode && !(MODE_TRAITS[mode].rivals === 'alexa' && rest.players) ? { ...rest, mode } : rest;
}

/** A level is the journey's. */
const withImpliedMode = (request: GameRequest): GameRequest =>
  request.level === undefined ? request : { ...request, mode: 'JOURNEY' };

function gameWordsIn(
  words: readonly string[],
  from: number,
  end: number,
  ear: Ear,
): (Found<GameRequest> & { start: number })[] {
  for (let start = from; start < end; start += 1) {
    const found = gameWordAt(words, start, ear);
    if (found) return [{ ...found, start }, ...gameWordsIn(words, found.end, end, ear)];
  }
  return [];
}

interface GameWords {
  readonly request: GameRequest;
  /** Of the words that name it, and of any that want it or turn another down. */
  readonly positions: readonly number[];
}

export function readGameWords(words: readonly string[], ear: Ear): GameWords {
  const named = gameWordsIn(words, 0, words.length, ear);
  return {
    request: named.map(({ value }) => value).reduce(merged, {}),
    positions: named.flatMap(({ start, end }) => range(start, end - 1)),
  };
}

/**
 * The game that the clauses ask for, if one has a word of wanting or turns another game down. A later word replaces an
 * earlier, and a negator strikes out the next in its clause, or the one before where the verb comes last.
 */
export function gameNamedIn(words: readonly string[], clauses: readonly Span[], ear: Ear): GameWords | null {
  let request: GameRequest = {};
  const struck: GameRequest[] = [];
  const positions: number[] = [];
  for (const [start, end] of clauses) {
    const named = gameWordsIn(words, start, end, ear);
    named.forEach((found, index) => {
      const [from, to] = ear.wordForms.isVerbFinal
        ? [found.end, named[index + 1]?.start ?? end]
        : [named[index - 1]?.end ?? start, found.start];
      const negator = words.findLastIndex((word, at) => from <= at && at < to && isNegator(word, ear));
      if (negator < 0) request = merged(request, found.value);
      else struck.push(found.value);
      const first = negator < 0 ? found.start : Math.min(negator, found.start);
      positions.push(...range(first, Math.max(negator, found.end - 1)));
    });
  }
  const wishes = positionsOf(['wishes'], words, ear);
  if (isEmpty(request) || struck.length + wishes.length === 0) return null;
  const theme = request.theme ?? themeOtherThan(struck);
  return {
    request: withImpliedMode(theme ? { ...request, theme } : request),
    positions: [...new Set([...positions, ...wishes, ...positionsOf(['softeners'], words, ear)])].sort((a, b) => a - b),
  };
}

/** "Not animals" is any other theme. */
function themeOtherThan(struck: readonly GameRequest[]): ThemeId | undefined {
  const unwanted = struck.flatMap(({ theme }) => theme ?? []);
  return unwanted.length > 0
    ? ACTIVE_THEMES.find(({ id, premium }) => !premium && !unwanted.includes(id))?.id
    : undefined;
}

export const GAME_BLANKS = [
  'difficulty',
  'size',
  'side',
  'theme',
  'pace',
  'mode',
  'resize',
  'players',
  'pairs',
  'level',
] as const;
type GameBlank = (typeof GAME_BLANKS)[number];

function readBlank(blank: GameBlank, text: string, ear: Ear): GameRequest {
  const { words } = utteranceOf(text, ear);
  const counted = blank === 'side' ? 'size' : blank;
  const count = counted === 'size' || Object.hasOwn(ear.vocabulary.units, blank) ? countAt(words, 0, ear) : undefined;
  return count?.end === words.length ? { [counted]: capped(count.value) } : readGameWords(words, ear).request;
}

/** Every blank is searched for every kind of word, since an open one may hold "hard flowers". `unknown` have none. */
export function readGameBlanks(
  filled: Filled,
  ear: Ear,
): { readonly request: GameRequest; readonly unknown: readonly GameBlank[] } {
  const isMeaningless = (text: string): boolean => isOneOf('meaningless', utteranceOf(text, ear).words.join(' '), ear);
  const read = GAME_BLANKS.flatMap((blank) => {
    const text = filled[blank];
    return text && !isMeaningless(text) ? [{ blank, part: readBlank(blank, text, ear) }] : [];
  });
  const request: GameRequest = Object.assign({}, ...read.map(({ part }) => part));
  return {
    request: withImpliedMode(request),
    unknown: read.filter(({ part }) => isEmpty(part)).map(({ blank }) => blank),
  };
}
