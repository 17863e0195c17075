import { expect, it } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { conversation } from '../support/conversation.ts';

it('in Melee Alexa tells her flips, her charge and the wipe', async () => {
  const player = await conversation({ service: { random: seededRandom(1) } });
  await player.say('start a hard game against you');
  const heard = await player.say('flip A1 and C1');
  for (const { coordinate, name } of (await player.game()).lastFlips)
    expect(heard).toContain(`${coordinate}, ${name}.`);
  expect(await player.say('status')).toMatch(
    /15 more misses of yours will wipe my memory\. I know \d cards\. Your move\?$/,
  );

  await player.say('start an easy game against you');
  const miss = async () => {
    const { coordinateGrid, displayGrid } = await player.game();
    const open = coordinateGrid.flat().filter((_, at) => at % 2 === 0 && displayGrid.flat()[at] === '░░');
    return player.say(`flip ${open[0]} and ${open[1]}`);
  };
  expect([await miss(), await miss(), await miss()].map((reply) => reply.includes("You've wiped my memory"))).toEqual([
    false,
    false,
    true,
  ]);
});

it('a party always knows whose turn it is, and resumes', async () => {
  await (await conversation()).hears(`
    > start a three player game
      … Player one, first card?
    > flip A1 and B1
      … A match! That's 1 pair. Go again, player one?
    > flip C1 and A2
      … Your turn, player two?
    > stop
    > open flip match
      Welcome back. You're playing a three player game: … player one has 1, player two has none and player three has none. Player two, first card?
    > hint
      There are no hints in this kind of game. Player two, first card?
    > give up
    > play again
      A three player game: … Player one, first card?
    > my stats
      … You've played 1 party game. …`);
});

it('triples take up to three cells in a breath', async () => {
  await (await conversation()).hears(`
    > play triples on medium
      … A medium game of triples: Animals, six by four. …
    > alpha one
    > hint
      You'll find lion at A1, B1 and C1. 1 hint left. Second card?
    > flip B1 and C1
      B1, lion. C1, lion. A match! 7 triples to go. Which card?
    > d1 e1 a2
      D1, tiger. E1, tiger. A2, elephant. No …`);
});
