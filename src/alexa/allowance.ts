import type { Style } from '../conversation/converse.ts';
import type { Script } from '../language/script.ts';
import type { Speech } from '../language/speech.ts';
import type { Voiced } from './ssml.ts';
import { ratePercent, voiced } from './ssml.ts';

// Both are estimates. Neither has been measured on a device.
const WORDS_A_MINUTE = 160;
const ANSWER_AND_RECOGNITION_MS = 3000;

/** How much of the gap after a reply is spent hearing it and being heard, and so is not the player's own time. */
export const allowanceFor = (speech: Speech, style: Style, script: Script): number =>
  Math.round(spokenMs(speech, style, script)) + ANSWER_AND_RECOGNITION_MS;

/** How long a reply takes to say, with its pauses and sounds. */
export function spokenMs(speech: Speech, style: Style, script: Script): number {
  const parts = voiced(speech, style, script);
  const words = script.lengthInWords(parts.map((part) => textOf(part, style, script)).join(''));
  const wordMs = 60_000 / ((WORDS_A_MINUTE * ratePercent(style)) / 100);
  return parts.reduce((sum: number, part) => sum + wordlessMs(part), words * wordMs);
}

function textOf(part: Voiced, { numbered }: Style, { marks }: Script): string {
  if (typeof part === 'string') return part;
  if ('cell' in part) return numbered ? part.cell : [...part.cell].join(marks.apart);
  return 'column' in part ? part.column : 'name' in part ? part.name : '';
}

function wordlessMs(part: Voiced): number {
  if (typeof part === 'string') return 0;
  return 'seconds' in part ? 1000 * part.seconds : 'pauseMs' in part ? part.pauseMs : 0;
}
