import { describe, expect, it } from 'vitest';
import { after, conversation } from '../support/conversation.ts';

describe('a running clock', () => {
  it.each(['stop', 'cancel', 'pause', 'exit', 'go home'])(
    'is paused by "%s", and the game resumes mid-turn',
    async (leave) => {
      const player = await conversation();
      await player.say('start a hard game', 'alpha one', leave);
      expect(player.response().shouldEndSession).not.toBe(false);
      expect(await player.say('.wait 600', 'open flip match')).toSay(
        '{greetings.welcomeBack} {status.playing: HARD, animals, 8, 8} {status.noneYet: 0, 2} {clock.left: 300} {status.cardsUp: A1, lion} {prompts.card: 1}',
      );
    },
  );

  it('allows for the length of the reply and three seconds more', async () => {
    const player = await conversation();
    expect(await player.say('start a hard game', 'alpha one')).toSay('A1, lion. {prompts.card: 1}');
    await player.say('.wait 20', 'status');
    // Five words at 160 a minute are 1.875 s.
    expect((await player.game()).timeElapsedSeconds).toBe(15);
  });

  it('warns, and runs out on someone who walks away', async () => {
    await (await conversation()).hears(`
      > start a medium game
      > alpha one
      > .wait 200
      > bravo one
        B1, lion. … {clock.warning: 45} {clock.mayStop} {prompts.whichCard}
      > .silence
      > .wait 600
      > charlie one
        {endings.abandoned.timeUp} {endings.found: 1, 18, 2} {offers.again}`);
  });

  it('tells a returning player the time once', async () => {
    const player = await conversation();
    const heard = await player.say(
      'start a medium game',
      'A1',
      '.wait 100',
      '.silence',
      '.wait 100',
      'open flip match',
    );
    expect(heard.match(/\d+ seconds left/g)).toHaveLength(1);
  });

  it('tells of time that ran out as the session ended', async () => {
    const player = await conversation();
    expect(await player.say('start a hard game', '.wait 600', '.silence', 'open flip match')).toTell(
      '{endings.abandoned.timeUp}',
    );
  });
});

describe('"hold on"', () => {
  it('pauses the clock if the session then ends in silence', async () => {
    await (await after('start a hard game', 'alpha one')).hears(`
      > hold on
        … {greetings.takeYourTime} {prompts.card: 1}
      > .silence
      > .wait 3600
      > open flip match
        … {status.cardsUp: A1, lion} {prompts.card: 1}`);
  });

  it('does so too after talk that was not meant for the game', async () => {
    const player = await after(
      'start a hard game',
      'A1',
      'hold on',
      'zorp blick',
      '.fallback',
      '.silence',
      '.wait 3600',
    );
    expect(await player.say('open flip match')).toTell('{status.cardsUp: A1, lion}');
  });

  it('does not, once the player has gone on', async () => {
    const player = await after('start a hard game', 'hold on', 'alpha one', '.silence', '.wait 3600');
    expect(await player.say('open flip match')).toTell('{endings.abandoned.timeUp}');
  });
});

describe('thinking time counts', () => {
  /** The seconds on the clock after a minute's thought before each line. */
  async function secondsFor(...lines) {
    const player = await after('start a medium game', 'alpha one', ...lines.flatMap((line) => ['.wait 60', line]));
    return (await player.game()).timeElapsedSeconds;
  }

  it('before half a cell, as before a whole one', async () => {
    expect(await secondsFor('bravo')).toBe(await secondsFor('bravo one'));
  });

  it('before speech that was not understood, but for five seconds', async () => {
    expect(await secondsFor('purple')).toBe((await secondsFor('bravo one')) - 5);
  });
});

it('"no time limit" stops the clock of this game, and deals no other', async () => {
  const player = await after('start a hard game', 'alpha one');
  expect(await player.say('no time limit')).toSay('{clock.stopped} …');
  expect(await player.game()).toMatchObject({
    difficulty: 'HARD',
    firstFlipCoordinate: 'A1',
    timeRemainingSeconds: null,
  });
});

it('a game that ran out is told of once', async () => {
  const heard = await (await after('start a medium game', 'alpha one', '.wait 600')).say("what's left");
  expect(heard).toSay('{endings.abandoned.timeUp} {offers.again}');
});
