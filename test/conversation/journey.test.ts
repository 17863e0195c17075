import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../src/engine/game/levels.ts';
import { DAY } from '../support/seat.ts';
import { talk } from './talk.ts';

describe('practice', () => {
  it('has no clock, no score and all the hints that are wanted, and keeps the fewest turns', () =>
    talk().hears(`
      > play with six pairs
        … {starts.dealt: PRACTICE, animals, 4, 3, 6} … {starts.rules.PRACTICE} …
      > A1 and C1
      > how many hints do I have
        {hints.unlimited} …
      > .finish
        … {endings.cleared: 2} …
      > play again
      > .finish
        … {endings.effort: 6, 0} {endings.fewestTurns} …
      > make it harder
        {starts.dealt: PRACTICE, 8} …
      > four by two
        … {starts.dealt: PRACTICE, 4} …
      > card five
        A2, elephant. …`));

  it.each([
    ['play with eleven pairs', '5, 4'],
    ['three by three', '4, 2'],
    ['play with 100 pairs', '8, 8'],
  ])('"%s" gets an offer of %s', (said, nearest) =>
    talk().hears(`
      > ${said}
        … {offers.nearest: ${nearest}}
      > yes
        … {starts.dealt: PRACTICE, ${nearest}} …`),
  );
});

it.each([
  ['level five', '{refusals.levelLocked: 5, 1}'],
  ['level thirty', '{refusals.noSuchLevel: 20}'],
  ['play with eleven pairs', '{offers.nearest: 5, 4}'],
  ['card nine', '{repair.noSuchNumber: 8}'],
  ['play triples with partners', '{refusals.themeNeedsPairs}'],
])('"%s" is told what is possible, and changes nothing', (said, heard) => {
  const player = talk('play with four pairs', 'A1');
  const before = player.seat.player;
  expect([player.say(said).heard, player.seat.player]).toEqual([expect.toTell(heard), before]);
});

describe('a level', () => {
  it('ends on its stars, what would have earned more, and the next', () =>
    talk().hears(`
      > start the journey
        … {starts.dealt: JOURNEY, animals, 3, 2, 1} … {starts.rules.JOURNEY} …
      > .finish
        … {endings.levelCleared: 1, 3} … {offers.nextLevel: 2}
      > yes
      > hint
      > .finish
        … {endings.levelCleared: 2, 2} … {endings.forThreeStars} {offers.nextLevel: 3}
      > level one
      > A1 and C1
      > A1 and C1
      > A1 and C1
      > .finish
        … {endings.levelCleared: 1, 1} … {endings.forTwoStars: 1} …
      > how is my journey going
        {account.journey: 2, 20, 5} {offers.invitation: 3}
      > next level
        {starts.dealt: JOURNEY, sounds, 4, 2, 3} {starts.themeRules.sounds} …`));

  it('of triples says so, and the last ends the journey', () => {
    const player = talk('start the journey');
    const heard = LEVELS.map(({ id }) => [
      player.heard,
      player.finish().heard,
      id < LEVELS.length && player.say('yes'),
    ]);
    expect(heard[7][0]).toTell('{starts.rules.TRIPLES}');
    expect(heard.at(-1)[1]).toTell('{endings.journeyCleared}');
    expect(heard.at(-1)[1]).not.toTell('{offers.nextLevel}');
  });
});

it('a player hears of the journey once, and may take it up or go on as before', () => {
  const player = talk('start a game');
  const endings = Array.from({ length: 6 }, () => {
    const { heard } = player.say('A1 C1', 'A1 C1').finish();
    player.seat.wait(DAY);
    player.say('start an easy game');
    return /journey/.test(heard);
  });
  expect(endings).toEqual([false, true, false, false, false, false]);

  const offered = () => talk('start a game').finish().say('yes', 'A1 C1', 'A1 C1').finish();
  expect(offered().say('yes').heard).toSay('{starts.dealt: JOURNEY, 1} …');
  expect(offered().say('no').heard).toSay('{greetings.okay} {offers.again}');
});
