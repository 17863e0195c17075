import { describe, expect, it } from 'vitest';
import { FREE_THEMES } from '../../src/engine/game/themes.ts';
import { ENGLISH } from '../../src/language/en/index.ts';
import { conversation } from '../support/conversation.ts';
import { failing } from '../support/proxy.ts';

it('a first game teaches the grid, and ends on the score', async () => {
  const player = await conversation();
  await player.hears(`
    > Alexa, open flip match
      {greetings.welcome} … {offers.first: EASY}
    > yes
      {starts.dealt: CLASSIC, EASY, animals, 4, 4} {starts.howToNameCards: 4, B2} {starts.rules.CLASSIC}
      {prompts.card: 0}
    > alpha one
      A1, lion. {prompts.card: 1}
    > 1 c
      C1, tiger. {flips.firstMiss} {prompts.whichCard}
    > flip B1 and A2
      B1, lion. A2, elephant. {flips.misses: 2} {prompts.whichCard}
    > flip A1 and B1
      A1, lion. B1, lion. {flips.cheers: 2} {flips.toGo: 7, 2} {prompts.whichCard}
    > status
      {status.found: 1, 8, 3, 2} {status.points: 60} {hints.left: 4} {prompts.whichCard}`);
  expect(await player.finish()).toSay(
    'C4, koala. D4, koala. {flips.streak: 8} {endings.won: 1260} {endings.firstSlips: 1} {endings.personalBest} ' +
      '{endings.unlockedSeveral: Memory Awakened, 3} {offers.again}',
  );
  await player.hears(`
    > how did I do
      {review.scored: 1260, 10} … {review.perfectMemory} {review.slips: 1} {review.slip.forgotTwin: A1, lion} {offers.again}
    > what's a slip
      {help.terms.slip} {offers.again}
    > yes
      {starts.dealt: CLASSIC, EASY, animals, 4, 4} {prompts.card: 0}
    > alpha one
      A1, lion. {prompts.secondCard}
    > give up
      {endings.abandoned.gaveUp} {offers.again}
    > no`);
  expect(player.response().shouldEndSession).toBe(true);
});

it('a refused move gets one sentence and changes nothing', async () => {
  const player = await conversation();
  await player.hears(`
    > flip A1
      … {refusals.noGame} {offers.deal}
    > yes
    > flip A1 and B1
    > charlie one`);
  const before = await player.game();
  await player.hears(`
    > flip H8
      {refusals.offBoard: H8, 4, 1} {prompts.card: 1}
    > alpha one
      {refusals.alreadyMatched: A1} {prompts.card: 1}
    > flip C1
      {refusals.alreadyFaceUp: C1} {prompts.card: 1}
    > flip A2 and A2
      {refusals.sameCell} {prompts.card: 1}
    > flip A2 B2 and C2
      {refusals.tooManyCells: 2} {prompts.card: 1}
    > yes
      {prompts.card: 1}
    > no
      {greetings.unchanged} {prompts.card: 1}`);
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
        … {questions.unknownDifficulty} {questions.difficulty}
      > hard
        {starts.dealt: CLASSIC, HARD, food} …`);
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
        {questions.replace.asked: questions.stakes.begun}
      > okay
        {questions.needYesOrNo} {questions.replace.asked.again}
      > no
        {greetings.okay} {prompts.card: 1}
      > ${said}
      > yes
        {endings.abandoned.replaced} …`);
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
        … {settings.themePreferred: Food} {prompts.whatNext}
      > always use robots
        {refusals.unknownTheme: ${free.join(', ')}} {prompts.whatNext}
      > always play hard
        {settings.difficultyPreferred: HARD} {prompts.whatNext}
      > start a game
        {starts.dealt: CLASSIC, HARD, food} …`);
  });
});

it('a hint is repeated for free, in the next session too', async () => {
  const player = await conversation();
  await player.hears(`
    > start an easy game
    > repeat the hint
      {hints.noneToRepeat} {prompts.card: 0}
    > charlie one
    > hint
      {hints.given: tiger, C1, D1} {hints.left: 3} {prompts.card: 1}
    > repeat
      {hints.given: tiger, C1, D1} {hints.left: 3} {prompts.card: 1}
    > status
    > what was the hint
      {hints.given: tiger, C1, D1} {hints.left: 3} {prompts.card: 1}
    > stop
    > repeat
      … {hints.given: tiger, C1, D1} {hints.left: 3} {prompts.card: 1}`);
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
