import { describe, expect, it } from 'vitest';
import { talk } from './talk.ts';

const hintsUsed = (player) => player.seat.game.hints?.used ?? 0;

describe('asking after a card', () => {
  it('offers a hint about that card, whichever is face up, and gives no place before the yes', () => {
    const player = talk('start a game', 'A1 and C1', 'A2', 'where was the tiger');
    expect([player.heard, hintsUsed(player)]).toEqual([expect.not.stringMatching(/[CD]1/), 0]);
    expect([player.say('yes').heard, hintsUsed(player)]).toEqual([expect.toTell('{hints.given: tiger, C1, D1}'), 1]);
  });

  it.each(['start a game', 'play against you', 'start a two player game'])(
    'after "%s", tells a match for nothing',
    (start) => {
      const player = talk(start, 'A1 and B1', 'where was the lion');
      expect([player.heard, player.question, hintsUsed(player)]).toEqual([
        expect.toTell('{hints.matched: lion, A1, B1}'),
        undefined,
        0,
      ]);
    },
  );

  it('tells no place where there are no hints', () => {
    const player = talk('start a two player game', 'A1 and C1', 'where was the tiger');
    expect([player.heard, player.question]).toEqual([expect.toTell('{refusals.noHintsInMode}'), undefined]);
    expect(player.heard).not.toMatch(/\d/);
  });

  it('does not tell whether a card was dealt until a hint is spent', () => {
    const [dealt, absent] = ['tiger', 'flamingo'].map((name) => talk('start a game', `where is the ${name}`));
    expect(absent.heard).toBe(dealt.heard.replace('tiger', 'flamingo'));
    expect(absent.say('yes').heard).toSay('{hints.notDealt} {hints.given} …');
  });

  it.each(['the tiger', 'where is the pizza'])('lets "%s" pass outside gentle play', (said) => {
    expect(talk('start a game', said).heard).toBe(talk('start a game', 'zorp blick').heard);
  });
});

describe('in gentle play', () => {
  const gentle = (...lines) => talk('turn on gentle mode', 'start a game', 'one', 'two', 'three', 'five', ...lines);

  it.each(['where was the tiger', 'the tiger'])('"%s" is a hint at once', (said) => {
    expect(gentle(said).seat.game.hints).toMatchObject({ used: 1, latest: { cells: ['C1', 'A2'] } });
  });

  it.each(['where was the lion', 'did I find the tiger', 'where was the pizza'])('"%s" spends none', (said) => {
    expect(hintsUsed(gentle(said))).toBe(0);
  });

  it('someone who has lost the thread is told what this is, and how to go on', () => {
    expect(gentle('who is this').heard).toSay('{help.whoIAm} … {help.whatWeAreDoing} {starts.howToNumberCards} …');
    expect(gentle('what are we doing').heard).toTell('{help.whatWeAreDoing} {starts.howToNumberCards}');
  });

  it('someone who is tired is offered a stop, which keeps the game', () => {
    expect(gentle("I'm tired").reply.prompt).not.toBeNull();
    const { reply, seat } = gentle("I'm tired", 'yes');
    expect([reply.prompt, seat.game.ending]).toEqual([null, null]);
  });

  it('neither credits nor a generated name come up', () => {
    const player = gentle().finish().say('stop');
    player.seat.wait(86_400);
    const heard = [player.mean({ kind: 'launch' }).heard, player.say('my stats').heard];
    expect(heard.join(' ')).not.toMatch(/bonus|You play as/);
  });
});

it('a relative is offered gentle play, and a yes turns it on', () => {
  const player = talk('this is for my mother');
  expect([player.seat.player.preferences.gentle, player.say('yes').seat.player.preferences.gentle]).toEqual([
    false,
    true,
  ]);
});

describe("a card's name beside a cell", () => {
  it('is a move where it names the card that is up', () => {
    expect(talk('start a game', 'A1', 'the lion was at b1').seat.game.groupsFound).toBe(1);
  });

  it('is otherwise offered once, and then dropped', () => {
    const offered = () => talk('start a game', 'the hippo was at a1');
    expect([offered().seat.game.hasFlips, offered().say('yes').seat.game.hasFlips]).toEqual([false, true]);
    for (const talking of [{ kind: 'unknown' }, { kind: 'yes', isGuess: true }]) {
      const { question, heard } = offered().mean(talking);
      expect([question, heard]).toEqual([undefined, expect.not.stringContaining('yes or a no')]);
    }
  });
});
