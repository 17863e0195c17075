import { expect, it } from 'vitest';
import { newAccount } from '../../../src/engine/player/account.ts';
import {
  addScore,
  beginLookUp,
  endLookUp,
  giveNickname,
  keepMembers,
  tablesOf,
} from '../../../src/engine/player/club.ts';
import {
  addMember,
  chooseMember,
  claimDaily,
  giveSupportCode,
  isListed,
  LONE_PLAYER,
  memberNamed,
  memberNearlyNamed,
  nameMember,
  removeMember,
} from '../../../src/engine/player/household.ts';
import { bestIn } from '../../../src/engine/player/leaderboard.ts';

const [MONDAY, TUESDAY] = ['2027-01-11', '2027-01-12'];
const householdOf = (...names) => names.reduce((sofar, name) => addMember(sofar, name, null).household, LONE_PLAYER);
const NAME = { adjective: 0, creature: 0 };

it('adds up to six players, and takes a name that it has for that player', () => {
  const full = householdOf('Zoë', 'Ben', 'Cal', 'Dot', 'Eve');
  expect(addMember(full, 'Fay', null)).toEqual({ refusal: 'householdFull' });
  expect(addMember(full, ' zoe ', null).member.berth).toBe(1);
  expect(addMember(LONE_PLAYER, 'x'.repeat(21), null)).toEqual({ refusal: 'badName' });
});

it('names a player, but not as another', () => {
  const home = householdOf('Emma');
  expect(memberNamed(nameMember(home, 0, 'Sam').household, 'SAM').berth).toBe(0);
  expect(['emma', '?'].map((name) => nameMember(home, 0, name).refusal)).toEqual(['nameTaken', 'badName']);
});

it('gives a voice to one player at a time', () => {
  const { household } = chooseMember(chooseMember(householdOf('Emma'), 0, 'voice').household, 1, 'voice');
  expect(household.members.map(({ voices }) => voices)).toEqual([[], ['voice']]);
  expect(chooseMember(household, 4)).toEqual({ refusal: 'noSuchPlayer' });
});

it("keeps a date's first attempt for whoever made it, even once they have gone", () => {
  const home = claimDaily(householdOf('Emma'), 1, MONDAY);
  expect([claimDaily(home, 1, MONDAY), claimDaily(home, 0, MONDAY)]).toEqual([home, null]);
  expect(claimDaily(claimDaily(home, 0, TUESDAY), 0, MONDAY)).toBeNull();

  const left = removeMember(home, 1);
  expect([left.members.length, left.lastBerth, claimDaily(left, 0, MONDAY)]).toEqual([1, 0, null]);
  expect(removeMember(home, 0)).toMatchObject({ lastBerth: 1, firstDailies: [{ berth: 1 }] });
});

it('allows ten failed look-ups of a club a day', () => {
  const lookUp = (home, isFound, day = MONDAY) => endLookUp(beginLookUp(home, 'code', day), 'code', isFound);
  const nine = Array.from({ length: 9 }).reduce((home) => lookUp(home, false), LONE_PLAYER);
  expect([lookUp(nine, true), beginLookUp(lookUp(nine, false), 'code', MONDAY)]).toEqual([nine, null]);
  expect(lookUp(lookUp(nine, false), true, TUESDAY).lookUps).toBeNull();
});

it('shares a place in a club between equal scores, and forgets the nickname of one who leaves', () => {
  const ids = ['a', 'b', 'gone'];
  const joined = ids.map((id) => ({ id, scores: {}, nicknames: {} }));
  const club = giveNickname(addScore(addScore(joined, 'a', MONDAY, 900), 'b', MONDAY, 900), 'a', 'b', 'Dad');
  const { today, members } = tablesOf(
    club,
    new Map([
      ['a', NAME],
      ['b', NAME],
    ]),
    'a',
    MONDAY,
  );
  expect([today.map(({ place }) => place), members.map(({ nickname }) => nickname)]).toEqual([
    [1, 1],
    [null, 'Dad'],
  ]);
  expect(JSON.stringify(keepMembers(club, (id) => id !== 'b'))).not.toContain('Dad');
});

it("ranks a player by their best on a difficulty, or by that day's score", () => {
  const account = { ...newAccount(NAME), lastDaily: { day: MONDAY, score: 900 } };
  expect(['EASY', MONDAY, TUESDAY].map((contest) => bestIn(account, contest))).toEqual([null, 900, null]);
});

it('lists a life, and not whoever had its berth before', () => {
  const { household } = addMember(LONE_PLAYER, 'Jack', null, 'second');
  expect(['first', 'second', null].map((generation) => isListed(household, { berth: 1, generation }))).toEqual([
    false,
    true,
    true,
  ]);
});

it('keeps the support code that a player was given first', () => {
  const { household } = giveSupportCode(householdOf('Emma'), 1, 'first');
  const again = giveSupportCode(household, 1, 'second').household;
  expect(again.members.map(({ supportCode }) => supportCode)).toEqual([null, 'first']);
});

it('finds the player whose name is near, and nobody for one that is not', () => {
  expect(['Jon', 'Mary'].map((name) => memberNearlyNamed(householdOf('John'), name)?.name)).toEqual([
    'John',
    undefined,
  ]);
});
