import { expect, it } from 'vitest';
import { conversation } from '../support/conversation.ts';

it.each(['Alexa, stop', 'Amazon, stop', 'Computer, stop', 'computer stop', 'Echo, stop'])(
  'takes the wake word in "%s"',
  async (said) => {
    expect(await (await conversation()).say('start a game', said)).toTell('{greetings.gameSaved}');
  },
);

it.each(['echo four', 'Echo, four', 'echo, 4'])('takes "%s" for a cell', async (said) => {
  expect(await (await conversation()).say('start a hard game', said)).toMatch(/^E4, /);
});

it('launches with .open, and sends a wordless fallback with .fallback', async () => {
  const player = await conversation();
  expect(await player.say('.open')).toTell('{greetings.welcome}');
  await player.say('.fallback');
  expect(player.last.request.request.intent).toEqual({ name: 'AMAZON.FallbackIntent', confirmationStatus: 'NONE' });
});

it('changes account with .user, pausing the clock and keeping each subscription apart', async () => {
  const player = await conversation();
  await player.say('.subscribe', 'start a hard game with space', 'alpha one', '.user Other One');
  expect(await player.game()).toBeNull();
  expect(await player.say('what have I bought')).toTell('{shop.nothingOwned}');
  expect(player.last.request.context.System.user.userId).toBe('Other One');
  expect(await player.say('.wait 900', '.user someone', 'what have I bought')).toTell('{shop.owned}');
  expect(await player.game()).toMatchObject({ state: 'ACTIVE', firstFlipCoordinate: 'A1' });
});

it.each([
  ['de_at', 'de-AT', 'Willkommen'],
  ['es-AR', 'es-AR', 'bienvenida'],
  ['nl-NL', 'nl-NL', '{greetings.welcome}'],
])('sends ".locale %s" as %s, and hears it by the nearest model', async (typed, sent, greeting) => {
  const player = await conversation();
  expect(await player.say(`.locale ${typed}`, '.open')).toTell(greeting);
  await player.say('b1');
  expect(player.last.request.request).toMatchObject({ locale: sent, intent: { name: 'FlipIntent' } });
});

it('carries a voice until it is taken away', async () => {
  const player = await conversation();
  const personAfter = async (line) => (await player.say(line, 'status')) && player.last.request.context.System.person;
  expect([await personAfter('.voice Gran'), await personAfter('.voice')]).toEqual([{ personId: 'Gran' }, undefined]);
});

it.each([
  ['.user', '.user takes an id'],
  ['.locale klingon', '.locale takes one of en-US'],
  ['.intent', '.intent takes a name'],
  ['.intent FlipIntent {"first": 1}', '.intent takes a name'],
  ['.intent FlipIntent {first', '.intent takes a name'],
  ['.open now', '.open takes nothing more'],
  ['.wait -1', '.wait takes a number'],
  ['.constructor', 'There is no .constructor'],
])('turns down "%s", and sends nothing', async (line, note) => {
  const player = await conversation();
  await player.say(line);
  expect(player.last).toMatchObject({ request: null, note: expect.stringContaining(note) });
});

it('sends a given intent with its listed values resolved, and one that the model lacks', async () => {
  const player = await conversation();
  await player.say('start an easy game', '.intent FlipIntent {"first": "bravo three", "second": null}');
  const { first, second, third } = player.last.request.request.intent.slots;
  expect(first.resolutions.resolutionsPerAuthority[0].values[0].value.id).toBe('B3');
  expect([second.value, third.name]).toEqual([undefined, 'third']);
  await player.say('.intent NoSuchIntent {"words": "hint"}');
  expect(player.last.request.request.intent).toMatchObject({
    name: 'NoSuchIntent',
    slots: { words: { value: 'hint' } },
  });
});
