import { expect, it } from 'vitest';
import { spokenText } from '../../src/cli/spoken-text.ts';
import { after, conversation } from '../support/conversation.ts';

const gentle = () => after('turn on gentle mode', 'yes');

it('gentle play is slower, goes by numbers, and helps without a word of slips', async () => {
  const player = await conversation();
  await player.hears(`
    > turn on gentle mode
      … {settings.gentleOn} {offers.invitation: 3}
    > yes
      … {starts.howToNumberCards: 6} …
    > one
      One, lion. {prompts.card: 1}
    > three
      Three, tiger. {flips.firstMiss} …
    > two
      Two, lion. {flips.heardBefore} {prompts.card: 1}
    > nine
      {repair.noSuchNumber: 6} {prompts.card: 1}
    > bravo two
      Five, elephant. … {prompts.whichCard}
    > one
    > three
      Three, tiger. … {questions.confirm.hint}
    > yes
      You'll find … {prompts.whichCard}
    > one and two
      One, lion. Two, lion. {flips.cheers: 2} {flips.toGo: 2, 2} {prompts.whichCard}
    > what's left
      4 cards face down: three, four, five and six. {prompts.whichCard}`);
  expect(player.ssml()).toMatch(/^<speak><prosody rate="88%">/);
  expect(await player.finish()).toTell('{endings.cleared}');
  expect(player.transcript.filter(({ heard }) => /slip/.test(heard))).toEqual([]);
});

it('a silence brings the offer of a hint, which a yes takes', async () => {
  const player = await gentle();
  await player.say('one');
  expect(spokenText({ response: player.response().reprompt })).toSay('You have lion at one. {questions.confirm.hint}');
  expect(await player.say('yes')).toSay("You'll find lion at one and two. {prompts.card: 1}");
});

it('two quick wins bring an offer of the next board, and a long game of the one before', async () => {
  const player = await gentle();
  expect(await player.finish()).toSay('… {offers.heardFirst}');
  await player.say('no', 'yes');
  expect(await player.finish()).toSay('… {offers.bigger: 4}');
  await player.say('yes', ...Array(13).fill('one and three'));
  expect(await player.finish()).toSay('… {offers.smaller: 3}');
  expect(await player.say('yes')).toTell('{starts.dealt: PRACTICE, 3}');
});

it('gentle play is heard of once, by someone who finds the game hard', async () => {
  const player = await after('start a game', 'A1', 'this is too hard', 'stop', '.open', 'this is too hard');
  expect(player.transcript.filter(({ heard }) => /gentle/.test(heard))).toHaveLength(1);
});

it('turned on in the middle of a big game, it asks before dealing a small one', async () => {
  await (await after('start a hard game', 'A1')).hears(`
    > turn on gentle mode
      {settings.gentleOn} {questions.replace.smaller}
    > no
    > B1
      B1, lion. {flips.cheers: 2} …
    > turn off gentle mode
      {settings.gentleOff} …`);
});
