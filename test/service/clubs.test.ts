import { expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.ts';
import { newClubCode } from '../../src/engine/player/club.ts';
import { seededRandom } from '../../src/engine/random.ts';
import {
  clubCodeOf,
  clubTables,
  joinClub,
  leaveClub,
  nicknameMate,
  placeInClub,
  startClub,
} from '../../src/service/clubs.ts';
import { actor } from '../support/actions.ts';
import { testDatabase } from '../support/database.ts';
import { crashingAfter, failing } from '../support/proxy.ts';
import { NOON } from '../support/seat.ts';

const TODAY = '2027-01-15';

async function founded() {
  const database = await testDatabase();
  const service = database.service({ deadlineMs: 60_000 });
  const person = (name, now = NOON, channel = 'voice') => actor(service, name, now, channel);
  const [ann, bo] = [person('ann'), person('bo')];
  const { code } = await startClub(ann.scope());
  const join = async (player, text = code, now = NOON) => (await joinClub(player.scope(), text, now)).kind;
  return { ...database, person, ann, bo, code, join };
}

it('is joined by its code, one club at a time, and goes with its last member', async () => {
  const { ann, bo, person, code, join, items } = await founded();
  expect([await join(bo), await join(bo), await clubCodeOf(bo.scope())]).toEqual(['joined', 'alreadyMember', code]);
  expect(await startClub(bo.scope())).toEqual({ code, isNew: false });
  const other = await startClub(person('cy').scope());
  expect([await join(bo, other.code), await join(person('di', NOON, 'http'))]).toEqual(['inAnotherClub', 'noSuchClub']);

  const left = [];
  for (const player of [ann, bo, bo]) left.push(await leaveClub(player.scope()));
  expect([left, JSON.stringify(await items()).includes(code)]).toEqual([[true, true, false], false]);
});

it('catches a misheard digit before any call, and allows an account ten failed look-ups a day', async () => {
  const { bo, code, join, proxy } = await founded();
  proxy.calls.length = 0;
  expect([await join(bo, `${(Number(code[0]) + 1) % 10}${code.slice(1)}`), proxy.calls]).toEqual(['badCode', []]);

  const random = seededRandom(1);
  const guesses = await Promise.all(Array.from({ length: 13 }, () => join(bo, newClubCode(random))));
  expect(guesses.filter((kind) => kind === 'noSuchClub')).toHaveLength(10);
  expect([await join(bo), await join(bo, code, NOON + DAY_MS)]).toEqual(['tooManyTries', 'joined']);
});

it('has exactly twenty members when twenty-five race, and their tables take three calls', async () => {
  const { ann, person, join, proxy } = await founded();
  const racers = Array.from({ length: 25 }, (_, at) => person(`racer${at}`));
  const kinds = await Promise.all(racers.map((racer) => join(racer)));
  const codes = await Promise.all(racers.map((racer) => clubCodeOf(racer.scope())));
  expect(kinds).toEqual(codes.map((code) => (code ? 'joined' : 'clubFull')));
  proxy.calls.length = 0;
  expect([(await clubTables(ann.scope(), TODAY)).members.length, proxy.calls.length]).toEqual([20, 3]);
});

it("ranks today's finishers and the week, and tells a nickname only to its giver", async () => {
  const { ann, bo, person, join } = await founded();
  await person('ann', NOON - DAY_MS).win({ mode: 'DAILY' });
  await bo.win({ mode: 'DAILY' });
  await join(bo);
  await ann.almostWin({ mode: 'DAILY' });
  await ann.flip('C3');
  const { isInClub } = await person('ann', NOON + 70_000).flip('D3');
  expect([isInClub, await placeInClub(ann.scope(), TODAY)]).toEqual([true, { place: 2, finishers: 2, members: 2 }]);

  const boId = (await clubTables(ann.scope(), TODAY)).today[0].member.id;
  expect([await nicknameMate(ann.scope(), boId, ' Dad '), await nicknameMate(ann.scope(), '__proto__', 'x')]).toEqual([
    'named',
    'noSuchMember',
  ]);
  expect(await clubTables(ann.scope(), TODAY)).toMatchObject({
    today: [
      { place: 1, score: 1760, member: { nickname: 'Dad' } },
      { place: 2, score: 1635, member: { isAsker: true } },
    ],
    week: [
      { place: 1, score: 1740 + 1635 },
      { place: 2, score: 1760 },
    ],
  });
  expect(JSON.stringify(await clubTables(bo.scope(), TODAY))).not.toContain('Dad');
});

it.each([1, 2, 3, 4])('is joined by asking again after a crash that follows write %i', async (writes) => {
  const { ann, bo, code, join, proxy } = await founded();
  proxy.fault = crashingAfter(writes);
  await expect(join(bo)).rejects.toThrow();
  proxy.fault = () => undefined;
  await join(bo);
  expect([await clubCodeOf(bo.scope()), (await clubTables(ann.scope(), TODAY)).members.length]).toEqual([code, 2]);
});

it('is started once, and left, when the replies to its writes are lost', async () => {
  const { bo, proxy, items } = await founded();
  const loseOne = () => failing('loseReply', (call) => call.isWrite && call.pk.startsWith('CLUB'), 1);
  proxy.fault = loseOne();
  expect([(await startClub(bo.scope())).isNew, (await items('CLUB')).length]).toEqual([true, 2]);
  proxy.fault = loseOne();
  expect([await leaveClub(bo.scope()), (await items('CLUB')).length]).toEqual([true, 1]);
});
