import { expect, it } from 'vitest';
import { spokenText } from '../../src/cli/spoken-text.ts';
import { bareSkill, saying } from './bare-skill.ts';

/** One session, in which any request can be sent again as it was. */
async function session() {
  const { skill, envelope } = await bareSkill();
  let attributes: unknown;
  return async (words) => {
    const request = envelope(saying(words), attributes);
    const answer = await skill(request);
    attributes = answer.sessionAttributes;
    return { text: spokenText(answer), again: async () => spokenText(await skill(request)) };
  };
}

it('a repeat of leaving a club is told the same, and a late one does not leave the next', async () => {
  const send = await session();
  await send('start a club');
  const leaving = await send('leave my club');
  expect(await leaving.again()).toBe(leaving.text);
  await send('start a club');
  await leaving.again();
  expect((await send('club code')).text).toTell('{club.code}');
});

it('a late repeat does not bring back an earlier name', async () => {
  const send = await session();
  const first = await send('call me Zoe');
  await send('call me Amy');
  await first.again();
  expect((await send('this is Zoe')).text).toTell('{household.add: Zoe}');
});

it('a late repeat of a removal spares a new player of that name', async () => {
  const send = await session();
  const agreeTo = async (words) => (await send(words)) && send('yes');
  await agreeTo('this is Bob');
  await agreeTo('this is Emma');
  const removal = await agreeTo('remove Bob');
  await agreeTo('this is Bob');
  await removal.again();
  expect((await send("who's playing")).text).toSay('{household.players: Bob} …');
});
