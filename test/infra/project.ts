import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { PUBLISHER } from './amazon-schema.ts';

const DATA = ['models', 'test/dialogs', 'package.json'];
const CODE = ['src', 'infra', 'test/live', 'test/routing', 'test/hearing', 'tsconfig.json'];

/**
 * A copy of the project with a home of its own, whose commands start from an empty environment. Only Node and the
 * given folders are on their PATH, so nobody's own ASK CLI, profile or credentials can be reached. Without code of
 * its own it runs this project's, which tsx has compiled already.
 */
export function copyProject(folder, { path = [], env = {}, hasCode = false } = {}) {
  const at = (name) => join(folder, name);
  const read = (name) => (existsSync(at(name)) ? readFileSync(at(name), 'utf8') : null);
  const write = (name, content) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`);
  };
  for (const name of hasCode ? [...DATA, ...CODE] : DATA) cpSync(name, at(name), { recursive: true });
  symlinkSync(resolve('node_modules'), at('node_modules'));
  mkdirSync(at('node'));
  symlinkSync(process.execPath, at('node/node'));
  write('infra/publisher.json', { ...PUBLISHER, privacyPolicyUrl: '' });

  /** Sets the stacks' parameters, for the one profile that the project has. */
  function configure(cfn, profile = 'default') {
    const resources = JSON.parse(readFileSync('ask-resources.json', 'utf8'));
    const entry = resources.profiles.default;
    Object.assign(entry.skillInfrastructure.userConfig, { awsRegion: 'us-east-1', cfn });
    write('ask-resources.json', { ...resources, profiles: { [profile]: entry } });
  }
  configure({});

  async function run(command, args, more = {}) {
    const PATH = [at('node'), ...path].join(delimiter);
    const child = spawn(command, args, { cwd: folder, env: { PATH, HOME: at('home'), ...env, ...more } });
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { stdout, stderr, status };
  }

  /** Runs the file that an npm script names, without the install and build that come first. */
  function script(name, args = [], more = {}) {
    const file = JSON.parse(read('package.json')).scripts[name].split(' ').at(-1);
    return run('node', ['--import', 'tsx', hasCode ? file : resolve(file), ...args], more);
  }

  return { at, read, write, configure, run, script };
}
