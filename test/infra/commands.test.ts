/** What the scripts refuse before they need the ASK CLI, which is not here. `npm run test:ask` has the rest. */
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readPublisher } from '../../infra/publisher.ts';
import { listenOnLoopback } from '../../src/cli/loopback.ts';
import { everyNth, IS_THOROUGH } from '../support/depth.ts';
import { scratchFolder } from '../support/process.ts';
import { PUBLISHER } from './amazon-schema.ts';
import { copyProject } from './project.ts';

const SCRIPTS = ['build', 'models', 'deploy', 'release', 'relink', 'product', 'maintain', 'test:live', 'test:routing'];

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
  it.each(everyNth(9, SCRIPTS))('%s explains itself, and does no more', async (name) => {
    const project = await configured();
    const { status, stdout } = await project.script(name, ['--help', '-p', 'staging']);
    expect(stdout).toMatch(new RegExp(`^npm run ${name} .*-p, --profile NAME`, 's'));
    expect([status, project.read('dist/package.json')]).toEqual([0, null]);
  });

  it.each(
    everyNth(8, [
      ['deploy', ['--dryrun'], 'There is no flag "--dryrun"'],
      ['deploy', ['staging'], 'There is no flag "staging"'],
      ['deploy', ['-p', '--dry-run'], '-p takes a NAME'],
      ['deploy', ['--dry-run=false'], '--dry-run takes no value'],
      ['release', ['--to'], '--to takes a NUMBER'],
      ['release', ['--to', '1', '--list'], 'only one of'],
      ['product', ['--dry-run'], 'There is no flag "--dry-run"'],
      ['product', ['--profile', 'staging'], 'The ASK profile "staging"'],
      ['deploy', ['-p', 'staging'], '"staging" in ask-resources.json'],
      ['relink', ['--skill-id', 'flip match'], "The skill's id"],
      ['test:live', ['--verbose'], 'There is no flag "--verbose"'],
      ['test:live', [], 'A deployed skill'],
      ['test:routing', ['--locale', 'xx-XX'], '--locale takes one of'],
      ['test:routing', ['--sample', '0'], 'a whole number from 1'],
      ['test:routing', ['nowhere.txt'], 'nowhere.txt: no such file'],
    ]),
  )('%s refuses %j', async (name, args, why) => {
    expect(await refusalOf(await configured(), name, args)).toContain(why);
  });

  it.runIf(IS_THOROUGH)('notice a flag that npm kept for itself', async () => {
    expect(await refusalOf(await configured(), 'deploy', [], { npm_config_dry_run: 'true' })).toContain('Put "--"');
  });

  it.runIf(IS_THOROUGH)('deploy says all that is missing', async () => {
    const project = copyProject(scratchFolder());
    project.write('models/en-GB.json', '{}');
    project.configure({ parameters: { ApiIssuer: 'https://example.com', ExistingTable: 'ask-players' } });
    expect(await refusalOf(project, 'deploy')).toMatch(
      /npm install --global ask-cli.*ask configure.*Both ApiIssuer.*No ExistingTable.*npm run models/s,
    );
  });

  it.runIf(IS_THOROUGH)(
    'deploy stops without AWS credentials, and names the policy where AWS denies them',
    async () => {
      const project = await configured();
      expect(await refusalOf(project, 'deploy')).toMatch(
        /could not describe the stacks.*AccessDenied.*deployer-policy/s,
      );
      project.write('home/.aws/credentials', '[other]\n');
      expect(await refusalOf(project, 'deploy')).toContain('Credentials for the AWS profile "games"');
    },
  );

  it.each([
    [{ monthlyPriceUsd: 0.5 }, 'monthlyPriceUsd must be from 0.99 to 99.99'],
    [{ monthlyPriceCad: 100 }, 'monthlyPriceCad must be from'],
    [{ monthlyPriceEur: 1.999 }, 'whole cents'],
    [{ monthlyPriceJpy: 1.99 }, 'from 99 to 9999, in whole yen'],
    [{ monthlyPriceCAD: 1.99 }, 'unknown key monthlyPriceCAD'],
  ])('refuse the price %j', (price, why) => {
    const path = join(scratchFolder(), 'publisher.json');
    writeFileSync(path, JSON.stringify({ ...PUBLISHER, subscription: { ...PUBLISHER.subscription, ...price } }));
    expect(() => readPublisher(path)).toThrow(why);
  });

  it("find the dialog files in every folder but the simulator's, and keep those of one name apart", async () => {
    const project = copyProject(scratchFolder());
    for (const folder of ['en-GB', 'en-GB/simulator'])
      project.write(`test/dialogs/${folder}/classic.json`, { locale: 'en-GB', userInput: ['help', '.wait 5'] });
    const code = `import { dialogFiles, writeDialogFile } from ${JSON.stringify(resolve('infra/dialog-files.ts'))};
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
