import { expect, it } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { conversation } from '../support/conversation.ts';
import { DAY, MONDAY } from '../support/seat.ts';

const START = Date.parse(`${MONDAY}T08:00Z`);
const KINDS = [/four by four/, /Partners/, /Sounds/, /triples/, /read out/, /ten pairs/, /twelve pairs/];
const KATE_IS_AWAY = 9;

/** Each day's winner is the one who thinks for less long. */
const winnerOn = (day) => (day % 3 === 1 || day === KATE_IS_AWAY ? 'Tom' : 'Kate');

it('two club mates play for fifteen days: each day gives a reason for the next, and says nothing twice', async () => {
  let now = START;
  const options = { clock: () => now, service: { random: seededRandom(8) } };
  const Tom = await conversation(options);
  const Kate = await conversation({ ...options, database: Tom.database, userId: 'kate' });
  await Tom.say('start the journey');
  await Tom.finish();
  await Tom.say('start a club', 'stop');
  await Kate.say(`join club ${(await Tom.account()).club}`, 'stop');

  async function visit(person, name, day) {
    let welcome = await person.say('open flip match');
    if (/mend/.test(welcome)) welcome += ` ${await person.say('yes')}`;
    const start = await person.say(day === 0 ? 'daily challenge' : 'yes');
    now += winnerOn(day) === name ? 0 : 180_000;
    let ending = await person.finish();
    if (/has joined your club/.test(ending)) ending += ` ${await person.say('Kate')}`;
    if (/remind/.test(ending)) ending += ` ${await person.say('no')}`;
    const asked = name === 'Tom' && day > 0 ? await person.say('did Kate beat me yesterday') : '';
    return { welcome, start, ending: ending.replace(/^.*?in a row! /, ''), asked, goodbye: await person.say('stop') };
  }

  const days = [];
  for (let day = 0; day < 15; day += 1) {
    now = START + day * DAY * 1000;
    days.push({ Tom: await visit(Tom, 'Tom', day), Kate: day !== KATE_IS_AWAY && (await visit(Kate, 'Kate', day)) });
  }
  if (process.env.TRANSCRIPT) console.log(JSON.stringify(days, null, 1));

  const wording = (line) => line.replace(/\d+/g, 'N');
  days.forEach(({ Tom: today }, day) => {
    const yesterday = days[day - 1]?.Tom;
    expect.soft(today.welcome.split("Today's challenge")[1], `day ${day}`).toMatch(KINDS[day % 7]);
    expect.soft(today.ending.split("Tomorrow's")[1], `day ${day}`).toMatch(KINDS[(day + 1) % 7]);
    expect.soft(today.ending, `day ${day}`).toMatch(/level 2\?$/);
    if (!yesterday) return;
    const isAlone = day - 1 === KATE_IS_AWAY;
    const isBeaten = winnerOn(day - 1) === 'Kate';
    expect.soft(/yesterday|'s challenge, you came/i.test(today.welcome), `day ${day}`).toBe(!isAlone);
    expect.soft(today.welcome.includes('Kate'), `day ${day}`).toBe(isBeaten);
    expect
      .soft(today.asked)
      .toSay(`{mates.${isAlone ? 'unfinished' : isBeaten ? 'versus.behind' : 'versus.ahead'}: Kate} …`);
    for (const part of ['welcome', 'start', 'ending', 'goodbye'])
      expect.soft(wording(today[part]), `day ${day}`).not.toBe(wording(yesterday[part]));
  });
  for (const { heard } of [...Tom.transcript, ...Kate.transcript]) {
    const said = heard.split(/(?<=[.!?]) /).filter((sentence) => sentence.split(' ').length > 3);
    expect.soft(said, heard).toEqual([...new Set(said)]);
  }
  expect(JSON.stringify(days).match(/has joined your club/g)).toHaveLength(1);
  expect(JSON.stringify(Kate.transcript)).not.toMatch(/Kate|Tom\b/);
  expect([(await Tom.account()).dailyStreak, (await Kate.account()).dailyStreak]).toEqual([15, 14]);
});
