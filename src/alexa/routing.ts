/** Alexa picks an intent by likeness, and lone slots catch almost anything. This settles what was really meant. */
import { parseCell } from '../engine/cell.ts';
import { LONGEST_PHRASE } from '../engine/hearing/words.ts';
import type { Slots } from './envelope.ts';
import { readGameRequest } from './game-request.ts';
import { type IntentName, isIntentName } from './model/intents.ts';
import { buildLanguageModel } from './model/interaction-model.ts';
import { createMatcher, type Matcher } from './model/matcher.ts';
import { hearSlots, moveSlots } from './spoken-cells.ts';

export interface Routed {
  readonly name: IntentName;
  readonly slots: Slots;
}

const MOVES: readonly string[] = ['FlipIntent', 'CorrectIntent', 'ShortAnswerIntent'];

/** These close the skill without reaching it, unless they land in a slot. */
export const EXIT_WORDS: readonly string[] = ['exit', 'quit'];

export function route(name: string, slots: Slots): Routed {
  if (!isIntentName(name)) return { name: 'AMAZON.FallbackIntent', slots: {} };
  const stray = strayWords(name, slots);
  if (stray !== null) return route('FlipIntent', { first: { text: stray, id: null } });
  if (!MOVES.includes(name) || hearSlots(slots).heard.kind === 'cells') return { name, slots };

  const unresolved = moveSlots(slots).filter(({ id, text }) => !parseCell(id ?? text));
  return commandIn(unresolved.map(({ text }) => text).join(' ')) ?? { name, slots };
}

/** Words that only a loose sample made look like a start: "play 3", or a cell in the theme slot. */
function strayWords(name: IntentName, slots: Slots): string | null {
  if (name !== 'LoneWordIntent' && name !== 'StartGameIntent') return null;
  const { request, unknown } = readGameRequest(slots);
  if (Object.keys(request).length > 0) return null;
  const isLoose = name === 'LoneWordIntent' || unknown.includes('mode') || unknown.includes('size');
  return isLoose ? unknown.map((slot) => slots[slot]?.text).join(' ') : null;
}

// Built on first use: most sessions never need it, and a cold start should not pay for it.
let match: Matcher | undefined;

function commandIn(said: string): Routed | null {
  if (said.length > LONGEST_PHRASE) return null;
  const text = said.replace(/^(alexa|please|ok|okay|um|uh)\W+|\W+please\W*$/gi, '');
  if (EXIT_WORDS.includes(text.toLowerCase())) return { name: 'AMAZON.StopIntent', slots: {} };
  match ??= createMatcher(buildLanguageModel());
  const found = match(text);
  const name = found?.intent.name ?? '';
  if (!found || !isIntentName(name) || MOVES.includes(name) || found.slots.some((slot) => !slot.listed)) return null;
  return {
    name,
    slots: Object.fromEntries(found.slots.map((slot) => [slot.name, { text: slot.text, id: slot.listed?.id ?? null }])),
  };
}
