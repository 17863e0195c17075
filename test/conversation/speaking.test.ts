import { expect, it } from 'vitest';
import { ENGLISH } from '../../src/language/en/index.ts';
import { DAY } from '../support/seat.ts';
import { talk } from './talk.ts';

const launch = (player) => player.say('stop').mean({ kind: 'launch' });

it('a welcome offers the game that it names', () => {
  const player = talk().mean({ kind: 'launch' });
  expect(player.heard).toMatch(/^Welcome to Flip Match(?!.*(challenge|journey|gentle)).*an easy game\?$/);
  expect(player.say('yes').seat.game).toMatchObject({ mode: 'CLASSIC', difficulty: 'EASY' });
  expect(launch(player.finish()).heard).toMatch(/Today's challenge is .*\?$/);
  expect(player.say('yes').seat.game.mode).toBe('DAILY');
});

it('a term is explained the first time that it is used, and a first win names one achievement', () => {
  const player = talk('start a game');
  expect(player.heard).not.toContain('bonus');
  expect(player.say('A1 C1', 'A1 C1').finish().heard).toMatch(
    /1 slip, or avoidable miss.* Memory Awakened, and \d more/,
  );
  player.seat.wait(DAY);
  expect(player.say('start a game').heard).toContain('1 bonus hint: an extra');
  expect(player.say('A1 C1', 'A1 C1').finish().heard).toContain('1 slip.');
  player.seat.wait(DAY);
  expect(player.say('start a game').heard).not.toContain('an extra');
});

it.each(['start a game', 'start the journey', 'play with six pairs', 'play triples'])(
  'a first win after "%s" takes 30 words at most',
  (start) => {
    // A cell is spoken as two.
    const words = talk(start, 'A1 C2', 'A1 C2')
      .finish()
      .heard.replace(/([A-H])(\d)/g, '$1 $2')
      .split(' ');
    expect(words.length).toBeLessThanOrEqual(30);
  },
);

it('nobody is greeted by a generated name', () => {
  const player = talk('start a game').finish();
  expect(launch(player).heard).not.toContain(ENGLISH.names.player(player.seat.player.account.displayName));
});

it.each(['more detail', 'shorter'])('with "%s", a party hears that a turn has ended and whose is next', (detail) =>
  talk(detail, 'start a two player game').hears(`
    > A1
      A1, lion. …
    > B1
      B1, lion. … atch! … layer one…?
    > C1 and A2
      C1, tiger. A2, elephant. ${detail === 'shorter' ? 'Miss.' : 'No …'} … layer two…?`),
);

it('brief Melee still tells whose turn it is', () => {
  expect(talk('shorter', 'play against you', 'A1 C1').heard).toMatch(/Miss\. My (turn|go)\..* Your move\?$/);
});

it('a party hears no riddle for a prompt, and no count twice', () => {
  const player = talk('start a game', 'A1', 'give up', 'start a two player game');
  const heard = 'A1 C1 A1 B1 C1 D1 A2 C2 A2 B2'.split(' ').map((cell) => player.say(cell).heard);
  expect(heard.join(' ')).not.toMatch(/Its twin|And, player/);
  expect(heard[5]).toMatch(/2 in a row![^\d]*$/);
});

it("a party's end gives everyone's pairs", () => {
  expect(talk('start a three player game', 'A1 B1', 'C1 A2').finish().heard).toContain(
    'Player two wins, with 7 pairs! Player one found 1 and player three found none.',
  );
});

it('a named party keeps a tally over its rematches, and takes turns to start', () =>
  talk().hears(`
    > play with Emma and Dad
      … Emma, first card?
    > .finish
      … Emma wins, with 8 pairs! Dad found none. Play again?
    > yes
      … Dad, first card?
    > .finish
      … Dad wins, … Games won: Emma, 1; Dad, 1. Play again?
    > play again with food
      … Food, four by four. Emma, first card?`));

it('every third clean win offers the next difficulty, and a no goes back to this one', async () => {
  const player = talk('start a game').finish().say('yes').finish().say('yes').finish();
  expect(player.heard).toMatch(/Ready for a medium game\?$/);
  await player.hears(`
    > no
      Okay. Play again?
    > yes
      An easy game: …`);
});

it('Flawless Memory, being luck, is never suggested as a goal', () => {
  const player = talk('start a game', 'A1 C1').finish();
  const portions = [player.say('my achievements').heard];
  while (player.question?.kind === 'more') portions.push(player.say('more').heard);
  expect(portions.join(' ')).toMatch(/Nearest is (?!.*Flawless)/);
});

it.each([1, 2, 3, 4])('for someone who plays %i a day, no day sounds like the one before', (games) => {
  const player = talk();
  const days = Array.from({ length: 5 }, () => {
    const reward = player.mean({ kind: 'launch' }).heard.split('. ')[1];
    const win = /\d+ in a row! ([^\d]+)1780/.exec(player.say('daily challenge').finish().heard)[1];
    for (let more = 1; more < games; more += 1) player.say('play with three pairs', 'A1', 'give up');
    const goodbye = player.say('stop').heard;
    player.seat.wait(DAY);
    return [reward.replace(/\d|s\b/g, ''), win, goodbye];
  });
  for (const [at, today] of days.slice(1).entries())
    expect(today.filter((line) => days[at].includes(line))).toEqual([]);
});

it('tells no rank beside a list that contradicts it', () => {
  const placings = [{ place: 1, score: 1500, turns: 9, seconds: 20, displayName: { adjective: 0, creature: 0 } }];
  const found = { placings, own: { kind: 'ranked', best: 1400, place: 233 } };
  expect(talk().mean({ kind: 'tellLeaderboard', contest: 'EASY', found }).heard).toMatch(/^(?!.*233).*1500/);
});
