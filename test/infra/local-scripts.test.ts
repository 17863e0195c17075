import { expect, it } from 'vitest';
import { everyNth, IS_THOROUGH } from '../support/depth.ts';
import { runNode } from '../support/process.ts';

const run = (name, ...args) => runNode(['--import', 'tsx', `test/${name}/run.ts`, ...args]);

it.each(everyNth(2, ['faults', 'bench']))('%s explains itself, and runs nothing', async (name) => {
  const { status, stdout } = await run(name, '--help');
  expect([status, stdout]).toEqual([0, expect.stringMatching(new RegExp(`^npm run ${name} .*do nothing\\n$`, 's'))]);
});

it.runIf(IS_THOROUGH).each([
  ['bench', '--fast', 'There is no flag "--fast"'],
  ['bench', 'constructor', 'The benchmarks are cold'],
  ['bench', '--beside=nowhere', 'nowhere is not the dist folder'],
  ['faults', '--seed', 'There is no flag "--seed"'],
  ['faults', '1,000', 'plain digits'],
])('%s refuses %s', async (name, arg, why) => {
  expect(await run(name, arg)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(why) });
});
