import { describe, expect, it } from 'vitest';
import { ratePercent } from '../../src/alexa/ssml.ts';
import { EXPERT_SETTINGS, hardGameByEar } from '../support/speaking-time.ts';
import { talk } from './talk.ts';

const flipped = (player) => player.seat.game.lastFlips.map(({ cell }) => cell);

describe('expert mode', () => {
  it('says the card and a cue, and the cell only where it was not named exactly', () =>
    talk('expert mode', 'start a game').hears(`
    > alpha one
      Lion. {prompts.expert.sameTurn}
    > C1
      Tiger. {prompts.expert.newTurn}
    > A1 and B1
      Lion. Lion. {flips.match} {prompts.expert.newTurn}
    > next
      D1, tiger. {prompts.expert.sameTurn}
    > see one
      C1, tiger. 2. {prompts.expert.newTurn}
    > normal replies
      …
    > A2
      A2, elephant. …`));

  it('still says whose turn it is', () => {
    expect(talk('expert mode', 'play with Emma and Sam', 'A1 and C1').heard).toSay('… {prompts.seatsTurn: Sam}');
  });

  it('gets through a hard game in 70 seconds of speech', () => {
    expect(hardGameByEar(1, EXPERT_SETTINGS).seconds).toBeLessThanOrEqual(70);
  });
});

it('five steps reach twice the rate, and a sixth stays there', () => {
  const player = talk();
  const rates = Array.from({ length: 6 }, () => ratePercent(player.say('speak faster').reply.style));
  expect(rates).toEqual([112, 124, 145, 170, 200, 200]);
});

describe('"next"', () => {
  it('turns cards that have not been shown, as far as the turn has room', () => {
    const player = talk('start a game', 'B1 and C1');
    expect(['next two', 'next', 'next two'].map((said) => flipped(player.say(said)))).toEqual([
      ['A1', 'D1'],
      ['A2'],
      ['B2'],
    ]);
  });

  it('is the next level between levels, with or without the offer', () => {
    for (const between of [[], ['my stats']])
      expect(
        talk('start the journey')
          .finish()
          .say(...between, 'next').seat.game,
      ).toMatchObject({ level: 2, ending: null });
  });

  it('is a card in mid-game, though another game is on offer', () => {
    const player = talk('start a game', 'B1', 'let me hear the cards first');
    expect([player.question.kind, flipped(player.say('next'))]).toEqual(['play', ['A1']]);
  });

  it('is the rest of a list while one is being read', () => {
    const player = talk('start a game', 'my achievements', 'next');
    expect([player.seat.game.hasFlips, player.question.kind]).toEqual([false, 'more']);
  });
});

it.each(['again', 'play it again', 'another', 'one more', 'can I go again'])(
  'in mid-game "%s" and a yes keep the game, and after it they deal another',
  (said) => {
    expect(talk('start a game', 'A1 and B1', said, 'yes').seat.game).toMatchObject({ groupsFound: 1, ending: null });
    expect(talk('start a game').finish().say(said).seat.game).toMatchObject({ groupsFound: 0, ending: null });
  },
);

it('"what did you just do" replays her run with its cells, but her miss only until a card is turned', () => {
  const player = talk('play the grandmaster');
  while (!player.seat.game.opponent.lastRun.length)
    player.say(`${player.seat.game.hidden[0]} and ${player.seat.game.hidden[2]}`);
  const { opponent, lastMiss, hidden } = player.seat.game;
  const cellsIn = () => player.say('what did you just do').heard.match(/[A-D]\d/g);
  const [run, miss] = [opponent.lastRun, lastMiss].map((cards) => cards.map(({ cell }) => cell));
  expect([miss.length, cellsIn()]).toEqual([2, [...run, ...miss]]);
  player.say(hidden[0]);
  expect(cellsIn()).toEqual(run);
});
