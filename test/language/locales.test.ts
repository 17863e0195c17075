/** What every row of the list of locales needs around it. */
import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dialogFiles } from '../../infra/dialog-files.ts';
import { EACH_LANGUAGE } from '../../infra/models.ts';
import { readReplay } from '../../src/cli/replay.ts';
import { SKILL_ID } from '../../src/cli/simulator/device.ts';
import { invocationsIn } from '../../src/cli/simulator/invocation.ts';
import { recognizerFor } from '../../src/cli/simulator/recognition.ts';
import { zoneAt } from '../../src/engine/calendar.ts';
import { LOCALES, languageCodeOf, loadThemeNames, nearestLocale, usualTimeZone } from '../../src/language/locales.ts';
import { conversation } from '../support/conversation.ts';
import { NOON } from '../support/seat.ts';

const DIALOG_LANGUAGES = dialogFiles().map((file) => languageCodeOf(readReplay(file).locale));

it('every usual time zone exists', () => {
  expect(LOCALES.filter((locale) => zoneAt(usualTimeZone(locale), NOON) === null)).toEqual([]);
});

describe.each(EACH_LANGUAGE)('$tag', ({ tag, listing, device, examples, names }) => {
  const locale = nearestLocale(tag);
  const code = languageCodeOf(locale);

  it('has a privacy page, a dialog file, and card names that load alone', async () => {
    expect(existsSync(code === 'en' ? 'docs/privacy.md' : `docs/privacy.${code}.md`)).toBe(true);
    expect(DIALOG_LANGUAGES).toContain(code);
    expect((await loadThemeNames(code)).animals.name).toBe(names.themes.animals.name);
  });

  it('has example phrases in the store that open the skill or are samples word for word, and work', async () => {
    const { read, withoutWakeWord } = invocationsIn(device, examples.invocationName);
    const { isSample } = recognizerFor(locale, SKILL_ID, examples);
    const isKnown = ({ kind, words }) => kind === 'launch' || (kind === 'oneShot' && isSample(words));
    const phrases = [...listing.examplePhrases, ...listing.product.examplePhrases];
    expect(phrases.filter((phrase) => !isKnown(read(withoutWakeWord(phrase, isSample))))).toEqual([]);

    const player = await conversation({ locale });
    await player.say(...listing.examplePhrases);
    expect(player.logs.map(({ outcome }) => outcome)).toEqual(['answered', 'answered', 'answered']);
  });
});
