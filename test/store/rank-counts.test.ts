import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newAccount } from '../../src/engine/player/account.ts';
import { newPlayer } from '../../src/engine/player/player.ts';
import { erasePlayer } from '../../src/service/erasure.ts';
import { fileEndedGames } from '../../src/service/filing.ts';
import { rankIn, topOf } from '../../src/service/leaderboards.ts';
import { maintain } from '../../src/service/maintenance/maintain.ts';
import { openScope } from '../../src/service/service.ts';
import { addEntry } from '../../src/store/entries.ts';
import { entryRef } from '../../src/store/keys.ts';
import { loadPlayer, savePlayer } from '../../src/store/players.ts';
import { rankOfScore } from '../../src/store/rank-counts.ts';
import { testDatabase } from '../support/database.ts';
import { depth } from '../support/depth.ts';
import { NOON, Seat } from '../support/seat.ts';

const WIN = new Seat().start().finish().player.lastResult;
const SCORES = [0, 99, 100, 101, 1500, 1501, 4040];

const USERS = ['ann', 'bo', 'cy', 'di'];
const user = fc.constantFrom(...USERS);
const nameOf = (id) => ({ adjective: USERS.indexOf(id), creature: 0 });
const change = fc.oneof(
  {
    weight: 12,
    arbitrary: fc.record({ user, score: fc.constantFrom(...SCORES), seconds: fc.constantFrom(9, 10, 100) }),
  },
  fc.record({ erase: user }),
  fc.record({ pruneTo: fc.integer({ min: 1, max: 12 }) }),
);

it('ranks and the top 10 agree with a plain sorted list, through wins, ties, deletions and pruning', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 15, maxLength: 30 }), async (changes) => {
      const service = (await testDatabase()).service();
      const scopeOf = (name) => openScope(service, 'voice', name);
      let list = [];
      let cut = null;

      for (const [at, { user: name, score, seconds, erase, pruneTo }] of changes.entries()) {
        if (name) {
          const scope = scopeOf(name);
          const win = { ...WIN, gameId: `game${at}`, ending: { kind: 'won', score }, seconds, endedAt: NOON + at };
          const { version, generation = `life${at}` } = await loadPlayer(scope.table, scope.playerId);
          const file = {
            player: newPlayer(nameOf(name)),
            generation,
            club: null,
            requests: [],
            events: [],
            unfiled: [win],
          };
          await fileEndedGames(scope, await savePlayer(scope.table, scope.playerId, file, version));
          list = [...list, { displayName: nameOf(name), score, seconds, achievedAt: NOON + at }];
          list.sort((a, b) => b.score - a.score || a.seconds - b.seconds || a.achievedAt - b.achievedAt);
        } else if (erase) {
          await erasePlayer(scopeOf(erase));
          list = list.filter((entry) => entry.displayName.adjective !== nameOf(erase).adjective);
        } else {
          await maintain(service, { pruneTo, now: NOON }, () => {});
          if (list.length > pruneTo) cut = { top: pruneTo, lowest: list[pruneTo - 1].score };
          list = list.slice(0, pruneTo);
        }
      }

      expect(await topOf(scopeOf('ann'), 'EASY', 10)).toMatchObject(
        list.slice(0, 10).map((entry, at) => ({ ...entry, place: at + 1 })),
      );
      for (const best of SCORES) {
        const account = { ...newAccount(nameOf('ann')), classic: { EASY: { best } } };
        const place = 1 + list.filter((entry) => entry.score > best).length;
        const expected =
          cut && best < cut.lowest && place > cut.top
            ? { kind: 'outside', best, top: cut.top }
            : { kind: 'ranked', best, place };
        expect(await rankIn(scopeOf('ann'), 'EASY', account)).toEqual(expected);
      }
    }),
    { numRuns: depth(2, 20) },
  );
});

it('counts each entry once when many are added twice at the same time, and ranks in one query', async () => {
  const { table, service, proxy } = await testDatabase();
  const entries = Array.from({ length: 6 }, (_, at) => ({
    ...entryRef('voice#EASY', 1200 + (at % 2), 5, NOON, `game${at}`),
    ...{
      player: 'voice#ann',
      generation: '',
      score: 1200 + (at % 2),
      turns: 9,
      seconds: 5,
      theme: 'food',
      achievedAt: NOON,
    },
  }));
  await Promise.all([...entries, ...entries].map((entry) => addEntry(table, entry)));
  expect((await rankOfScore(openScope(service(), 'voice', 'ann').table, 'voice#EASY', 0)).place).toBe(7);
  expect(proxy.calls.map((call) => call.operation)).toEqual(['Query']);
});
