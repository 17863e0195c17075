/** A cold start beside another build's, in one run, since times and even ratios move with the host. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { flipEnvelope } from './rig.ts';
import { median, ms, race, ratio } from './timing.ts';

const ROUNDS = 31;

/** Each build deals its own game, since the older may not read what the newer stores. */
function coldFlips(rig, dist: string, user: string) {
  const play = ['play', '--endpoint', rig.url, '--user', user, '--deal', 'ordered'];
  execFileSync(process.execPath, [resolve(dist, 'cli/main.mjs'), ...play], { input: 'start a relaxed hard game\n' });
  const processorTimes = [];
  function flip() {
    const printed = rig.invoke(resolve(dist, 'lambda/index.js'), flipEnvelope(user, processorTimes.length));
    assert.match(printed, /"answered".* 8, /s);
    processorTimes.push(JSON.parse(printed.trim().split('\n').at(-1)).processorMs);
  }
  return { flip, processorTimes };
}

export async function measureBeside(rig, otherDist: string) {
  const [ours, theirs] = [coldFlips(rig, 'dist', 'ours'), coldFlips(rig, otherDist, 'theirs')];
  const wall = await race({ ours: ours.flip, theirs: theirs.flip }, ROUNDS, 2);
  const compared = (own, other) => `${ratio(own, other)} (${ms(own)}; the other ${ms(other)})`;
  return [
    ["Cold start to a saved flip ÷ the other build's", '1.15', compared(wall.ours, wall.theirs)],
    ['… in processor time', '', compared(median(ours.processorTimes), median(theirs.processorTimes))],
  ];
}
