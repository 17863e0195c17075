import { expect, it } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { conversation } from '../support/conversation.ts';
import { DAY } from '../support/seat.ts';

const THURSDAY = Date.parse('2027-01-14T18:00:00Z');
const DAYS = ['Thursday', 'Friday', 'Saturday', 'Sunday', 'Monday', 'Tuesday', 'Wednesday', 'next Thursday'];
const MONDAY = DAYS.indexOf('Monday');

/** In the order in which they play. Each thinks for longer than the one before, and so scores less. */
const PEOPLE = {
  Mum: { pace: 0, away: [] },
  Dad: { pace: 80, away: ['Monday'] },
  Emma: { pace: 120, away: ['Sunday', 'Monday'] },
  friend: { pace: 160, away: [] },
};

it('a family of three and a friend keep a club through eight days, and no day sounds like the one before', async () => {
  let now = THURSDAY;
  const options = { clock: () => now, service: { random: seededRandom(8) } };
  const home = await conversation(options);
  const away = await conversation({ ...options, database: home.database, userId: 'friend' });

  await home.say('call me Mum', 'start a club');
  const join = `join club ${(await home.account()).club}`;
  for (const name of ['Dad', 'Emma']) await home.say(`.voice ${name}`, `this is ${name}`, 'yes', join);
  await home.say('.voice Mum', 'this is Mum', 'yes', 'stop');
  await away.say(join, 'stop');

  async function visit(name, day) {
    const echo = name === 'friend' ? away : home;
    if (echo === home) await echo.say(`.voice ${name}`);
    let welcome = await echo.say('open flip match');
    if (/mend/.test(welcome)) welcome += ` ${await echo.say('yes')}`;
    await echo.say(day === 'Thursday' ? 'daily challenge' : 'yes');
    await echo.say('A1');
    now += 1000 * PEOPLE[name].pace;
    const ending = (await echo.finish()).replace(/^.*?in a row! /, '');
    const [{ finalScore }, { dailyStreak }] = [await echo.game(), await echo.account()];
    let club = await echo.say("how's my club doing");
    while (club.endsWith('Want to hear more?')) club += ` ${await echo.say('more')}`;
    return { welcome, ending, club, goodbye: await echo.say('stop'), finalScore, dailyStreak };
  }

  const visits = { Mum: [], Dad: [], Emma: [], friend: [] };
  for (const [at, day] of DAYS.entries()) {
    now = THURSDAY + at * DAY * 1000;
    for (const name of Object.keys(PEOPLE))
      if (!PEOPLE[name].away.includes(day)) visits[name][at] = await visit(name, day);
  }

  const runOf = (name) => Array.from(visits[name], (one) => one?.dailyStreak ?? '-').join(' ');
  expect(Object.keys(PEOPLE).map(runOf)).toEqual([
    '1 2 3 4 5 6 7 8',
    '1 2 3 4 - 5 6 7',
    '1 2 3 - - 1 2 3',
    '1 2 3 4 5 6 7 8',
  ]);
  expect(visits.Dad[MONDAY + 1].welcome).toTell('{daily.runMended}');
  expect(visits.Emma[MONDAY + 1].welcome).toTell('{daily.runBroken: 3}');

  const weekHeard = (at) =>
    visits.friend[at].club
      .split('This week.')[1]
      .match(/\d+(?=\.)/g)
      .map(Number);
  const weekPlayed = (from, to) =>
    Object.values(visits)
      .map((days) => days.slice(from, to + 1).reduce((sum, { finalScore }) => sum + finalScore, 0))
      .sort((a, b) => b - a);
  expect(weekHeard(MONDAY - 1)).toEqual(weekPlayed(0, MONDAY - 1));
  expect(visits.friend[MONDAY].club).toTell('{club.score: 2} {club.weekIsToday}');
  expect(weekHeard(7)).toEqual(weekPlayed(MONDAY, 7));

  // A new number is not enough to make a line sound new.
  const wording = (line) => line.replace(/\d+/g, 'N');
  for (const [name, days] of Object.entries(visits)) {
    days.forEach((today, at) => {
      if (!days[at - 1]) return;
      for (const part of ['welcome', 'ending', 'goodbye'])
        expect.soft(wording(today[part]), `${name} on ${DAYS[at]}`).not.toBe(wording(days[at - 1][part]));
    });
  }
  expect(JSON.stringify(away.transcript)).not.toMatch(/Mum|Dad|Emma/);
});
