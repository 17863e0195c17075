import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { buildLanguageModel } from '../../src/alexa/interaction-model.ts';
import { createMatcher } from '../../src/cli/simulator/matcher.ts';
import { LOCALES, loadLanguage } from '../../src/language/locales.ts';
import { costs, HELD_OUT, heldOut, listenerFor } from './listener.ts';

const LEAST_UNDERSTOOD = 0.85;

const SAME = { okay: 'yes', letsPlay: 'yes', whatWasThat: 'repeat' };

/** A guess or a wish is asked about at most, so it counts as understood. */
const gistOf = ({ kind, isGuess: _guess, firmness: _firmness, lead: _lead, opening: _opening, ...rest }) => ({
  kind: SAME[kind] ?? kind,
  ...rest,
});

describe.each(readdirSync(HELD_OUT))('held-out phrases of %s', async (file) => {
  const language = await loadLanguage(LOCALES.find((locale) => locale.startsWith(file.slice(0, 2))));
  const hear = listenerFor(language);
  const rows = heldOut(file).map((row) => {
    const wanted = row.plain === 'NOTHING' ? null : hear(row.plain);
    const heard = hear(row.said, row.isAsked || ['yes', 'no'].includes(wanted?.kind) ? 'yesOrNo' : null);
    return { ...row, heard, isRight: wanted !== null && isDeepStrictEqual(gistOf(heard), gistOf(wanted)) };
  });

  it('are none of them samples of the model', () => {
    const match = createMatcher(buildLanguageModel(language), language.examples.builtIn);
    expect(rows.filter(({ said }) => match(said)).map(({ said }) => said)).toEqual([]);
  });

  it('never cost anything on a wrong reading', () => {
    expect(rows.filter(({ isRight, heard }) => !isRight && costs(heard))).toEqual([]);
  });

  it('are mostly understood', async ({ annotate }) => {
    const meant = rows.filter(({ plain }) => plain !== 'NOTHING');
    const understood = meant.filter(({ isRight }) => isRight);
    await annotate(`${understood.length} of ${meant.length} understood`);
    expect(understood.length / meant.length).toBeGreaterThanOrEqual(LEAST_UNDERSTOOD);
  });
});
