import { expect, it } from 'vitest';
import { ENGLISH } from '../../src/language/en/index.ts';
import { toText } from '../../src/language/speech.ts';
import { DAY, Seat } from '../support/seat.ts';
import { Talk } from './talk.ts';

const { progress } = ENGLISH.says;
const heard = (seat, line) => new Talk(seat).say(line).heard;

it('tells the last time, the best time and the fewest turns', () => {
  const seat = new Seat().start().wait(40).flip('A1 C1').finish().start().wait(55).finish();
  const answers = ['what was my time', "what's my best time", 'fewest turns on easy'].map((line) => heard(seat, line));
  expect(answers.map((answer) => /\d+ \w+/.exec(answer)[0])).toEqual(['55 seconds', '40 seconds', '8 turns']);
  expect(heard(seat, "what's my best time on hard")).toContain(toText(progress.noWin('HARD')));
});

it('tells a player whose wins are older than the records so', () => {
  const seat = new Seat().start().finish();
  seat.player = { ...seat.player, account: { ...seat.account, quickest: new Seat().account.quickest } };
  expect(heard(seat, "what's my best time")).toContain(toText(progress.notKept));
  expect(heard(seat.start().finish(), "what's my best time")).toContain(toText(progress.partlyKept));
});

it('compares weeks once each has chances enough, and until then says what it needs', () => {
  const seat = new Seat();
  const play = (games, ...turns) => {
    for (let game = 0; game < games; game += 1) seat.start({ pairs: 4 }).flip('A1 C1', ...turns, 'B1 A1', 'D1 C1');
  };
  play(7, 'B1 A2');
  expect(heard(seat, 'am I getting better')).toContain(toText(progress.anotherWeek(0)));
  seat.wait(7 * DAY);
  play(9);
  expect(heard(seat, 'am I getting better')).toContain(toText(progress.moreGames(1)));
  play(1);
  expect(heard(seat, 'am I getting better')).toContain(`${progress.recall(100)} ${progress.trend.better(66)}`);
});
