import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { folderTrouble } from '../../src/cli/data-folder.ts';
import { CLI, runCli, scratchFolder } from '../support/process.ts';

it.skipIf(process.platform === 'win32')(
  'says when the disk is full, with no stack, and keeps what was saved',
  async () => {
    const folder = scratchFolder();
    // A limit on the size of a file fails a write as a full disk does.
    const script = 'ulimit -f 16; yes "start a hard game" | head -200 | "$0" "$1" play --data "$2"';
    const failure = await promisify(execFile)('sh', ['-c', script, process.execPath, CLI, folder]).catch(
      (error) => error,
    );
    expect(failure).toMatchObject({ code: 2, stderr: expect.stringMatching(/^flip-match: .*Is the disk full\?.*\n$/) });
    expect((await runCli(['play', '--json', '--data', folder], '.quit')).stdout).toContain('"difficulty":"HARD"');
  },
);

it('tells the loser of two starts at once that the folder is in use', () => {
  expect(folderTrouble({ code: 'LEVEL_DATABASE_NOT_OPEN' }).message).toContain('in use by another flip-match');
  expect(folderTrouble(new TypeError('a bug'))).toBeNull();
});
