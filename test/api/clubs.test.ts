import { describe, expect, it } from 'vitest';
import { FAILED_LOOK_UPS_A_DAY, MOST_MEMBERS, newClubCode } from '../../src/engine/player/club.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { conversation } from '../support/conversation.ts';
import { api } from './client.ts';

const BO = { 'x-player': 'bo' };
const DAY_MS = 86_400_000;

async function withClub() {
  const client = await api();
  return { ...client, code: (await client.call('POST /start-club')).body.club.code };
}

const refusalIn = ({ status, body }) => [status, body.code];

it("compares two players' daily challenges, for today and the week", async () => {
  const { call, flip, win, clock, code } = await withClub();
  await call('POST /join-club', { code }, BO);
  expect((await call('GET /account', undefined, BO)).body.club).toBe(code);
  expect((await win({ mode: 'daily' })).daily).toEqual({ streak: 1, club: { place: 1, finishers: 1, members: 2 } });

  clock.now += DAY_MS;
  await win({ mode: 'daily' }, BO);
  let last = await call('POST /start', { mode: 'daily' });
  for (const cell of last.body.coordinateGrid.flat()) {
    clock.now += 10_000;
    last = await flip(cell);
  }
  expect(last.body).toMatchObject({
    daily: { streak: 2, club: { place: 2 } },
    message: expect.toTell('{club.placeToday: 2, 2}'),
  });
  expect((await call('GET /club')).body).toMatchObject({
    today: [
      { rank: 1, isYou: false, score: 1780 },
      { rank: 2, isYou: true, score: last.body.score },
    ],
    week: [
      { rank: 1, isYou: true, score: 1780 + last.body.score },
      { rank: 2, score: 1780 },
    ],
  });
  expect((await win()).daily).toBeNull();
});

it('takes a code as people type it', async () => {
  const { call, code } = await withClub();
  const [front, back] = code.match(/.{4}/g);
  const forms = [
    Number(code),
    ` ${front} ${back} `,
    `${front}-${back}`,
    `${front}\u00a0–\u00a0${back}.`,
    [...code].join(' '),
  ];
  for (const [at, typed] of forms.entries())
    expect((await call('POST /join-club', { code: typed }, { 'x-player': `p${at}` })).body.club.members).toHaveLength(
      at + 2,
    );
});

it('shows a nickname only to its giver, as plain text, and keeps nothing of one who leaves', async () => {
  const { call, code, database } = await withClub();
  await call('POST /join-club', { code }, BO);
  const [own, bo] = (await call('GET /club')).body.members;
  const nickname = async (member, name) => call('POST /nickname', { member: member.id, nickname: name });
  expect((await nickname(bo, ' <b>Gran</b> ')).body.club.members[1].nickname).toBe('<b>Gran</b>');
  expect(JSON.stringify((await call('GET /club', undefined, BO)).body)).not.toMatch(/Gran<|http#/);
  expect(
    [await nickname(own, 'Me'), await nickname({ id: '__proto__' }, 'X'), await nickname(bo, 'x'.repeat(21))].map(
      refusalIn,
    ),
  ).toEqual([
    [404, 'noSuchMember'],
    [404, 'noSuchMember'],
    [400, 'badName'],
  ]);

  expect((await call('POST /leave-club', {}, BO)).body.club).toBeNull();
  expect(refusalIn(await call('GET /club', undefined, BO))).toEqual([404, 'noClub']);
  expect(JSON.stringify(await database.items())).not.toContain('Gran<');
});

it('says why a code cannot be joined', async () => {
  const { call, code } = await withClub();
  const join = async (typed, player) =>
    refusalIn(await call('POST /join-club', { code: typed }, { 'x-player': player }));
  const unused = newClubCode(seededRandom(1));
  expect([await join(undefined, 'bo'), await join(code.slice(1), 'bo'), await join(unused, 'ann')]).toEqual([
    [400, 'malformed'],
    [400, 'badCode'],
    [409, 'inAnotherClub'],
  ]);
  for (let tries = 0; tries < FAILED_LOOK_UPS_A_DAY; tries += 1)
    expect(await join(unused, 'bo')).toEqual([404, 'noSuchClub']);
  expect(await join(code, 'bo')).toEqual([429, 'tooManyTries']);
  for (let members = 1; members < MOST_MEMBERS; members += 1) await join(code, `p${members}`);
  expect(await join(code, 'late')).toEqual([409, 'clubFull']);
});

it('is closed to players by voice', async () => {
  const { database, code } = await withClub();
  const byVoice = await conversation({ database });
  expect(await byVoice.say(`join club ${[...code].join(' ')}`)).toTell('{club.notJoined.noSuchClub}');
});

describe('a retry under the same key', () => {
  const KEY = { ...BO, 'idempotency-key': 'one' };

  it('finds the club as the first try left it', async () => {
    const { call, code } = await withClub();
    for (const [line, body] of [['POST /join-club', { code }], ['POST /leave-club'], ['POST /start-club']]) {
      const [first, again] = [await call(line, body, KEY), await call(line, body, KEY)];
      expect([first.status, again.status, again.body.club]).toEqual([200, 200, first.body.club]);
    }
  });

  it('does not undo what came after it', async () => {
    const { call, code } = await withClub();
    await call('POST /join-club', { code }, KEY);
    await call('POST /leave-club', {}, KEY);
    expect((await call('POST /join-club', { code }, KEY)).body).toMatchObject({ alreadyHandled: true, club: null });
    const { club } = (await call('POST /start-club', {}, BO)).body;
    expect((await call('POST /leave-club', {}, KEY)).body).toMatchObject({ alreadyHandled: true, club });
  });
});
