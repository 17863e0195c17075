/** Someone with a clone, the real ASK CLI, and accounts with the two stand-ins. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { copyProject } from '../infra/project.ts';
import { ASK_FOLDER } from './installation.ts';
import { lambdaOn } from './lambda.ts';
import { startMoto } from './moto.ts';
import { startSkillService } from './skill-service.ts';

export async function newPublisher(profile) {
  const scratch = mkdtempSync(join(tmpdir(), 'flip-match-ask-'));
  const moto = await startMoto();
  const lambda = lambdaOn(moto, scratch);
  const amazon = await startSkillService(lambda);
  afterAll(async () => {
    lambda.close();
    moto.close();
    await amazon.close();
    rmSync(scratch, { recursive: true, force: true });
  });

  // Left to itself the CLI calls Amazon, AWS and npm, and sends usage data. Tokens and keys stay in files, since
  // together in the environment they turn the usage data back on.
  const env = {
    ASK_SMAPI_SERVER_BASE_URL: amazon.url,
    ASK_LWA_TOKEN_HOST: amazon.url,
    ASK_LWA_AUTHORIZE_HOST: amazon.url,
    ASK_S3_SCRIPTS_BASE_URL: amazon.url,
    AWS_ENDPOINT_URL: moto.url,
    ASK_SHARE_USAGE: 'false',
    ASK_SKIP_NEW_VERSION_REMINDER: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
  const project = copyProject(join(scratch, 'clone'), {
    path: [join(ASK_FOLDER, 'node_modules/.bin')],
    env,
    hasCode: true,
  });
  const token = { access_token: 'local', refresh_token: 'local', expires_at: '2100-01-01T00:00:00.000Z' };
  const profiles = { [profile]: { aws_profile: 'games', vendor_id: 'VENDOR', token } };
  project.write('home/.ask/cli_config', { share_usage: false, profiles });
  project.write('home/.aws/credentials', '[games]\naws_access_key_id = local\naws_secret_access_key = local\n');
  project.configure({}, profile);

  const script = (name, ...args) => project.script(name, profile === 'default' ? args : [...args, '-p', profile]);
  const everything = async () => ({ stacks: await moto.stacks(), changes: [...amazon.changes] });

  async function ending(status, name, ...args) {
    const result = await script(name, ...args);
    const printed = `${result.stdout}${result.stderr}`;
    expect(result.status, printed).toBe(status);
    return printed;
  }

  async function harmlessly(status, name, ...args) {
    const before = await everything();
    const printed = await ending(status, name, ...args);
    expect(await everything()).toEqual(before);
    return printed;
  }

  return {
    project,
    moto,
    lambda,
    amazon,
    succeeds: (...command) => ending(0, ...command),
    fails: (...command) => ending(1, ...command),
    /** These two also check that neither Amazon nor a stack was changed. */
    looks: (...command) => harmlessly(0, ...command),
    isStopped: (...command) => harmlessly(1, ...command),
    stack: async (stage) => (await moto.stacks()).find(({ Stage }) => Stage === stage),
    skill: () => [...amazon.skills.values()].at(-1),
    skillId: () => [...amazon.skills.keys()].at(-1),
  };
}
