import { expect, it } from 'vitest';
import { LOCALES, loadLanguage, nearestLocale } from '../../src/language/locales.ts';
import { cardName } from '../../src/language/names.ts';
import { statement, toText } from '../../src/language/speech.ts';
import { everyNth } from '../support/depth.ts';
import { api } from './client.ts';

it('chooses the best language that it has, by weight, and else English', async () => {
  const { call } = await api();
  const cases = [
    ['', 'en-US'],
    ['*', 'en-US'],
    ['tlh, __proto__;q=x, ;;', 'en-US'],
    ['EN_gb', 'en-GB'],
    ['en-NZ', 'en-AU'],
    ['en-Latn-IN', 'en-IN'],
    ['tlh, en-GB;q=0.5, en-CA;q=0.8', 'en-CA'],
    ['en-GB;q=0', 'en-US'],
  ];
  for (const [asked, given] of cases) {
    const { headers } = await call('GET /status', undefined, { 'accept-language': asked });
    expect([asked, headers['content-language'], headers.vary]).toEqual([asked, given, 'Accept-Language']);
  }
});

it.each(LOCALES)('gives a region that it lacks the language of %s', (locale) => {
  const language = locale.slice(0, 2);
  for (const tag of [language, `${language.toUpperCase()}-AQ`]) expect(nearestLocale(tag)?.slice(0, 2)).toBe(language);
});

it.each(everyNth(3, LOCALES))('words messages and failures in %s, and keeps the fields English', async (locale) => {
  const { says, names } = await loadLanguage(locale);
  const { call, flip } = await api();
  const asked = { 'accept-language': locale };
  for (const theme of ['food', names.themes.food.name])
    expect((await call('POST /start', { theme }, asked)).body).toMatchObject({
      theme: 'Food',
      message: expect.stringContaining(names.themes.food.name),
    });
  expect((await flip('A1', asked)).body).toMatchObject({
    message: toText(statement('A1', cardName(names, 'food', 1)), says.script),
    game: { lastFlips: [{ name: 'pizza' }] },
  });

  const failures = [
    [await flip('A1', asked), says.refusals.alreadyFaceUp('A1')],
    [await flip('Z9', asked), says.api.notOneOf('coordinate', 'A1–H8')],
    [await call('POST /start', { level: 'x' }, asked), says.api.malformed.notAWholeNumber('level')],
    [await call('GET /club', undefined, asked), says.api.club.none],
    [await call('GET /nowhere', undefined, asked), says.api.noRoute('/api/memorysnap/openapi.json')],
    [await flip('A1', { ...asked, 'x-player': '' }), says.api.noPlayer],
  ];
  for (const [{ body }, words] of failures) expect(body.message).toBe(toText(words, says.script));
});

it('gives a screen no spoken tips, and does not tell it what to say', async () => {
  const { call, flip, win, clock } = await api();
  expect((await win()).message).toTell('{endings.effort: 8, 0}');
  expect((await call('POST /start', { level: 1, theme: 'food' })).body.message).not.toMatch(/\bsay\b/i);
  const [first, ...rest] = (await call('POST /start', { mode: 'daily' })).body.coordinateGrid.flat();
  let last = await flip(first);
  clock.now += 3_600_000;
  for (const cell of rest) last = await flip(cell);
  expect(last.body.message).toContain('The clock ran on');
  expect(last.body.message).not.toMatch(/\bsay\b| {2}|[<♪]/i);
});
