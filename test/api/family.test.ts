import { expect, it } from 'vitest';
import { api } from './client.ts';

it('deals Words with a language, reads nothing out, and names each side in its own language', async () => {
  const { call, flip } = await api();
  const { body } = await call('POST /start', { theme: 'words', language: 'es-MX' });
  expect(body).toMatchObject({ mode: 'PRACTICE', theme: 'Words', language: 'es', pairsRemaining: 4 });
  await flip('A1');
  const { message, game } = (await flip('B1')).body;
  const pair = game.displayGrid[0].slice(0, 2);
  expect(new Set(pair).size).toBe(2);
  for (const word of pair)
    expect([message.toLowerCase().includes(word), body.message.includes(word)]).toEqual([true, false]);
  expect((await call('GET /account')).body.words).toEqual([{ language: 'es', learnt: 1 }]);
});

it('refuses a language that it lacks, and seats up to six on a practice board', async () => {
  const { call } = await api();
  const answers = [];
  for (const start of [
    { theme: 'words' },
    { theme: 'words', language: 'tlh' },
    { theme: 'words', language: 'es', mode: 'melee' },
    { players: 7 },
  ])
    answers.push(await call('POST /start', start).then(({ status, body }) => `${status} ${body.code}`));
  expect(answers).toEqual(['409 noSuchLanguage', '409 noSuchLanguage', '409 wordsNeedPractice', '409 partySize']);
  expect((await call('POST /start', { players: 6, pairs: 4 })).body).toMatchObject({
    mode: 'PARTY',
    pairsRemaining: 4,
    standings: { pairs: [0, 0, 0, 0, 0, 0] },
  });
});
