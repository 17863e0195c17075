import { expect, it } from 'vitest';
import {
  addScore,
  enrolMember,
  expireScores,
  mateToNickname,
  newClubCode,
  noteAsked,
  parseClubCode,
  weekScore,
} from '../../../src/engine/player/club.ts';
import { seededRandom } from '../../../src/engine/random.ts';

it('catches every wrong digit in a code, and every swap of neighbours', () => {
  const random = seededRandom(1);
  for (let codes = 0; codes < 200; codes += 1) {
    const code = newClubCode(random);
    const misheard = [...code].flatMap((_, at) => [
      ...[...'0123456789'].map((digit) => code.slice(0, at) + digit + code.slice(at + 1)),
      code.slice(0, at) + (code[at + 1] ?? '') + code[at] + code.slice(at + 2),
    ]);
    expect(new Set(misheard.filter(parseClubCode))).toEqual(new Set([code]));
  }
});

// 572 has the check digit 4 in the usual example of Damm's algorithm.
it.each(['00005724', '0000 5724', ' 0000-5724 ', '0 0 0 0, 5 7 2 4.', '００００５７２４'])(
  'reads the code %j',
  (text) => {
    expect(parseClubCode(text)).toBe('00005724');
  },
);

it.each(['', '5724', '000005724', '0000572x', '__proto__'])('takes %j for no code', (text) => {
  expect(parseClubCode(text)).toBeNull();
});

it("adds a member's best five scores from Monday to Sunday", () => {
  // 2027-01-11 is a Monday.
  const days = [10, 11, 12, 13, 14, 15, 16, 17, 18];
  const [member] = days.reduce(
    (club, date) => addScore(club, 'a', `2027-01-${date}`, date),
    [{ id: 'a', scores: {}, nicknames: {} }],
  );
  const weeks = ['2027-01-10', '2027-01-11', '2027-01-17', '2027-01-18', '2027-01-25'];
  expect(weeks.map((day) => weekScore(member, day))).toEqual([10, 75, 75, 18, null]);
});

it('keeps a score for seven days', () => {
  const club = enrolMember([], { id: 'ann', scores: { '2027-01-07': 900, '2027-01-08': 1000 } });
  expect(expireScores(club, Date.parse('2027-01-15T12:00:00Z'))[0].scores).toEqual({ '2027-01-08': 1000 });
});

it('gives a newcomer no number that anyone has been asked about', () => {
  const two = ['ann', 'ben'].reduce((club, id) => enrolMember(club, { id, scores: {} }), []);
  const [ann] = noteAsked(two, 'ann', 2);
  expect(enrolMember([ann], { id: 'cal', scores: {} }).map(({ joined }) => joined)).toEqual([1, 3]);
});

it('nicknames each of two members who share a generated name, and the same one on a repeat', () => {
  const displayName = { adjective: 1, creature: 2 };
  const mates = [
    { id: 'asker', displayName, nickname: null, isAsker: true },
    { id: 'first', displayName, nickname: 'Gran', isAsker: false },
    { id: 'second', displayName, nickname: null, isAsker: false },
  ];
  expect(['Pops', 'gran'].map((nickname) => mateToNickname(mates, displayName, nickname).id)).toEqual([
    'second',
    'first',
  ]);
});
