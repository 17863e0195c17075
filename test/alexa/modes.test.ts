import { expect, it } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { conversation } from '../support/conversation.ts';
import { isWordedAs } from '../support/sentences.ts';

it('in Melee Alexa tells her flips, her charge and the wipe', async () => {
  const player = await conversation({ service: { random: seededRandom(1) } });
  await player.say('start a hard game against you');
  const heard = await player.say('flip A1 and C1');
  for (const { coordinate, name } of (await player.game()).lastFlips)
    expect(heard).toContain(`${coordinate}, ${name}.`);
  expect(await player.say('status')).toSay('… {opponent.charge: 15} {opponent.knows} {prompts.yourMove}');

  await player.say('start an easy game against you');
  const miss = async () => {
    const { coordinateGrid, displayGrid } = await player.game();
    const open = coordinateGrid.flat().filter((_, at) => at % 2 === 0 && displayGrid.flat()[at] === '░░');
    return player.say(`flip ${open[0]} and ${open[1]}`);
  };
  expect([await miss(), await miss(), await miss()].map((reply) => isWordedAs(reply, '… {opponent.wiped} …'))).toEqual([
    false,
    false,
    true,
  ]);
});

it('a party always knows whose turn it is, and resumes', async () => {
  await (await conversation()).hears(`
    > start a three player game
      … {prompts.seatsCard: player one, 0}
    > flip A1 and B1
      … {flips.cheers: 2} {flips.pairsHeld: 1} {prompts.seatGoesOn: player one}
    > flip C1 and A2
      … {prompts.seatsTurn: player two}
    > stop
    > open flip match
      {greetings.welcomeBack} {status.playing: 3}
      {status.standings: player one, 1, player two, 0, player three, 0} {prompts.seatsCard: player two, 0}
    > hint
      {refusals.noHintsInMode} {party.commands: player two} {prompts.seatsCard: player two, 0}
    > give up
    > play again
      {starts.dealt: PARTY, 3} {prompts.seatsCard: player one, 0}
    > my stats
      … {account.parties: 1} …`);
});

it('triples take up to three cells in a breath', async () => {
  await (await conversation()).hears(`
    > play triples on medium
      … {starts.dealt: TRIPLES, MEDIUM, animals, 6, 4} …
    > alpha one
    > hint
      {hints.given: lion, A1, B1, C1} {hints.left: 1} {prompts.card: 1}
    > flip B1 and C1
      B1, lion. C1, lion. {flips.cheers: 3} {flips.toGo: 7, 3} {prompts.whichCard}
    > d1 e1 a2
      D1, tiger. E1, tiger. A2, elephant. {flips.misses} …`);
});
