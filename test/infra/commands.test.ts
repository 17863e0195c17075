import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, runNode, scratchFolder } from '../support/process.ts';
import { PUBLISHER } from './amazon-schema.ts';

/** A copy of the project in which `ask` is a stand-in. Nothing else is on the PATH, so the real one cannot be reached. */
function project({ isConfigured = true } = {}) {
  const folder = scratchFolder();
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  };
  for (const path of [
    'src',
    'infra',
    'models',
    'test/live',
    'test/dialogs',
    'ask-resources.json',
    'package.json',
    'tsconfig.json',
  ]) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, 'node'));
  symlinkSync(process.execPath, join(folder, 'node/node'));
  write('infra/publisher.json', { ...PUBLISHER, privacyPolicyUrl: '' });
  write(
    'ask-resources.json',
    readFileSync('ask-resources.json', 'utf8').replace(/"parameters": \{[^}]*\}/, '"parameters": {}'),
  );
  if (isConfigured) {
    write('bin/package.json', { type: 'commonjs' });
    write('bin/ask', readFileSync('test/infra/ask-stand-in.cjs', 'utf8'));
    chmodSync(join(folder, 'bin/ask'), 0o755);
    write('home/.ask/cli_config', { profiles: { default: { vendor_id: 'VENDOR', aws_profile: 'games' } } });
    write('home/.aws/credentials', '[games]\naws_access_key_id = local\n');
  }
  const read = (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : null);
  const PATH = ['bin', 'node'].map((name) => join(folder, name)).join(delimiter);
  const run = (script, args = [], env = {}) =>
    runNode(['--import', 'tsx', script, ...args], {
      cwd: folder,
      env: { PATH, HOME: join(folder, 'home'), SIMULATOR: CLI, ...env },
    });
  return { write, read, run, manifest: () => JSON.parse(read('dist/skill-package/skill.json')).manifest };
}

describe.skipIf(process.platform === 'win32')('against a stand-in for the ASK CLI', () => {
  it('deploy says all that is missing, and changes nothing', async () => {
    const { run, read, write } = project({ isConfigured: false });
    write('models/en-GB.json', '{}');
    const { status, stderr } = await run('infra/deploy.ts');
    expect(stderr).toMatch(/npm install --global ask-cli.*ask configure.*npm run models/s);
    expect([status, read('dist/package.json')]).toEqual([1, null]);
  });

  it('deploy notices missing AWS credentials, and a profile that the project lacks', async () => {
    const { run, read, write } = project();
    write('home/.aws/credentials', '[other]\n');
    expect((await run('infra/deploy.ts')).stderr).toContain('the AWS profile "games"');
    expect((await run('infra/deploy.ts', ['--profile', 'staging'])).stderr).toContain(
      '"staging" in ask-resources.json',
    );
    expect(read('ask-calls.txt')).toBeNull();
  });

  it('a first deploy names no endpoint, and a rebuild for the second restores it with the events', async () => {
    const { run, read, manifest } = project();
    expect((await run('infra/deploy.ts')).status).toBe(0);
    expect([manifest().apis, manifest().events, read('dist/lambda/package.json')]).toEqual([
      { custom: {} },
      undefined,
      null,
    ]);

    await run('infra/deploy.ts');
    const endpoint = { uri: expect.stringContaining(':function:skill') };
    expect(manifest()).toMatchObject({
      apis: { custom: { endpoint } },
      events: { endpoint, subscriptions: [{ eventName: 'SKILL_DISABLED' }] },
    });
    expect(read('ask-calls.txt')).toBe('deploy --profile default\n'.repeat(2));
    expect((await run('infra/deploy.ts', [], { ASK_FAILS: 'deploy' })).status).toBe(1);
  });

  it('the product is made once, even if attaching it fails, and is in every later package', async () => {
    const { run, read, write, manifest } = project();
    expect((await run('infra/create-product.ts')).stderr).toMatch(/npm run deploy.*privacyPolicyUrl/s);
    write('infra/publisher.json', PUBLISHER);
    await run('infra/deploy.ts');
    expect((await run('infra/create-product.ts', [], { ASK_FAILS: 'associate-isp-with-skill' })).status).toBe(1);
    expect((await run('infra/create-product.ts')).status).toBe(0);
    expect(read('ask-calls.txt').match(/create-isp/g)).toHaveLength(1);
    expect(read('ask-calls.txt')).toContain('--product-id amzn1.adg.product.made --skill-id amzn1.ask.skill.deployed');
    expect(JSON.parse(read('.ask/product-request.json'))).toMatchObject({
      vendorId: 'VENDOR',
      inSkillProductDefinition: { type: 'SUBSCRIPTION' },
    });

    await run('infra/build.ts');
    expect(JSON.parse(read('dist/skill-package/isps/isps.json'))).toEqual({
      isps: {},
      associations: ['amzn1.adg.product.made'],
    });
    expect(manifest().privacyAndCompliance.allowsPurchases).toBe(true);
  });

  it('the live test replays under the deployed id, and applies the expectations', async () => {
    const { run, read, write } = project();
    expect((await run('test/live/run.ts')).stderr).toContain('A deployed skill');
    write('.ask/ask-states.json', { profiles: { default: { skillId: 'amzn1.ask.skill.deployed' } } });
    write(
      'test/dialogs/party.expect.json',
      read('test/dialogs/party.expect.json').replace('two to four', 'two to nine'),
    );

    const { status, stdout } = await run('test/live/run.ts', ['test/dialogs/classic.json', 'test/dialogs/party.json']);
    expect(stdout).toMatch(
      /ok {4}\S+classic.json\nFAIL {2}\S+party.json\n.*should contain "two to nine".*\n1 passed, 1 failed/,
    );
    expect([status, JSON.parse(read('.ask/dialogs/classic.replay.json')).skillId]).toEqual([
      1,
      'amzn1.ask.skill.deployed',
    ]);
  });
});
