import { expect, it } from 'vitest';
import { DAY } from '../support/seat.ts';
import { Talk } from './talk.ts';

/** Finishes the challenge on some days running, then stays away, and comes back. */
function returning(daysPlayed, daysMissed) {
  const player = new Talk();
  for (let day = 0; day < daysPlayed; day += 1) player.say('daily challenge').finish().say('stop').seat.wait(DAY);
  player.seat.wait(daysMissed * DAY);
  return player.mean({ kind: 'launch' });
}

it('one missed day is mended for five hints, if the player agrees', async () => {
  const player = returning(4, 1);
  const credits = player.seat.account.hintCredits;
  expect(player.heard).toSay('… {daily.missedYesterday} {questions.mend: 4, 5}');
  await player.hears(`
    > yes
      {daily.runMended: 4} {daily.offer}
    > yes
    > .finish
      … {daily.run: 5} …
    > what's my streak
      {account.dailyRun: 5} …`);
  expect(player.seat.account.hintCredits).toBe(credits - 5);
});

it('a no to mending costs nothing, and is not asked about again that session', () => {
  const player = returning(4, 1);
  const credits = player.seat.account.hintCredits;
  expect(player.say('no').heard).toSay('{greetings.okay} {daily.offer}');
  expect([player.say('yes').finish().heard, player.seat.account.hintCredits]).toEqual([
    expect.not.stringContaining('mend'),
    credits,
  ]);
});

it.each([
  ['after two missed days', 4, 2],
  ['without the hints to mend it', 2, 1],
])('a run that ends %s is told of once, kindly', (_, played, missed) => {
  const player = returning(played, missed);
  expect(player.heard).toTell(`{daily.runBroken: ${played}}`);
  expect(player.heard).not.toTell('{questions.mend}');
  expect(player.say('stop').mean({ kind: 'launch' }).heard).not.toContain('run');
});

it('a run of three days unlocks an achievement', () => {
  expect(returning(2, 0).say('yes').finish().heard).toMatch(/3 (challenges|days).*New achievement/);
});
