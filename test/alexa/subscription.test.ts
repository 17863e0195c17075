import { describe, expect, it } from 'vitest';
import { PREMIUM_THEMES } from '../../src/engine/game/themes.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { conversation } from '../support/conversation.ts';

const PREMIUM = PREMIUM_THEMES.map(({ id }) => ENGLISH.names.themes[id].name);

it('a locked theme brings one upsell, and after the purchase its game starts', async () => {
  await (await conversation()).hears(`
    > start a hard game with dinosaurs
      … Dinosaurs is one of ${PREMIUM.length} extra themes in the Theme Pass subscription. Want to learn more? …
    > yes
      A hard game: Dinosaurs, …
    > what have I bought
      You have the Theme Pass, …
    > buy the subscription
      You have the Theme Pass, …`);
});

it('with a game in progress the clock waits, and the player is asked which', async () => {
  await (await conversation()).hears(`
    > start a hard game
    > alpha one
    > start a game with space
    > .wait 600
    > yes
      … That would end the game you've begun. Shall I?
    > yes
      I've ended your last game. An easy game: Space, …`);
});

it.each(['no', '.silence'])('after "%s" there is no offer until tomorrow, unless they ask to buy', async (answer) => {
  await (await conversation()).hears(`
    > play ocean
    > ${answer}
      Back to Flip Match. …
    > play space
      The Space theme isn't available; … It comes with the Theme Pass: to hear about that, ask what can I buy. …
    > stop
    > always use space
      The Space theme isn't available; …
    > subscribe
      [Simulated purchase dialog: …
    > no
    > .wait 86400
    > play space
      … The Space theme isn't available; …
    > stop
    > always use space
      Space is one of …
    > yes
      I'll deal Space from now on. …`);
});

it('it can be asked about, bought and cancelled', async () => {
  await (await conversation()).hears(`
    > what have I bought
      … You haven't bought anything. What next?
    > buy hints
      There's one thing to buy: the Theme Pass subscription, …
    > what can I buy
      There's one thing to buy: … Would you like to subscribe?
    > yes
    > yes
      ${PREMIUM.join(' … ')} are yours to play. …
    > always use ocean
    > cancel my subscription
    > yes
      Back to Flip Match. …
    > start a game
      The theme you chose isn't available now. An easy game: Animals, …`);
});

it('its offer stands while it is asked about, and no price is said', async () => {
  await (await conversation()).hears(`
    > what can I buy
    > tell me more
      The Theme Pass adds ${PREMIUM.join(' … ')}, … Would you like to subscribe?
    > how much does it cost
      You'll hear the Theme Pass's price at the next step, … Would you like to subscribe?
    > what is the theme pass
      … which adds … Would you like to subscribe?
    > yes
      [Simulated purchase dialog: …`);
});

describe.each(['en-AU', 'en-IN'])('in %s', (locale) => {
  it('nothing premium is ever mentioned', async () => {
    const player = await conversation({ locale });
    const lines = [
      'list themes',
      'more',
      'what can I buy',
      'subscribe',
      'refund',
      'always use space',
      'play dinosaurs',
      'my achievements',
    ];
    for (const line of [...lines, ...Array(8).fill('more')]) {
      expect(await player.say(line)).not.toMatch(
        new RegExp(['subscri', 'theme pass', 'premium', 'every theme', ...PREMIUM].join('|'), 'i'),
      );
    }
  });

  it('a subscriber is not told that they have bought nothing, since nothing was looked up', async () => {
    const player = await conversation({ locale });
    await player.say('.subscribe', 'status');
    for (const line of ['what have I bought', 'cancel my subscription'])
      expect(await player.say(line)).toSay('{shop.notLookedUp} …');
  });

  it('every theme is free if the stack says so', async () => {
    expect(await (await conversation({ locale, allThemesFree: true })).say('play dinosaurs')).toTell(
      '{starts.dealt: CLASSIC, EASY, dinosaurs}',
    );
  });
});
