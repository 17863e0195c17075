/** Reads whatever words arrive, in four steps. */

import { candidatesIn } from './candidates.ts';
import type { Ear } from './ear.ts';
import type { Meaning } from './meaning.ts';
import { UNKNOWN } from './meaning.ts';
import { decided } from './policy.ts';
import { ranked } from './ranking.ts';
import type { Situation } from './situation.ts';
import { utteranceOf } from './utterance.ts';

/** `mostConfidence` is for words that may not be all that was said. */
export function readWords(text: string, ear: Ear, situation: Situation = {}, mostConfidence = 1): Meaning {
  const utterance = utteranceOf(text, ear);
  const candidates = candidatesIn(utterance, ear, situation);
  const [best] = ranked(candidates, utterance, ear, situation);
  return best ? decided(best.meaning, Math.min(best.confidence, mostConfidence), situation) : UNKNOWN;
}
