// Installs and builds whatever is missing or stale, so that a fresh clone needs only `npm start` or `npm test`.
// It is plain JavaScript because it runs before anything is installed. All that it prints goes to stderr.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const INSTALLED = 'node_modules/.package-lock.json';
const MODELS_CHECKED = 'node_modules/.models-checked';
const BUILT = 'dist/cli/main.mjs';

// A second's grace, because npm itself writes the lockfile just after it installs.
if (!existsSync('node_modules/vitest') || changedAt('package-lock.json') > changedAt(INSTALLED) + 1000) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
// The simulator hears through the model files. Only it has them written, so that a test still finds stale ones.
const modelSources = ['src', 'models'].flatMap(filesIn);
// A fresh checkout has the right ones, and git writes all its files within seconds.
const checkedAt = changedAt(MODELS_CHECKED) || changedAt('.gitattributes') + 10_000;
if (process.argv.includes('--models') && modelSources.some((path) => changedAt(path) > checkedAt)) {
  run('npm run --silent models');
  writeFileSync(MODELS_CHECKED, '');
}
const sources = [INSTALLED, 'ask-resources.json', ...modelSources, ...filesIn('infra')];
if (sources.some((path) => changedAt(path) > changedAt(BUILT))) run('npm run --silent build');
