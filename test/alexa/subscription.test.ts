import { describe, expect, it } from 'vitest';
import { PREMIUM_THEMES } from '../../src/engine/game/themes.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { conversation } from '../support/conversation.ts';

const PREMIUM = PREMIUM_THEMES.map(({ id }) => ENGLISH.names.themes[id].name);

it('a locked theme brings one upsell, and after the purchase its game starts', async () => {
  await (await conversation()).hears(`
    > start a hard game with dinosaurs
      … {shop.upsell: Dinosaurs} …
    > yes
      {starts.dealt: CLASSIC, HARD, dinosaurs} …
    > what have I bought
      {shop.owned} …
    > buy the subscription
      {shop.owned} …`);
});

it('with a game in progress the clock waits, and the player is asked which', async () => {
  await (await conversation()).hears(`
    > start a hard game
    > alpha one
    > start a game with space
    > .wait 600
    > yes
      … {questions.replace.bought}
    > yes
      {endings.abandoned.replaced} {starts.dealt: CLASSIC, EASY, space} …`);
});

it.each(['no', '.silence'])('after "%s" there is no offer until tomorrow, unless they ask to buy', async (answer) => {
  await (await conversation()).hears(`
    > play ocean
    > ${answer}
      {shop.back} …
    > play space
      {refusals.themeLocked: Space} {shop.needsSubscription} …
    > stop
    > always use space
      {refusals.themeLocked: Space} …
    > subscribe
      [Simulated purchase dialog: …
    > no
    > .wait 86400
    > play space
      … {refusals.themeLocked: Space} …
    > stop
    > always use space
      {shop.upsell: Space} …
    > yes
      {settings.themePreferred: Space} …`);
});

it('it can be asked about, bought and cancelled', async () => {
  await (await conversation()).hears(`
    > what have I bought
      … {shop.nothingOwned} {prompts.whatNext}
    > buy hints
      {shop.onSale} …
    > what can I buy
      {shop.onSale} {questions.subscribe}
    > yes
    > yes
      ${PREMIUM.join(' … ')} are yours to play. …
    > always use ocean
    > cancel my subscription
    > yes
      {shop.back} …
    > start a game
      {starts.notes.themeLapsed} {starts.dealt: CLASSIC, EASY, animals} …`);
});

it('its offer stands while it is asked about, and no price is said', async () => {
  await (await conversation()).hears(`
    > what can I buy
    > tell me more
      {shop.details} {questions.subscribe}
    > how much does it cost
      {shop.price} {questions.subscribe}
    > what is the theme pass
      … {shop.onSale} {questions.subscribe}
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
