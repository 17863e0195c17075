/** What the scripts refuse before they need the ASK CLI, which is not here. `npm run test:ask` has the rest. */
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listenOnLoopback } from '../../src/cli/loopback.ts';
import { scratchFolder } from '../support/process.ts';
import { PUBLISHER } from './amazon-schema.ts';
import { copyProject } from './project.ts';

const SCRIPTS = ['build', 'models', 'deploy', 'release', 'relink', 'product', 'maintain', 'test:live'];

/** A project whose `ask` is an empty file that cannot run, and whose AWS denies everything. */
async function configured() {
  const denial = '<ErrorResponse><Error><Code>AccessDenied</Code><Message>No</Message></Error></ErrorResponse>';
  const aws = await listenOnLoopback(createServer((_, response) => response.writeHead(403).end(denial)));
  onTestFinished(aws.close);
  const env = { AWS_ENDPOINT_URL: aws.url, AWS_EC2_METADATA_DISABLED: 'true' };
  const project = copyProject(scratchFolder(), { env });
  project.write('node/ask', '');
  project.write('home/.ask/cli_config', { profiles: { default: { vendor_id: 'VENDOR', aws_profile: 'games' } } });
  project.write('home/.aws/credentials', '[games]\naws_access_key_id = local\naws_secret_access_key = local\n');
  return project;
}

async function refusalOf(project, ...command) {
  const { status, stderr } = await project.script(...command);
  expect([status, project.read('dist/package.json')], stderr).toEqual([1, null]);
  return stderr;
}

describe.skipIf(process.platform === 'win32')('the scripts', () => {
  it.each(SCRIPTS)('%s explains itself, and does no more', async (name) => {
    const project = await configured();
    const { status, stdout } = await project.script(name, ['--help', '-p', 'staging']);
    expect(stdout).toMatch(new RegExp(`^npm run ${name} .*-p, --profile NAME`, 's'));
    expect([status, project.read('dist/package.json')]).toEqual([0, null]);
  });

  it.each([
    ['deploy', ['--dryrun'], 'There is no flag "--dryrun"'],
    ['deploy', ['staging'], 'There is no flag "staging"'],
    ['deploy', ['-p', '--dry-run'], '-p takes a NAME'],
    ['deploy', ['--dry-run=false'], '--dry-run takes no value'],
    ['release', ['--to'], '--to takes a NUMBER'],
    ['release', ['--to', '1', '--adopt'], 'only one of'],
    ['product', ['--dry-run'], 'There is no flag "--dry-run"'],
    ['product', ['--profile', 'staging'], 'The ASK profile "staging"'],
    ['deploy', ['-p', 'staging'], '"staging" in ask-resources.json'],
    ['relink', ['--skill-id', 'flip match'], "The skill's id"],
    ['test:live', ['--verbose'], 'There is no flag "--verbose"'],
    ['test:live', [], 'A deployed skill'],
  ])('%s refuses %j', async (name, args, why) => {
    expect(await refusalOf(await configured(), name, args)).toContain(why);
  });

  it('notice a flag that npm kept for itself', async () => {
    expect(await refusalOf(await configured(), 'deploy', [], { npm_config_dry_run: 'true' })).toContain('Put "--"');
  });

  it('deploy says all that is missing', async () => {
    const project = copyProject(scratchFolder());
    project.write('models/en-GB.json', '{}');
    project.configure({ parameters: { ApiIssuer: 'https://example.com', ExistingTable: 'ask-players' } });
    expect(await refusalOf(project, 'deploy')).toMatch(
      /npm install --global ask-cli.*ask configure.*Both ApiIssuer.*No ExistingTable.*npm run models/s,
    );
  });

  it('deploy stops without AWS credentials, and names the policy where AWS denies them', async () => {
    const project = await configured();
    expect(await refusalOf(project, 'deploy')).toMatch(/could not describe the stacks.*AccessDenied.*deployer-policy/s);
    project.write('home/.aws/credentials', '[other]\n');
    expect(await refusalOf(project, 'deploy')).toContain('Credentials for the AWS profile "games"');
  });

  it.each([
    [{ monthlyPriceUsd: 0.5 }, 'monthlyPriceUsd must be from 0.99 to 99.99'],
    [{ monthlyPriceCad: 100 }, 'monthlyPriceCad must be from'],
    [{ monthlyPriceEur: 1.999 }, 'whole cents'],
    [{ monthlyPriceJpy: 1.99 }, 'from 99 to 9999, in whole yen'],
    [{ monthlyPriceCAD: 1.99 }, 'unknown key monthlyPriceCAD'],
  ])('product refuses the price %j', async (price, why) => {
    const project = await configured();
    project.write('infra/publisher.json', { ...PUBLISHER, subscription: { ...PUBLISHER.subscription, ...price } });
    expect(await refusalOf(project, 'product')).toContain(why);
  });

  it("find the dialog files in every folder but the simulator's, and keep those of one name apart", async () => {
    const project = copyProject(scratchFolder());
    for (const folder of ['en-GB', 'en-GB/simulator'])
      project.write(`test/dialogs/${folder}/classic.json`, { locale: 'en-GB', userInput: ['help', '.wait 5'] });
    const code = `import { dialogFiles, writeDialogFile } from './infra/dialog-files.ts';
      for (const file of dialogFiles()) console.log(writeDialogFile(file, 'ID'));`;
    const { stdout } = await project.run('node', ['--import', 'tsx', '--input-type=module', '-e', code]);
    expect(stdout).not.toContain('simulator');
    expect(JSON.parse(project.read('.ask/dialogs/classic.json')).locale).toBe('en-US');
    expect(JSON.parse(project.read('.ask/dialogs/en-GB/classic.json'))).toEqual({
      skillId: 'ID',
      locale: 'en-GB',
      type: 'text',
      userInput: ['help', '.quit'],
    });
  });
});
