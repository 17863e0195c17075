import { describe, expect, it } from 'vitest';
import { after, conversation } from '../support/conversation.ts';
import { MONDAY } from '../support/seat.ts';

const playing = (start = 'start a hard game') => after(start);

describe('repair', () => {
  it('asks about doubt, and takes the short answer', async () => {
    await (await playing()).hears(`
      > 82
        {questions.whichOf: A2, H2}
      > hotel
        H2, koala. …
      > define
        {questions.didYouMean: D5}
      > yes
        D5, frog. …`);
  });

  it('completes half a cell, either half first', async () => {
    await (await playing()).hears(`
      > bravo
        {questions.whichRow: B}
      > one
        B1, lion. {prompts.card: 1}
      > row one
        {questions.whichColumn: 1}
      > alpha
        A1, lion. {flips.cheers: 2} …`);
  });

  it.each(['.silence', 'no'])('drops a question after %s', async (between) => {
    const player = await playing();
    await player.say('define', between, 'yes', 'bravo', between, 'three');
    expect((await player.game()).lastFlips).toEqual([]);
  });

  it('says a few words to speech that was no cell, and what can be done now the second time', async () => {
    await (await playing()).hears(`
      > purple
        {repair.beforeQuestion} {prompts.card: 0}
      > .fallback
        {repair.inGame} {prompts.card: 0}`);
  });

  it('suggests spelling words at the first garbled cell, and then half a cell', async () => {
    await (await playing('start a medium game')).hears(`
      > b 12
        {repair.garbled} {prompts.card: 0}
      > b 12
        {repair.garbled} {prompts.card: 0}`);
  });

  it('gives different help each time, to fit the moment', async () => {
    const player = await playing();
    const helps = [
      await player.say('alpha one', 'help'),
      await player.say('help'),
      await player.say('help'),
      await player.say('give up', 'help'),
    ];
    expect([new Set(helps).size, helps[0], helps[3]]).toEqual([
      4,
      expect.toTell('{status.cardsUp: A1, lion}'),
      expect.toTell('{help.betweenGames}'),
    ]);
  });
});

describe('a correction', () => {
  it.each([
    [['no, I said C1'], 'C1', 0],
    [['I said C1'], 'C1', 0],
    [["that's wrong", 'charlie one'], 'C1', 0],
    [['purple', 'no I said C1'], 'C1', 0],
    [['no I said 82', 'hotel'], 'H2', 0],
    [['I said C1 not A1'], 'C1', 0],
    [["that's wrong", 'blah', 'C1'], 'C1', 0],
    [['flip B1', 'flip D1', 'no I said B1', 'C1'], 'C1', 1],
    [['no I said blah', 'C1'], 'C1', 0],
    [['no I wanted C1'], 'C1', 0],
    [['I forgot', 'no I said C1'], 'C1', 0],
    [['oh no C1'], 'C1', 0],
    [['not A1 I said C1'], 'C1', 0],
    [['C1 not A1', 'C1'], 'C1', 0],
    [['no idea', 'C1'], null, 1],
    [['no I said blah', 'no', 'C1'], null, 1],
    [["I'm not sure", 'C1'], null, 1],
    [["that's wrong", 'no', 'C1'], null, 1],
    [["that's wrong", 'hold on', 'C1'], 'C1', 0],
    [['purple', 'I said C1'], null, 1],
    [['define', 'no, C1'], null, 1],
    [['start over', 'no C1'], null, 1],
  ])('by %j leaves %s up, after %i turns', async (lines, up, turns) => {
    const player = await playing();
    await player.say('alpha one', ...lines);
    expect(await player.game()).toMatchObject({ firstFlipCoordinate: up, turnsTaken: turns });
  });

  it('is asked for again when it fails, and not at all when none is left', async () => {
    await (await playing('start an easy game')).hears(`
      > alpha one
      > no I said E5
        {refusals.offBoard: E5, 4, 1} {questions.whichWasMeant}
      > B1
      > no I said C1
      > no I said D1
      > that's wrong
        {refusals.noCorrectionsLeft} {prompts.card: 1}`);
  });
});

describe('a command after "no"', () => {
  it.each(['no hints', 'no new game', 'no give up', 'no play again', 'no yes', 'no start a hard game'])(
    'costs nothing: "%s"',
    async (said) => {
      const player = await playing('start an easy game');
      await player.say('alpha one');
      const before = await player.game();
      await player.say(said, 'play again', said);
      expect(await player.game()).toEqual(before);
    },
  );

  it('is followed where it is safe', async () => {
    // On a Friday the challenge's reading would count as its first flip.
    await (await conversation({ clock: () => Date.parse(`${MONDAY}T12:00Z`) })).hears(`
      > open flip match
      > no daily challenge
        {offers.guess: DAILY}
      > no, the daily challenge
        {starts.dealt: DAILY} …
      > no, medium please
        {offers.guess: MEDIUM}
      > yes
        … {starts.dealt: MEDIUM} …
      > no, stop
        {questions.confirm.stop}
      > yes
        {greetings.gameSaved} …`);
  });
});

it.each([
  ['open flip match', "yes let's play"],
  ['open flip match', 'sounds good'],
  ['open flip match', 'yes easy'],
  ['start a hard game|A1|an easy game', 'give up'],
  ['start a hard game|A1|an easy game', 'yes, start a new game'],
  ['start a hard game|A1|an easy game', 'the new one'],
])('after "%s", "%s" is a yes', async (before, answer) => {
  expect(await (await conversation()).say(...before.split('|'), answer)).toTell('{starts.dealt: EASY, animals}');
});

it('everyday talk is no yes to ending a game, and the question stands', async () => {
  const player = await after('start a hard game', 'A1', 'an easy game');
  expect(await player.say('give it up')).toTell('{repair.beforeQuestion}');
  expect(await player.game()).toMatchObject({ size: 8 });
  await player.say('yes');
  expect(await player.game()).toMatchObject({ size: 4 });
});

it.each([
  'what was A1',
  'is A1 matched',
  'C2, no, D2',
  'play 3',
  'give me 1 hint',
  'I won',
  '<b>a1</b>',
  `a1 ${'x'.repeat(300)}`,
])('"%s" flips nothing and keeps the game', async (said) => {
  const player = await playing();
  await player.say('hotel eight', said);
  expect(await player.game()).toMatchObject({ size: 8, turnsTaken: 0, firstFlipCoordinate: 'H8' });
});

it('hears a whole turn of sound-alikes', async () => {
  expect(await (await playing()).say('be to see for')).toMatch(/^B2, \w+\. C4, /);
});

it('tells the way about the board', async () => {
  await (await playing('start a medium game')).hears(`
    > what's left
      36 cards face down: all of them, columns A to F, rows 1 to 6. {prompts.card: 0}
    > flip A1 and B1
    > flip C2 and D2
    > flip A3 and F6
    > what's left
      32 cards face down. Row 1: all but A and B. Row 2: all but C and D. Rows 3 to 6: all. {prompts.whichCard}
    > what's left in row two
      {bearings.leftInLine: 2, C, and, D} {prompts.whichCard}
    > what's left in column bravo
      {bearings.leftInLine: B, 1} {prompts.whichCard}
    > what's left in row seven
      {bearings.extent: 6, 1} {prompts.whichCard}
    > which haven't I tried
      30 cards not tried yet. … Row 3: all but A. {questions.more}
    > more
      Rows 4 and 5: all. Row 6: all but F. {prompts.whichCard}
    > what did I just flip
      {bearings.lastTurn: A3, panda, F6, frog} {prompts.whichCard}
    > what was A3
      {bearings.was: A3, panda} {prompts.whichCard}
    > flip C1
    > what was A3
      {bearings.isFaceDown: A3} {prompts.card: 1}`);
});

it('answers a matched cell late in a game with what remains', async () => {
  const player = await playing('start an easy game');
  await player.say('a1 b1', 'c1 d1', 'a2 b2', 'c2 d2', 'a3 b3', 'c3 d3');
  expect(await player.say('alpha one')).toSay(
    '{refusals.alreadyMatched: A1} {refusals.stillInPlay: A4, B4, C4, D4} {prompts.whichCard}',
  );
});

describe('brevity', () => {
  it('is at most 8 words a flip after the first game, and the wording varies', async () => {
    const player = await conversation();
    await player.win();
    await player.say('play again');
    const replies = [];
    for (const cell of 'A1 C1 A2 C2 A3 C3 A1 B1 C1 D1 A4 C4 A2 B2 C2 D2 A3 B3'.split(' '))
      replies.push(await player.say(cell));
    const words = replies.join(' ').split(' ').length + replies.length;
    expect(words / replies.length).toBeLessThanOrEqual(8);
    expect(new Set(replies.map((reply) => reply.replace(/^[^.]+\./, ''))).size).toBeGreaterThan(8);
  });

  it('follows settings that last beyond the session', async () => {
    const player = await playing('start an easy game');
    const { ssml } = player;
    await player.say('flip A1 and B1');
    expect(ssml()).toContain('<audio src="soundbank:');

    await player.say('shorter', 'use NATO letters', 'sounds off', 'stop', 'flip C1 and D1');
    expect(ssml()).toMatch(/^<speak>Charlie 1, tiger\. Delta 1, tiger\. [^.<]+! [\w ]+\?<\/speak>$/);
    expect(await player.say('more detail', 'use plain letters', 'stop', 'flip A2 and B2')).toSay(
      'A2, elephant… {flips.toGo: 5} …',
    );
  });
});
