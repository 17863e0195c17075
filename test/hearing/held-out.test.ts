import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { traitsOf } from '../../src/hearing/meaning.ts';
import { loadLanguage } from '../../src/language/locales.ts';
import { ASKED, costs, HELD_OUT, heldOut, listenerFor, MID_GAME } from './listener.ts';

const LEAST_UNDERSTOOD = 0.75;
const MOST_ANSWERED = 0.08;

const SAME = { okay: 'yes', letsPlay: 'yes', whatWasThat: 'repeat' };

/** A guess or a wish is asked about at most, so it counts as understood. */
const gistOf = ({ kind, isGuess: _guess, firmness: _firmness, lead: _lead, opening: _opening, ...rest }) => ({
  kind: SAME[kind] ?? kind,
  ...rest,
});

const isAboutDealing = ({ kind }) => traitsOf(kind).subject === 'start' && traitsOf(kind).stake === 'game';

/** Answers are heard at a question, wishes for a game between games, and all else with a game begun. */
function situationOf({ isAsked }, wanted) {
  if (isAsked || (wanted && traitsOf(wanted.kind).role === 'answer')) return ASKED;
  return wanted && isAboutDealing(wanted) ? { board: 'none' } : MID_GAME;
}

describe.each(readdirSync(HELD_OUT))('held-out phrases of %s', async (file) => {
  const hear = listenerFor(await loadLanguage(file.slice(0, 2)));
  const rows = heldOut(file).map((row) => {
    const wanted = row.plain === 'NOTHING' ? null : hear(row.plain);
    const situation = situationOf(row, wanted);
    const heard = hear(row.said, situation);
    // Between games, a deal loses nothing.
    const isCostly = costs(heard) && (situation === MID_GAME || !isAboutDealing(heard));
    return {
      ...row,
      wanted,
      heard,
      isCostly,
      isRight: wanted !== null && isDeepStrictEqual(gistOf(heard), gistOf(wanted)),
    };
  });
  const meant = rows.filter(({ wanted }) => wanted);
  const talk = rows.filter(({ wanted }) => !wanted);

  it('have plain forms that are sure', () => {
    const unsure = meant.filter(({ wanted }) => wanted.isGuess || wanted.kind === 'unknown');
    expect([...new Set(unsure.map(({ plain }) => plain))]).toEqual([]);
  });

  it('never cost anything on a wrong reading', () => {
    expect(rows.filter(({ isRight, isCostly }) => !isRight && isCostly).map(({ said }) => said)).toEqual([]);
  });

  it('never offer to end the game, if they are everyday talk', () => {
    const offers = talk.filter(({ isAsked, heard }) => !isAsked && (isAboutDealing(heard) || heard.kind === 'giveUp'));
    expect(offers.map(({ said }) => said)).toEqual([]);
  });

  it('are mostly understood, and everyday talk is seldom answered', async ({ annotate }) => {
    const understood = meant.filter(({ isRight }) => isRight).length;
    const wrong = meant.filter(({ isRight, heard }) => !isRight && heard.kind !== 'unknown').length;
    const answered = talk.filter(({ heard }) => heard.kind !== 'unknown').length;
    await annotate(
      `${understood} of ${meant.length} understood, ${wrong} wrongly; ${answered} of ${talk.length} answered`,
    );
    expect(understood / meant.length).toBeGreaterThanOrEqual(LEAST_UNDERSTOOD);
    expect(answered / talk.length).toBeLessThanOrEqual(MOST_ANSWERED);
  });
});
