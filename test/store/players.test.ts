import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { LANGUAGE_IDS } from '../../src/engine/game/words.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { UnreadableItem } from '../../src/store/errors.ts';
import { numbersFor, someOf, timesFor } from '../../src/store/formats/packing.ts';
import { namesUnknownId } from '../../src/store/formats/unknown-ids.ts';
import { learntWords } from '../../src/store/formats/words-format.ts';
import { playerIdOf } from '../../src/store/ids.ts';
import { loadPlayer, readPlayer, savePlayer } from '../../src/store/players.ts';
import { anyPlay, anyRequest } from '../support/commands.ts';
import { testDatabase } from '../support/database.ts';
import { itemSize } from '../support/item-size.ts';
import { Seat } from '../support/seat.ts';
import { veteranFile } from '../support/veteran.ts';

const ID = playerIdOf('voice', 'someone');
const fileOf = ({ player, events }) => ({
  player,
  events,
  generation: 'abc',
  club: null,
  requests: ['abc'],
  unfiled: player.lastResult ? [player.lastResult] : [],
});

it('any state survives a trip through the store', async () => {
  const { table } = await testDatabase();
  let version = null;
  await fc.assert(
    fc.asyncProperty(fc.nat(), anyRequest, anyPlay, async (seed, request, play) => {
      const seat = new Seat({
        random: seededRandom(seed),
        dealer: shuffledDealer(seededRandom(seed)),
        mayOffer: true,
      }).start(request);
      for (const [index, [seconds, command]] of play.entries()) {
        seat.wait(seconds).do(command);
        if (index % 10 !== 9) continue;
        const saved = await savePlayer(table, ID, fileOf(seat), version);
        version = saved.version;
        expect(await loadPlayer(table, ID)).toEqual(saved);
      }
    }),
    { numRuns: 40 },
  );
});

it('keeps a game of Words, its reading, a reminder of its cards and the words learnt', async () => {
  const { table } = await testDatabase();
  const words = { languages: { home: 'en', foreign: 'es' }, cards: [128, 127, 80, 1] };
  const seat = new Seat();
  let version = null;
  for (const command of [
    { type: 'start', request: { theme: 'words', language: 'es' }, guard: 'none', words },
    { type: 'flip', cells: ['C2', 'D2'] },
    { type: 'remindOfCards' },
  ]) {
    const saved = await savePlayer(table, ID, fileOf(seat.do(command)), version);
    version = saved.version;
    expect([seat.refusal, await loadPlayer(table, ID)]).toEqual([undefined, saved]);
  }
  expect(seat.account.words).toEqual({ es: [128] });
});

it('writes only on the version that was read', async () => {
  const { table } = await testDatabase();
  const file = fileOf(new Seat());
  const first = await savePlayer(table, ID, file, null);
  expect(await savePlayer(table, ID, file, null)).toBeNull();
  expect(await savePlayer(table, ID, file, first.version)).not.toBeNull();
  expect(await savePlayer(table, ID, file, first.version)).toBeNull();
});

it('gives every user id a key of its own, which does not hold the id', () => {
  const ids = ['a', 'A', 'a#b', 'voice#a', '\ud800', '\ud801', 'x'.repeat(255)];
  const keys = ids.flatMap((id) => [playerIdOf('voice', id), playerIdOf('http', id)]);
  expect(new Set(keys.filter((key) => /^(voice|http)#[\w-]{22}$/.test(key))).size).toBe(14);
});

it.each([
  ['an achievement', timesFor(['first']), ' 0123456'],
  ['a practice board', numbersFor(['first']), ' 8'],
  ['a language', learntWords, `${' '.repeat(LANGUAGE_IDS.length)}1`],
  ['a tip', someOf(['first']), 2],
])('takes %s from beyond the end of its list for a later release, and not for damage', (_, schema, stored) => {
  expect(namesUnknownId(schema, stored)).toBe(true);
});

describe("a player's item", () => {
  async function stored(file) {
    const database = await testDatabase();
    await savePlayer(database.table, ID, file, null);
    return (await database.items())[0];
  }

  it('is under 2 KB for a veteran late in a hard game', async () => {
    expect(itemSize(await stored(veteranFile()))).toBeLessThan(2000);
  });

  it('is under 2 KB after Alexa takes 32 pairs in one turn', async () => {
    const seat = new Seat().start({ mode: 'MELEE', difficulty: 'HARD', opponent: 'GRANDMASTER' });
    const { game } = seat.player;
    const memory = seat.game.hidden.map((cell, index) => ({ cell, card: game.board.cards[index] }));
    seat.player = { ...seat.player, game: { ...game, opponent: { ...game.opponent, memory } } };
    expect(seat.flip('A1 C1').game.lastFlips).toHaveLength(66);
    expect(itemSize(await stored(fileOf(seat)))).toBeLessThan(2000);
  });

  it.each([
    ['a newer format', '"format":3', '"format":99'],
    ['no version', '"version"', '"edition"'],
    ['a short board', '1122334455667788', '11'],
    ['a card dealt four times', '11223344', '11113344'],
    ['a card that the theme lacks', '11223344', 'zz223344'],
    ['an unknown mark', '290d741', '290d74x'],
    ['a card up off the board', 'd741","",', 'd741","o",'],
    ['an unknown theme', '"EASY","animals"', '"EASY","robots"'],
    ['a negative count', '[[0,', '[[-1,'],
    ['a missing field', '[[0,', '[['],
    ['mangled events', '"events":"', '"events":"AAAA'],
  ])('with %s is refused', async (_, sound, damaged) => {
    const json = JSON.stringify(await stored(fileOf(new Seat().start())));
    expect(() => readPlayer(JSON.parse(json.replace(sound, damaged)))).toThrow(UnreadableItem);
  });

  it('is not written if it could not be read back', async () => {
    const { player } = new Seat();
    await expect(
      stored(fileOf({ player: { ...player, account: { ...player.account, hintCredits: -1 } }, events: [] })),
    ).rejects.toThrow();
  });
});
