import assert from 'node:assert/strict';
import { heldOut } from '../hearing/listener.ts';
import { catchAll, intentEnvelope, LONG_PHRASES, SKILL } from './rig.ts';
import { median } from './timing.ts';

const ROUNDS = 15;

/** What loose words add to a cold start. The log's own figure leaves out the loading, which is most of the noise. */
export async function measurePhrases(rig) {
  const meant = heldOut('en.tsv').filter(({ plain }) => plain !== 'NOTHING');
  const sample = meant.filter((_, at) => at % 20 === 19).map(({ said }) => said);

  async function durationOf(intent) {
    await rig.seatVeteran('phrases');
    const log = JSON.parse(rig.invoke(SKILL, intentEnvelope('phrases', intent)).split('\n')[0]);
    assert.equal(log.level, 'INFO');
    return log.durationMs;
  }

  async function addedBy(phrases) {
    const added = phrases.map(() => []);
    for (let round = 0; round < ROUNDS; round += 1)
      for (const [at, phrase] of phrases.entries())
        added[at].push((await durationOf(catchAll(phrase))) - (await durationOf(catchAll('status'))));
    const times = added.map(median);
    return `${median(times)} ms (${Math.min(...times)} to ${Math.max(...times)}, over ${phrases.length} phrases)`;
  }

  return [
    ['Understanding a phrase, cold', '25 ms', await addedBy(sample)],
    ['… a long one', '', await addedBy(LONG_PHRASES)],
  ];
}
