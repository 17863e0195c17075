import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { LOCALES } from '../../src/language/locales.ts';
import { testDatabase } from '../support/database.ts';
import { scratchFolder } from '../support/process.ts';
import { judge } from './judge.ts';
import { linesIn, projectLines, spread } from './lines.ts';

const as = (name, slots?) => ({ selectedIntent: { name, slots } });
const whole = (value) => as('CatchAllIntent', { catchAllWords: { value } });
const B3 = { status: { code: 'ER_SUCCESS_MATCH' }, values: [{ id: 'B3', name: 'B3' }] };

it.each([
  [
    'bravo three',
    'B3',
    as('FlipIntent', { first: { value: 'bravo 3', resolutions: { resolutionsPerAuthority: [B3] } } }),
    'understood',
  ],
  ['bravo three', 'B3', whole('D3'), 'harmful'],
  ['yes please', 'yes', as('AMAZON.YesIntent'), 'understood'],
  ['status please', 'status', as('AMAZON.FallbackIntent'), 'noWords'],
  ['zorp blick', 'status', whole('zorp blick'), 'notUnderstood'],
  ['status please', 'status', as('AMAZON.HelpIntent'), 'answeredWrongly'],
  ['zorp blick', null, {}, 'letPass'],
  ['go to bed', null, as('AMAZON.StopIntent'), 'harmful'],
  ['go to bed', null, { sessionEnded: true }, 'harmful'],
])('"%s", meaning %s and routed as %j, is judged %s', async (said, plain, routing, verdict) => {
  expect(await judge((await testDatabase()).connection, 'en-US', { said, plain }, routing)).toBe(verdict);
});

it.each(LOCALES)('%s has cells, phrases and talk to send', async (locale) => {
  const lines = await projectLines(locale);
  const kinds = lines.map(({ plain }) => (plain === null ? 'talk' : plain.startsWith('.intent') ? 'cell' : 'phrase'));
  expect(new Set(kinds)).toEqual(new Set(['cell', 'phrase', 'talk']));
  expect([spread(lines, 7).length, spread(lines, 9999).length]).toEqual([7, lines.length]);
});

it("takes an operator's lines as words and nothing else, once each, and refuses a file that has none or a long one", () => {
  const path = join(scratchFolder(), 'lines.txt');
  const read = (text) => {
    writeFileSync(path, text);
    return linesIn(path).map(({ said }) => said);
  };
  expect(read('\ufeffwhat’s left?\r\n\r\n"hint" & %x%\nwhat’s left\nहाँ')).toEqual(["what's left", 'hint x', 'हाँ']);
  expect(() => read(' \n?')).toThrow('has no words');
  expect(() => read(`hint\n${'a'.repeat(301)}`)).toThrow('line 2 has over 300 characters');
});
