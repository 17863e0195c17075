import { describe, expect, it } from 'vitest';
import { FREE_THEMES } from '../../src/engine/game/themes.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { conversation } from '../support/conversation.ts';
import { failing } from '../support/proxy.ts';

it('a first game teaches the grid, and ends on the score', async () => {
  const player = await conversation();
  await player.hears(`
    > Alexa, open flip match
      Welcome to Flip Match, the memory game you play by ear. … Shall we start with an easy game?
    > yes
      An easy game: Animals, four by four. Columns are A to D, rows 1 to 4. Name a card, like B2, and I'll say what it is.
      Flip two that are alike to make a pair. First card?
    > alpha one
      A1, lion. Second card?
    > 1 c
      C1, tiger. No match, so they turn face down again. Which card?
    > flip B1 and A2
      B1, lion. A2, elephant. No pair. Which card?
    > flip A1 and B1
      A1, lion. B1, lion. A match! 7 pairs to go. Which card?
    > status
      You've found 1 of 8 pairs, in 3 turns. 60 points so far. 4 hints left. Which card?`);
  expect(await player.finish()).toBe(
    'C4, koala. D4, koala. 8 in a row! You win: 1260 points! 1 slip, or avoidable miss. New personal best! ' +
      'Achievements: Memory Awakened, and 3 more. Play again?',
  );
  await player.hears(`
    > how did I do
      You scored 1260 in 10 turns … Perfect memory averages 12.4 turns. You made 1 slip. You had seen the other lion at A1. Play again?
    > what's a slip
      A slip is a miss that you could have avoided… Play again?
    > yes
      An easy game: Animals, four by four. First card?
    > alpha one
      A1, lion. And?
    > give up
      Okay, game over. Play again?
    > no`);
  expect(player.response().shouldEndSession).toBe(true);
});

it('a refused move gets one sentence and changes nothing', async () => {
  const player = await conversation();
  await player.hears(`
    > flip A1
      … There's no game in progress. Shall I deal a game?
    > yes
    > flip A1 and B1
    > charlie one`);
  const before = await player.game();
  await player.hears(`
    > flip H8
      H8 is off the board: columns are A to D, rows 1 to 4. Second card?
    > alpha one
      A1 is already matched. Second card?
    > flip C1
      C1 is already face up, so pick another. Second card?
    > flip A2 and A2
      That's the same card twice, so I flipped nothing. Second card?
    > flip A2 B2 and C2
      Name at most two cards at a time. Second card?
    > yes
      Second card?
    > no
      Okay… Second card?`);
  expect(await player.game()).toEqual(before);
});

describe('starting', () => {
  it.each([
    ['start a hard game with flowers', '{starts.dealt: CLASSIC, HARD, flowers, 8, 8} {starts.timeLimit: 300}'],
    ['start a relaxed medium game', '{starts.dealt: CLASSIC, MEDIUM, animals, 6, 6, relaxed} {starts.howToNameCards}'],
    ['start a hard game with no timer please', '{starts.dealt: CLASSIC, HARD, relaxed}'],
    ['play a 6 by 6', '{starts.dealt: CLASSIC, MEDIUM}'],
    ['start a five by five game', '{refusals.noSuchBoard} {offers.nearest: 6, 4}'],
    ['start a 4 by 8 game', '{refusals.noSuchBoard} {offers.nearest: 6, 5}'],
    ['play 8 x 8', '{starts.dealt: CLASSIC, HARD}'],
    ['play triples six by six', '{starts.dealt: TRIPLES, HARD, animals, 6, 6}'],
    ['play triples four by three', '{starts.dealt: TRIPLES, EASY, animals, 4, 3}'],
    ['start a hard vehicles game', '{starts.dealt: CLASSIC, HARD, transport}'],
    ['the flower one', '{starts.dealt: CLASSIC, EASY, flowers}'],
    ['start a game with robots', '{starts.notes.unknownTheme} {starts.dealt: CLASSIC, EASY, animals}'],
    ['start a medium game with robots', '{starts.notes.unknownTheme} {starts.dealt: CLASSIC, MEDIUM, animals}'],
    ['ask flip match for a hard game', '{starts.dealt: CLASSIC, HARD}'],
    ['I want to play against you', '{starts.dealt: MELEE}'],
    ['start a one player game', '{starts.dealt: CLASSIC, EASY}'],
    ['start a two player triples game', '{refusals.notForParties}'],
  ])('"%s" gives "%s"', async (said, heard) => {
    expect(await (await conversation()).say(said)).toTell(heard);
  });

  it('asks for a level that it does not know, and keeps the rest', async () => {
    await (await conversation()).hears(`
      > start an impossible game with food
        … I don't know that kind of game. Easy, medium or hard?
      > hard
        A hard game: Food …`);
  });

  it('replaces a game without a question when plainly asked', async () => {
    const player = await conversation();
    expect(await player.say('start an easy game', 'alpha one', 'start a hard game')).toSay(
      '{endings.abandoned.replaced} {starts.dealt: CLASSIC, HARD} …',
    );
  });

  it.each([
    'start over',
    'play again',
    'play triples',
    'can I play with mom',
    'a hard game',
    'one player',
    'can I play with flowers',
    'make it easier',
    'make it harder',
    'next level',
  ])('asks first about "%s"', async (said) => {
    const player = await conversation();
    await player.hears(`
      > start an easy game
      > alpha one
      > ${said}
        That would end the game you've begun. Are you sure?
      > okay
        I need a yes or a no. Give up this game?
      > no
        Okay. Second card?
      > ${said}
      > yes
        I've ended your last game. …`);
  });

  it.each(['hard', 'flowers', 'play with mom'])(
    'lets "%s" pass in mid-game, as it is everyday talk too',
    async (said) => {
      const player = await conversation();
      await player.say('start an easy game', 'alpha one');
      const before = await player.game();
      expect(await player.say(said)).toTell('{repair.beforeQuestion}');
      await player.say('yes');
      expect(await player.game()).toEqual(before);
    },
  );

  it('remembers a preferred theme and difficulty', async () => {
    const free = FREE_THEMES.map(({ id }) => ENGLISH.names.themes[id].name);
    await (await conversation()).hears(`
      > always use food
        … I'll deal Food from now on. What next?
      > always use robots
        I don't know that theme; you can have ${free.join(' … ')}. What next?
      > always play hard
        I'll deal hard games from now on. What next?
      > start a game
        A hard game: Food …`);
  });
});

it('a hint is repeated for free, in the next session too', async () => {
  const player = await conversation();
  await player.hears(`
    > start an easy game
    > repeat the hint
      There's no hint to repeat. First card?
    > charlie one
    > hint
      You'll find tiger at C1 and D1. 3 hints left. Second card?
    > repeat
      You'll find tiger at C1 and D1. 3 hints left. Second card?
    > status
    > what was the hint
      You'll find tiger at C1 and D1. 3 hints left. Second card?
    > stop
    > repeat
      … You'll find tiger at C1 and D1. 3 hints left. Second card?`);
  expect((await player.game()).hintsUsed).toBe(1);
});

describe('when the database fails', () => {
  it('the apology claims nothing, and offers the status', async () => {
    const player = await conversation();
    await player.say('start an easy game');
    player.database.proxy.fault = failing('serverError', (call) => call.isWrite);
    expect(await player.say('alpha one')).toSay('{trouble.apology} {trouble.offerStatus}');
    expect(player.logs.at(-1)).toMatchObject({
      level: 'ERROR',
      outcome: 'failed',
      error: expect.stringContaining('StoreUnavailable'),
    });

    expect([await player.say('stop'), player.response().shouldEndSession]).toEqual([
      expect.not.stringContaining('saved'),
      true,
    ]);
  });

  it.each([{ format: 99 }, { player: 'damaged' }])('an item with %j is refused and left untouched', async (change) => {
    const player = await conversation();
    const { table, items } = player.database;
    await player.say('start an easy game');
    const item = { ...(await items())[0], ...change };
    await table.put(item, 'present');
    for (const said of ['alpha one', 'start a game', 'my stats'])
      expect(await player.say(said)).toTell('{trouble.cannotOpen}');
    expect([await items(), player.logs.at(-1).error]).toEqual([
      [item],
      expect.stringMatching(/format 99|damaged at player/),
    ]);
  });
});
