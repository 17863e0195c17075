import { expect, it } from 'vitest';
import { after } from '../support/conversation.ts';

const foreignIn = (ssml: string) =>
  [...ssml.matchAll(/<voice name="\w+"><lang xml:lang="(\w\w)-\w\w">/g)].map(([, tag]) => tag);

it('speaks the foreign side in its own voice, also in a repeat and after the sides have swapped', async () => {
  const player = await after('play with Spanish words');
  expect(foreignIn(player.ssml())).toEqual(['es', 'es', 'es', 'es']);
  await player.say('repeat');
  expect(foreignIn(player.ssml())).toHaveLength(4);
  await player.say('A1 and B1');
  expect(foreignIn(player.ssml())).toEqual(['es', 'es']);
  await player.say('.locale es-ES', '.open', 'C1 y D1');
  expect(foreignIn(player.ssml())).toEqual(['en', 'en']);
  expect((await player.account()).words).toEqual([
    { language: 'en', learnt: 1 },
    { language: 'es', learnt: 1 },
  ]);
});

it.each(['Russian', 'Klingon', 'English'])('gives the list for %s words, and keeps the game', async (language) => {
  const player = await after('start an easy game', 'A1');
  expect(await player.say(`play with ${language} words`)).toTell('{words.languages: German, Spanish}');
  expect(await player.game()).toMatchObject({ theme: 'Animals', firstFlipCoordinate: 'A1' });
});
