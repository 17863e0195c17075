import { execSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { LAMBDA_BUILD } from '../../infra/bundles.ts';

const PACKAGES = {
  'ask-sdk': '2.14.0',
  'aws-sdk': '2.1693.0',
  '@jovotech/framework': '4.6.2',
  '@jovotech/platform-alexa': '4.6.2',
};

/** Installs what the skill is compared with, outside the project, and gives the path of each one's handler. */
export async function installPeers() {
  const folder = join(tmpdir(), 'flip-match-bench-peers');
  cpSync('test/bench/peers', folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: PACKAGES }));
  if (!existsSync(join(folder, 'node_modules/.package-lock.json'))) {
    execSync('npm install --ignore-scripts --no-audit --no-fund --loglevel=error', {
      cwd: folder,
      stdio: ['ignore', 2, 2],
    });
  }
  const floor = { entryPoints: ['test/bench/peers/floor.ts'], outfile: join(folder, 'floor.cjs') };
  await build({ ...LAMBDA_BUILD, ...floor });
  return Object.fromEntries(['empty', 'floor', 'stock', 'jovo'].map((name) => [name, join(folder, `${name}.cjs`)]));
}
