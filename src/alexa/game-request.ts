import type { GameRequest } from '../engine/commands.ts';
import { LONGEST_PHRASE } from '../engine/hearing/words.ts';
import { ACTIVE_THEMES, parseTheme } from '../engine/theme.ts';
import { NUMBER_WORDS } from '../wording/english.ts';
import type { Slot, Slots } from './envelope.ts';
import { DIFFICULTY_TERMS, MODE_TERMS, PACE_TERMS, type Term } from './model/vocabulary.ts';

export interface ReadRequest {
  readonly request: GameRequest;
  /** The slots in which nothing was recognised. */
  readonly unknown: readonly string[];
}

const TERMS = [...DIFFICULTY_TERMS, ...PACE_TERMS, ...MODE_TERMS];
// Stands for a board that is not square, or a party of no number that was understood: no game has either.
const NO_SUCH = 0;
const MEANS_NOTHING = /^(please|now|new|another|normal|regular|quick|fun|memory)$/i;

/** Every slot is searched for every kind of word, since Alexa often puts "hard flowers" in one. */
export function readGameRequest(slots: Slots): ReadRequest {
  let request: GameRequest = {};
  const unknown: string[] = [];
  for (const [name, slot] of Object.entries(slots)) {
    if (!slot || MEANS_NOTHING.test(slot.text)) continue;
    const found = name === 'players' ? partyOf(slot.id ?? slot.text) : readSlot(slot);
    if (Object.keys(found).length === 0) unknown.push(name);
    request = { ...request, ...found };
  }
  return { request, unknown };
}

/** A theme as the engine takes it: by name if it is one of ours, and otherwise as a blank that matches none. */
export const themeIn = (slot: Slot | undefined): string => (slot && readSlot(slot).theme) ?? '';

function readSlot({ id, text }: Slot): GameRequest {
  const term = TERMS.find((one) => one.id === id);
  if (term) return term.means;
  const theme = ACTIVE_THEMES.find((one) => one.id === id);
  if (theme) return { theme: theme.name };
  return text.length > LONGEST_PHRASE ? {} : readWords(text);
}

function readWords(text: string): GameRequest {
  const spelledOut = text.toLowerCase().replace(/(?<=\d) ?[x×] ?(?=\d)/g, ' by ');
  const words = ` ${spelledOut.replace(/[^a-z\d]+/g, ' ').trim()} `;
  const isNamed = ({ phrases, unlisted = [] }: Term): boolean =>
    [...phrases, ...unlisted].some((phrase) => words.includes(` ${phrase} `));
  const [, players] = / (\w+) (?:players?|people) /.exec(words) ?? [];
  const theme = parseTheme(words);
  const meanings = TERMS.filter(isNamed).map((term) => term.means);
  return Object.assign({}, ...meanings, sizeIn(words), players && partyOf(players), theme && { theme: theme.name });
}

function sizeIn(words: string): GameRequest {
  const [, columns = '', rows = ''] = / (\w+) by (\w+) /.exec(words) ?? [];
  const size = numberIn(columns);
  return size === null ? {} : { size: size === numberIn(rows) ? size : NO_SUCH };
}

function partyOf(word: string): GameRequest {
  return { players: word === 'single' ? 1 : (numberIn(word.toLowerCase()) ?? NO_SUCH) };
}

function numberIn(word: string): number | null {
  if (/^\d{1,4}$/.test(word)) return Number(word);
  const meant = { to: 'two', too: 'two', for: 'four' }[word] ?? word;
  return NUMBER_WORDS.includes(meant) ? NUMBER_WORDS.indexOf(meant) : null;
}
