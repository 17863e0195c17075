/** What a line is to the device, before any skill hears it. */

import { expand } from '../../hearing/patterns.ts';
import type { DeviceWords } from '../../language/device-words.ts';
import { keyOf, keyOfWords, wordsIn } from './spoken-words.ts';

export type Invocation =
  { readonly kind: 'launch' | 'exit' } | { readonly kind: 'oneShot' | 'speech'; readonly words: string };

export interface Invocations {
  /** `isSample` keeps a wake word that begins something the model lists: "Echo, four" is a cell. */
  withoutWakeWord(line: string, isSample: (words: string) => boolean): string;
  read(line: string): Invocation;
  isAgreement(line: string): boolean;
}

const GAP = /^[\s,.!。、！]+/;

export function invocationsIn(device: DeviceWords, name: string): Invocations {
  const phrases = (patterns: readonly string[]): string[] =>
    patterns.flatMap(expand).map((phrase) => phrase.replace('{name}', name));
  const keys = (patterns: readonly string[]): Set<string> => new Set(phrases(patterns).map(keyOf));
  const launches = keys(device.launches);
  const exits = keys(device.exits);
  const agreements = keys(device.agreements);
  const wakeWords = phrases(device.wakeWords);
  const oneShots = phrases(device.oneShots)
    .map((phrase) => {
      const [before = [], after = []] = phrase.split('{request}').map(wordsIn);
      return { before, after };
    })
    .sort((one, other) => other.before.length + other.after.length - one.before.length - one.after.length);

  return {
    withoutWakeWord(line, isSample) {
      const words = wordsIn(line);
      const wakeWord = wakeWords.find(
        (one) => line.toLowerCase().startsWith(one) && `${keyOfWords(words)} `.startsWith(`${keyOf(one)} `),
      );
      if (!wakeWord) return line;
      const next = words[wordsIn(wakeWord).length];
      return next && isSample(line.slice(0, next.to)) ? line : line.slice(wakeWord.length).replace(GAP, '');
    },
    read(line) {
      const words = wordsIn(line);
      const key = keyOfWords(words);
      if (exits.has(key)) return { kind: 'exit' };
      if (launches.has(key)) return { kind: 'launch' };
      const frame = oneShots.find(
        ({ before, after }) =>
          words.length > before.length + after.length &&
          before.every(({ word }, at) => word === words[at]?.word) &&
          after.every(({ word }, at) => word === words.at(at - after.length)?.word),
      );
      if (!frame) return { kind: 'speech', words: line };
      const request = line.slice(words[frame.before.length]?.from, words[words.length - frame.after.length]?.from);
      return { kind: 'oneShot', words: request.trim() };
    },
    isAgreement: (line) => agreements.has(keyOf(line)),
  };
}
