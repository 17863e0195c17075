import { describe, expect, it } from 'vitest';
import { conversation } from '../support/conversation.ts';

it('a locked theme brings one upsell, and after the purchase its game starts', async () => {
  await (await conversation()).hears(`
    > start a hard game with dinosaurs
      … Dinosaurs is one of 4 extra themes in the Theme Pass subscription. Want to learn more? …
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
      You still have a game going. Shall I end it and start the new one?
    > yes
      I've ended your last game. An easy game: Space, …`);
});

it.each(['no', '.silence'])('after "%s" there is no offer until tomorrow, unless they ask to buy', async (answer) => {
  await (await conversation()).hears(`
    > play ocean
    > ${answer}
      Back to Flip Match. …
    > play space
      The Space theme isn't available; …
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
      Mythical Creatures, Space, Ocean and Dinosaurs are yours to play. …
    > always use ocean
    > cancel my subscription
    > yes
      Back to Flip Match. …
    > start a game
      The theme you chose isn't available now. An easy game: Animals, …`);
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
      expect(await player.say(line)).not.toMatch(/subscri|theme pass|premium|space|dinosaur|every theme/i);
    }
  });

  it('every theme is free if the stack says so', async () => {
    expect(await (await conversation({ locale, allThemesFree: true })).say('play dinosaurs')).toContain(
      'An easy game: Dinosaurs',
    );
  });
});
