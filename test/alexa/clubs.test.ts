import { describe, expect, it } from 'vitest';
import { FAILED_LOOK_UPS_A_DAY, MOST_MEMBERS, newClubCode } from '../../src/engine/player/club.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { joinClub } from '../../src/service/clubs.ts';
import { actor } from '../support/actions.ts';
import { after, conversation } from '../support/conversation.ts';
import { NOON } from '../support/seat.ts';

/** A club's founder, and a friend on another account who has not joined yet. */
async function founded(said = 'start a club') {
  const founder = await after(said);
  const friend = await conversation({ database: founder.database, userId: 'friend' });
  return { founder, friend, code: (await founder.account()).club };
}

const spelled = (digits) => [...digits].join(' ');

it.each(['start a club', 'challenge a friend'])('"%s" gives a code in two groups, and a card', async (said) => {
  const { founder, code } = await founded(said);
  const [first, second] = [code.slice(0, 4), code.slice(4)];
  expect(founder.transcript[0].heard).toContain(`${spelled(first)}, ${spelled(second)}.`);
  expect(founder.response().card).toMatchObject({
    type: 'Simple',
    content: expect.stringContaining(`${first} ${second}`),
  });
  expect(await founder.say("what's my club code")).toContain(spelled(second));
});

describe('joining', () => {
  it('takes the code a group at a time, and offers the challenge', async () => {
    const { friend, code } = await founded();
    await friend.hears(`
      > join a club
        … {club.whichCode}
      > ${code.slice(0, 4)}
        {club.restOfCode: 4}
      > help
        … {club.restOfCode: 4}
      > ${spelled(code.slice(4))}
        {club.joined: 2} {daily.offer}
      > join club ${code}
        {club.notJoined.alreadyMember} …`);
  });

  it('offers no challenge in gentle play', async () => {
    const { friend, code } = await founded();
    await friend.say('turn on gentle mode');
    const heard = await friend.say(`join club ${code}`);
    expect(heard).toTell('{club.joined}');
    expect(heard).not.toContain('challenge');
  });

  it('catches a misheard digit before any look-up, and asks again', async () => {
    const { friend, code } = await founded();
    const { calls } = friend.database.proxy;
    calls.length = 0;
    expect(await friend.say(`join club ${code.slice(0, 7)}${(Number(code[7]) + 1) % 10}`)).toSay(
      '… {club.notJoined.badCode} {club.whichCode}',
    );
    expect(calls.filter(({ pk }) => pk.startsWith('CLUB'))).toEqual([]);
    expect(await friend.say(spelled(code))).toTell('{club.joined}');
  });

  it("says when no club has a code, and stops at the day's limit of those", async () => {
    const { friend, code } = await founded();
    const random = seededRandom(4);
    for (let tries = 0; tries < FAILED_LOOK_UPS_A_DAY; tries += 1)
      expect(await friend.say(`join club ${newClubCode(random)}`)).toTell('{club.notJoined.noSuchClub}');
    expect(await friend.say(`join club ${code}`)).toTell('{club.notJoined.tooManyTries}');
    expect(await friend.say('.wait 86400', `join club ${code}`)).toTell('{club.joined}');
  });

  it('says when a club is full, or the player is in another', async () => {
    const { friend, code } = await founded();
    const service = friend.database.service();
    for (let members = 1; members < MOST_MEMBERS; members += 1)
      await joinClub(actor(service, `member ${members}`).scope(), code, NOON);
    expect(await friend.say(`join club ${code}`)).toTell('{club.notJoined.clubFull}');
    expect(await friend.say('start a club', `join club ${code}`)).toTell('{club.notJoined.inAnotherClub}');
  });
});

it('members hear their places under generated names, or nicknames of their own, until they leave', async () => {
  const { founder, friend, code } = await founded();
  await founder.say('daily challenge');
  expect(await founder.finish()).toTell('{club.placeToday: 1, 1}');
  await friend.say(`join club ${code}`, 'yes', 'A1', '.wait 100');
  expect(await friend.finish()).toTell('{club.placeToday: 2, 2}');

  const [leader, second] = [(await founder.account()).displayName, (await friend.account()).displayName];
  await friend.hears(`
    > how's my club doing
      {club.today} {club.score: 1, 1760, ${leader}} {club.score: 2} …
    > call ${leader} Grandma
      {club.nicknamed: ${leader}, Grandma} …
    > how's my club doing
      {club.today} {club.score: 1, 1760, Grandma} …`);
  expect(await founder.say("how's my club doing")).toTell(`{club.score: 1, 1760} {club.score: 2, ${second}}`);

  expect(await friend.say('leave my club', "how's my club doing")).toTell('{club.none}');
  expect(await founder.say("how's my club doing")).toTell('{club.score: 1760} {club.weekIsToday} {club.alone}');
  await founder.say('leave my club');
  expect(await founder.database.items('CLUB')).toEqual([]);
});

it.each([
  ["that's Kate", '{mates.unfinished: Kate} …'],
  ['no', '{mates.unknown: Kate} …'],
])('asks once who a newcomer is, and after "%s" knows them or not', async (answer, told) => {
  const { founder, friend, code } = await founded();
  await friend.say(`join club ${code}`);
  expect(await founder.say("how's my club doing")).toTell('{mates.whoIs}');
  for (const member of [founder, friend])
    expect(await member.say(answer, "how's my club doing")).not.toContain('has joined');
  expect(await founder.say('did Kate beat me today')).toSay(told);
});
