import { check } from 'ssml-check-core';
import { expect } from 'vitest';
import { spokenText } from '../../src/cli/spoken-text.ts';

/** A value that leaked into a sentence, stray punctuation, or a wrong plural. */
export const SLIPSHOD =
  /\b(undefined|NaN|null|false)\b|\[object| [.,]|\.\.|\b1 (pair|turn|hint|card|slip|point|game)s\b/;

/** Ends as a question does, in any script. */
export const QUESTION = /[?？]$/;

const checked = new Set<string>();

/** What must hold for every response of the skill's, whatever it says. */
export async function expectValidResponse(envelope, locale = 'en-US') {
  const { outputSpeech, reprompt, shouldEndSession, directives = [], card } = envelope.response;
  const json = JSON.stringify(envelope);
  expect(json, 'a grid or an emoji').not.toMatch(/[\u2500-\u259f]|\p{Extended_Pictographic}/u);
  expect(json.length).toBeLessThan(24_000);
  expect(card?.type ?? 'Simple').toBe('Simple');
  for (const directive of directives) expect(directive.type).toBe('Connections.SendRequest');

  for (const speech of [outputSpeech, reprompt?.outputSpeech].filter(Boolean)) {
    const key = `${locale} ${shouldEndSession} ${speech.ssml}`;
    if (checked.has(key)) continue;
    expect(await check(speech.ssml, { platform: 'amazon', locale }), speech.ssml).toBeUndefined();
    expect(speech.ssml.length).toBeLessThan(8000);
    expect(speech.ssml.split('<audio').length - 1).toBeLessThanOrEqual(5);
    const text = spokenText({ response: { outputSpeech: speech } }, '♪');
    expect(text).not.toMatch(SLIPSHOD);
    if (shouldEndSession === false) expect(text, 'an open microphone needs a cue').toMatch(QUESTION);
    checked.add(key);
  }
  if (shouldEndSession === false) expect([outputSpeech, reprompt]).not.toContain(undefined);
}
