import { describe, expect, it } from 'vitest';
import { allowanceFor } from '../../src/alexa/allowance.ts';
import { toSsml } from '../../src/alexa/ssml.ts';
import { themeById } from '../../src/engine/game/themes.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { after, conversation } from '../support/conversation.ts';

const STYLE = { nato: false, sounds: true, speed: 0, numbered: null };
const { cards } = themeById('sounds');
const clips = (count) => cards.slice(0, count).map(({ id }) => ({ clip: id, name: `name${id} ` }));
const audioIn = (ssml) => ssml.match(/(?<=soundlibrary\/)[^"]+/g) ?? [];

it('a sound card plays its clip, and is named on a match, in a hint and when asked', async () => {
  const player = await after('start an easy game with sounds');
  expect([await player.say('A1'), audioIn(player.ssml())]).toEqual([
    expect.not.stringContaining('dog'),
    [cards[0].clip.path],
  ]);
  await player.hears(`
    > what was that
      {bearings.was: A1, dog, 0} {prompts.card: 1}
    > B1
      … {flips.cheers: 2} {flips.matchedCards: dog} …
    > C1
    > hint
      {hints.given: cat, C1, D1} …
    > sounds off
    > D1
      D1, cat. {flips.match} {flips.streak: 2} …`);
  expect(audioIn(player.ssml())).toEqual([]);
});

it('partners are two things, and a match says both', async () => {
  await (await conversation()).hears(`
    > start an easy game with partners
      … {starts.themeRules.partners} …
    > A1
    > hint
      {hints.given: lock, key, A1, B1} …
    > B1
      B1, … {flips.cheers: 2} {flips.matchedCards: lock, key} …`);
});

it.each([
  [4, 5, 0],
  [5, 5, 0],
  [6, 1, 6],
])('%i sound cards and an effect make %i clips and %i names', (count, played, named) => {
  const ssml = toSsml([...clips(count), { sound: 'match' }], STYLE, ENGLISH);
  expect([audioIn(ssml).length, ssml.split('name').length - 1]).toEqual([played, named]);
});

describe("the clock's allowance", () => {
  const EIGHT_WORDS = ['One two three four five six seven eight.'];

  it.each([
    ['words at 160 a minute', EIGHT_WORDS, {}, 3000],
    ['slower words', EIGHT_WORDS, { speed: -2 }, 3000 / 0.76],
    ['faster words', EIGHT_WORDS, { speed: 2 }, 3000 / 1.24],
    ['a pause', [{ pauseMs: 500 }], {}, 500],
    ["each clip's own length", clips(2), { speed: -2 }, 1250 + 1030],
    ['names in place of clips', clips(2), { sounds: false }, 750],
    ['a cell as two words', [{ cell: 'B2' }], {}, 750],
    ['a numbered card as one', [{ cell: 'B2' }], { numbered: { columns: 3, rows: 2 } }, 375],
  ])('is three seconds and %s', (_, speech, style, ms) => {
    expect(allowanceFor(speech, { ...STYLE, ...style }, ENGLISH.says.script)).toBe(3000 + Math.round(ms));
  });

  it('follows the speed in a game', async () => {
    const secondsAfter = async (...settings) =>
      (await (await after(...settings, 'start a hard game', 'help', '.wait 60', 'A1')).game()).timeElapsedSeconds;
    expect((await secondsAfter('hello')) - (await secondsAfter('speak slower', 'speak slower'))).toBeGreaterThan(2);
  });
});
