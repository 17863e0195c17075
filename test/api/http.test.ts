import { describe, expect, it } from 'vitest';
import { shuffledDealer } from '../../src/engine/game/deal.ts';
import { ACTIVE_THEMES, DEFAULT_THEME } from '../../src/engine/game/themes.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { NAMES } from '../../src/language/en/names.ts';
import { cardName } from '../../src/language/names.ts';
import { conversation } from '../support/conversation.ts';
import { failing } from '../support/proxy.ts';
import { api, DOCUMENT } from './client.ts';

describe('playing', () => {
  it('goes from a start to a place on the leaderboard', async () => {
    const { call, flip, win, clock } = await api();
    expect((await call('GET /status')).status).toBe(404);
    expect((await call('POST /start', { difficulty: ' Medium ', theme: 'FOOD' })).body).toMatchObject({
      size: 6,
      theme: 'Food',
      timeRemainingSeconds: 240,
    });
    expect((await flip(' a1 ')).body).toMatchObject({ isSecondFlip: false, message: 'A1, pizza.', score: null });
    expect((await call('POST /hint')).body.coordinates).toEqual(['A1', 'B1']);
    clock.now += 7000;
    expect((await flip('B1')).body).toMatchObject({
      isSecondFlip: true,
      isMatch: true,
      game: { timeElapsedSeconds: 7, currentScore: 90 },
    });
    expect((await call('GET /status')).body.boardAscii).toContain('1 │ 🍕 │ 🍕 │ ░░ │');
    expect((await call('POST /quit')).body.message).toSay('{endings.abandoned.gaveUp} {endings.found: 1, 18, 2}');

    expect(await win()).toMatchObject({ isGameComplete: true, score: 1780 });
    const { displayName, ranks, gamesPlayed } = (await call('GET /account')).body;
    expect([ranks.EASY, gamesPlayed]).toEqual([1, 2]);
    expect((await call('GET /leaderboard?difficulty=easy&limit=999999999999999999999')).body).toEqual([
      {
        rank: 1,
        displayName,
        score: 1780,
        turnsTaken: 8,
        timeSeconds: 0,
        theme: 'Animals',
        achievedAt: '2027-01-15T12:00:07.000Z',
      },
    ]);
  });

  it.each([
    [{ mode: 'melee' }, 'ENDED', null],
    [{ opponent: 'grandmaster' }, 'ENDED', null],
    [{ mode: 'party', players: 4 }, 'ENDED', null],
    [{ mode: 'triples' }, 'WON', 1640],
    [{ mode: 'daily' }, 'WON', 1780],
    [{ relaxed: true, boardSize: 5 }, 'WON', 2670],
  ])('finishes %j', async (start, state, score) => {
    expect(await (await api()).win(start)).toMatchObject({ isGameComplete: true, score, game: { state } });
  });

  it('refuses a move with 409 and a code', async () => {
    const { call, flip, clock } = await api();
    const codes = [(await flip('A1')).body.code, (await call('POST /start', { theme: 'space' })).body.code];
    await call('POST /start', { difficulty: 'HARD' });
    await flip('A1');
    codes.push((await flip('A1')).body.code);
    clock.now += 301_000;
    const late = await flip('B1');
    expect([...codes, late.body.code, late.status, late.body.game.state]).toEqual([
      'noGame',
      'themeLocked',
      'alreadyFaceUp',
      'timeUp',
      409,
      'ABANDONED',
    ]);
  });

  it.each([false, true])('offers every theme only if all are free: %s', async (allThemesFree) => {
    const { call } = await api({ allThemesFree });
    expect((await call('GET /themes')).body.filter((theme) => theme.available)).toHaveLength(
      ACTIVE_THEMES.filter(({ premium }) => allThemesFree || !premium).length,
    );
    expect((await call('POST /start', { theme: 'space' })).status).toBe(allThemesFree ? 200 : 409);
  });

  it('serves its OpenAPI document', async () => {
    expect((await (await api()).call('GET /openapi.json')).body).toEqual(JSON.parse(JSON.stringify(DOCUMENT)));
  });
});

describe('bad input', () => {
  it('is named, and changes nothing', async () => {
    const { call, database } = await api();
    const cases = [
      ['POST /start', '{"difficulty"', 400, 'body'],
      ['POST /start', 'null', 400, 'body'],
      ['POST /start', { difficulty: 'brutal' }, 400, 'difficulty'],
      ['POST /start', { boardSize: '6' }, 400, 'boardSize'],
      ['POST /start', '{"boardSize":1e999}', 400, 'boardSize'],
      ['POST /start', { mode: 'constructor' }, 400, 'mode'],
      ['POST /start', { theme: 'x'.repeat(17_000) }, 413, 'body'],
      ['POST /quit', '{', 400, 'body'],
      ...[undefined, 7, 'A', 'A01', 'I1', 'alpha one'].map((coordinate) => [
        'POST /flip',
        { coordinate },
        400,
        'coordinate',
      ]),
      ...['0', '-1', '1.5', 'ten', ''].map((limit) => [`GET /leaderboard?limit=${limit}`, undefined, 400, 'limit']),
      ['GET /leaderboard?difficulty=%E0%A4', undefined, 400, 'difficulty'],
      ['GET /flip', undefined, 404, undefined],
    ];
    for (const [line, body, status, field] of cases) {
      const answer = await call(line, body);
      expect([line, answer.status, answer.body.field]).toEqual([line, status, field]);
    }
    expect((await call('POST /start', ' '.repeat(200_000), { 'transfer-encoding': 'chunked' })).status).toBe(413);
    expect(await database.items()).toEqual([]);
  });

  it.each([
    [{ 'x-player': ' ' }, 401],
    [{ host: 'rebound.example' }, 403],
    [{ host: 'localhost.example' }, 403],
    [{ origin: 'https://elsewhere.example' }, 403],
  ])('%j gets %i and no CORS header', async (headers, status) => {
    const answer = await (await api()).call('POST /start', {}, headers);
    expect([answer.status, answer.headers['access-control-allow-origin']]).toEqual([status, undefined]);
  });
});

describe('a retry under the same key', () => {
  const KEY = { 'idempotency-key': 'one' };

  it('gets the same answer, however often the status was polled between', async () => {
    const { call, flip } = await api();
    await call('POST /start');
    const first = await flip('A1', KEY);
    for (let polls = 0; polls < 10; polls += 1) await call('GET /status');
    expect((await flip('A1', KEY)).body).toEqual(first.body);

    await flip('C1');
    expect((await flip('A1', KEY)).body).toMatchObject({ alreadyHandled: true, game: { awaitingSecondFlip: false } });
  });

  it('says that a start or a quit was overtaken, and leaves the newer game alone', async () => {
    const { call } = await api();
    const repeated = async () =>
      [await call('POST /start', {}, KEY), await call('POST /quit', {}, KEY)].map(({ body }) => body.alreadyHandled);
    expect(await repeated()).toEqual([false, false]);
    await call('POST /start', { difficulty: 'hard' });
    expect(await repeated()).toEqual([true, true]);
    expect((await call('GET /status')).body).toMatchObject({ state: 'ACTIVE', difficulty: 'HARD' });
  });

  it('is applied once after a 503 whose write had landed', async () => {
    const { call, database } = await api();
    await call('POST /start');
    let hasWritten = false;
    database.proxy.fault = (one) => {
      if (hasWritten) return 'serverError';
      hasWritten = one.isWrite;
      return failing('loseReply', () => hasWritten)(one);
    };
    expect((await call('POST /hint', {}, KEY)).status).toBe(503);
    database.proxy.fault = () => undefined;
    expect((await call('POST /hint', {}, KEY)).body).toMatchObject({ success: true, game: { hintsUsed: 1 } });
  });
});

describe('secrets', () => {
  it('no answer names or draws a card that has not been turned up', async () => {
    const { call, flip } = await api({ service: { dealer: shuffledDealer(seededRandom(2)) } });
    const answers = [
      await call('POST /start', { difficulty: 'HARD' }),
      await flip('A1'),
      await flip('A1'),
      await flip('H8'),
      await flip('C3'),
    ];
    const turned = answers.flatMap(({ body }) => body.game?.lastFlips ?? []).map(({ name }) => name);
    for (const line of ['GET /status', 'GET /account', 'GET /themes', 'POST /quit', 'GET /status'])
      answers.push(await call(line));
    const all = JSON.stringify(answers.map(({ body }) => body));
    const told = DEFAULT_THEME.cards
      .map((card) => ({ ...card, name: cardName(NAMES, DEFAULT_THEME.id, card.id) }))
      .filter(({ name, emoji }) => all.includes(emoji) || new RegExp(`\\b${name}\\b`).test(all));
    expect(new Set(told.map(({ name }) => name))).toEqual(new Set(turned));
  });

  it("no player reaches another's game, by key, by id or across channels", async () => {
    const { call, flip, win, database } = await api();
    await win();
    await call('POST /start', {}, { 'idempotency-key': 'one' });
    const other = { 'x-player': 'bo', 'idempotency-key': 'one' };
    expect([(await call('GET /status', undefined, other)).status, (await flip('A1', other)).body.code]).toEqual([
      404,
      'noGame',
    ]);

    const byVoice = await conversation({ database, userId: 'ann' });
    expect([await byVoice.game(), await byVoice.say('leaderboard')]).toEqual([
      null,
      expect.toTell('{leaderboards.empty}'),
    ]);
  });
});

describe('small boards, the journey and the daily run', () => {
  it('deals practice by its pairs, and shows a sound or a partner as its name', async () => {
    const { call, flip, win } = await api();
    expect((await win({ pairs: 3 })).game).toMatchObject({ mode: 'PRACTICE', state: 'WON', size: 3, finalScore: null });
    await call('POST /start', { mode: 'practice', theme: 'sounds' });
    expect((await flip('A1')).body.game).toMatchObject({ hintsUnlimited: true, lastFlips: [{ name: 'dog', id: 1 }] });
    expect((await call('GET /status')).body.boardAscii).toContain('[dog]');
    const { game } = await win({ pairs: 4, theme: 'partners' });
    expect(game.displayGrid[0].slice(0, 2).sort()).toEqual(['key', 'lock']);
  });

  it('opens levels one by one', async () => {
    const { call, win } = await api();
    expect((await call('POST /start', { level: 2 })).body.code).toBe('levelLocked');
    expect((await win({ mode: 'journey' })).game).toMatchObject({ state: 'WON', level: 1, stars: 3 });
    expect((await call('POST /start', { level: 2 })).body).toMatchObject({ mode: 'JOURNEY', level: 2, stars: null });
    expect((await call('POST /start', { pairs: 5 })).body).toMatchObject({
      code: 'noSuchBoard',
      message: "I don't have that board. The nearest is four by two, with four pairs.",
      game: { level: 2 },
    });
    expect((await call('POST /start', { level: 'two' })).body.field).toBe('level');
    expect((await call('GET /account')).body.journey).toEqual([3]);
  });

  it('keeps the run of daily challenges, and mends it', async () => {
    const { call, win, clock } = await api();
    for (const days of [1, 1, 2]) {
      await win({ mode: 'daily' });
      clock.now += days * 86_400_000;
    }
    expect((await call('GET /account')).body).toMatchObject({ dailyStreak: 0, mendableStreak: 3, hintCredits: 5 });
    expect((await call('POST /mend')).status).toBe(200);
    expect((await call('GET /account')).body).toMatchObject({ dailyStreak: 3, mendableStreak: null, hintCredits: 0 });
    expect((await call('POST /mend')).body.code).toBe('nothingToMend');
  });
});
