import type { Style } from '../conversation/converse.ts';
import type { Speech } from '../language/speech.ts';
import type { Voiced } from './ssml.ts';
import { ratePercent, voiced } from './ssml.ts';

// Both are estimates. Neither has been measured on a device.
const WORDS_A_MINUTE = 160;
const ANSWER_AND_RECOGNITION_MS = 3000;

/** How much of the gap after a reply is spent hearing it and being heard, and so is not the player's own time. */
export function allowanceFor(speech: Speech, style: Style): number {
  const parts = voiced(speech, style);
  const words =
    parts
      .map((part) => wordsIn(part, style))
      .join('')
      .match(/\S*\w\S*/g) ?? [];
  const wordMs = 60_000 / ((WORDS_A_MINUTE * ratePercent(style)) / 100);
  return Math.round(
    parts.reduce((sum: number, part) => sum + wordlessMs(part), words.length * wordMs + ANSWER_AND_RECOGNITION_MS),
  );
}

function wordsIn(part: Voiced, { numbered }: Style): string {
  if (typeof part === 'string') return part;
  if ('cell' in part) return numbered ? part.cell : [...part.cell].join(' ');
  return 'column' in part ? part.column : '';
}

function wordlessMs(part: Voiced): number {
  if (typeof part === 'string') return 0;
  return 'seconds' in part ? 1000 * part.seconds : 'pauseMs' in part ? part.pauseMs : 0;
}
