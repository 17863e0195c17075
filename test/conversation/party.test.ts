import { describe, expect, it } from 'vitest';
import { talk } from './talk.ts';

const party = (...lines: string[]) => talk('play with Emma and Sam', ...lines);

describe('a party', () => {
  it.each(['play with four pairs', 'start a game with four pairs', 'four by two'])(
    'keeps its seats at "%s"',
    (line) => {
      for (const table of [party(), party().finish()])
        expect(table.say(line).seat.game).toMatchObject({ groupsLeft: 4, standings: { names: ['Emma', 'Sam'] } });
    },
  );

  it.each([
    ['me and my two kids', 3],
    ['play with three friends', 4],
    ['a game for three people', 3],
    ['play with Emma Sam Lily Tom Ben and Zoe', 6],
  ])('of "%s" has %i seats', (line, seats) => {
    expect(talk(line).seat.game.standings.pairs).toHaveLength(seats);
  });

  it.each([
    ['Zbigniew wants to play too', 'Zbigniew'],
    ['add Lily', 'Lily'],
    ['add a player', ''],
    ['my daughter wants to join in', ''],
  ])('gains a seat at "%s", in mid-game or for its rematch', (line, name) => {
    for (const table of [party('A1 and B1', line), party().finish().say(line, 'yes')])
      expect(table.seat.game).toMatchObject({ ending: null, standings: { names: ['Emma', 'Sam', name] } });
  });

  it.each([
    ['skip Tom', '{party.seats: Emma, Sam}'],
    ['help player five', '{party.seats: Emma, Sam}'],
    ['Sam is leaving', '{refusals.twoMustStay}'],
    ['remove Sam', '{refusals.twoMustStay}'],
    ['Emma wants to play too', '{refusals.alreadySeated}'],
    ['Sam goes first', '{refusals.tooLateToStart}'],
    ['play with Emma Sam Lily Tom Ben Max and Zoe', '{refusals.partySize}'],
    ['let me hear the cards first', '{refusals.cannotRead}'],
  ])('changes nothing at "%s", and says what is possible', (line, words) => {
    const table = party('A1 and B1');
    const { game } = table.seat.player;
    expect(table.say(line).heard).toTell(words);
    expect(table.seat.player.game).toEqual(game);
  });

  it.each(["skip Sam's turn", 'skip player two', 'Sam’s sitting this one out'])('knows the seat in "%s"', (line) => {
    expect(party(line).seat.game.standings.skipping).toEqual([1]);
  });

  it.each(['Lily wants to play', 'can Lily play'])(
    'asks before it seats someone at "%s", which may be talk',
    (line) => {
      const table = party('A1 and B1', line);
      expect([table.question.kind, table.say('yes').seat.game.standings.names.at(-1)]).toEqual(['seat', 'Lily']);
    },
  );

  it('asks about a change that was only guessed at', () => {
    const table = party().mean({ kind: 'changeSeat', change: 'skip', who: { name: 'emma' }, isGuess: true });
    expect([table.seat.game.standings.seat, table.say('yes').seat.game.standings.seat]).toEqual([0, 1]);
  });

  it('asks about a name that is only near a seat’s', () => {
    const table = talk('play with Sam and Maria', 'help Marla');
    expect([table.seat.game.standings.helped, table.say('yes').seat.game.standings.helped]).toEqual([[], [1]]);
  });

  it('has whoever is asked start the rematch, and tells the tally', () => {
    const table = party().finish().say('Emma goes first');
    expect(table.seat.game.standings).toMatchObject({ seat: 0, wins: [1, 0] });
    expect(table.say("what's the overall score").heard).toTell('{endings.tally: Emma, 1, Sam, 0}');
  });

  it.each([
    [['no I said B1'], [0, 0], []],
    [['no I said B1', 'yes'], [1, 0], []],
    [['no I said B1', 'no'], [0, 0], []],
    [["no no I didn't mean that one", 'yes', 'B1'], [1, 0], []],
    [["that's wrong", 'B1'], [0, 0], ['B1']],
    [["that's wrong", 'yes', 'B1'], [1, 0], []],
  ])('whose turn has passed takes a card back only on a yes: %j', (lines, pairs, up) => {
    const { game } = party('A1 and C1', ...lines).seat;
    expect([game.standings.pairs, game.faceUp.map(({ cell }) => cell)]).toEqual([pairs, up]);
  });

  it('is offered to someone alone whom another wants to join', () => {
    expect(talk('start a game', 'Lily wants to play too', 'yes').seat.game.standings.names).toEqual(['', 'Lily']);
  });
});

describe('"you go first"', () => {
  it.each([[['play against you', 'you go first']], [['you go first', 'yes']]])('has Alexa start Melee: %j', (lines) => {
    expect(talk(...lines).seat.game).toMatchObject({ hasFlips: true, standings: { starter: 1, seat: 0 } });
  });

  it('is talk among the players of a party', () => {
    expect(party('you go first').reply.stumble).toBe('unknown');
  });
});

describe('hearing the cards first', () => {
  it('offers the nearest practice game where it cannot be done', () => {
    const table = talk('start a hard game', 'let me hear the cards first');
    expect(table.seat.game.mode).toBe('CLASSIC');
    expect(table.say('yes').seat.game).toMatchObject({ mode: 'PRACTICE', groupsLeft: 8, isHeardFirst: true });
  });

  it('is offered once in gentle play, after a first game', () => {
    const table = talk('turn on gentle mode', 'start a game').finish();
    expect(table.question.offer).toBe('heardFirst');
    expect(table.say('no', 'yes').finish().question.offer).not.toBe('heardFirst');
  });
});
