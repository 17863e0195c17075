import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ask, missingForAsk, readAskProfile, stopIfMissing } from './ask-cli.ts';
import { askProfile, readDeployState, readStackConfig } from './ask-state.ts';
import { bundle } from './bundles.ts';
import { readPublisher } from './publisher.ts';
import { runScript } from './script.ts';
import { staleModels, writeSkillPackage } from './skill-package.ts';

await runScript(async () => {
  const { values } = parseArgs({ options: { profile: { type: 'string' } }, strict: false });
  if (typeof values.profile === 'string') process.env.ASK_DEFAULT_PROFILE = values.profile;

  const state = readDeployState();
  const { ApiIssuer, ApiAudience } = state.parameters;
  stopIfMissing([
    ...missingForAsk(),
    ...missingForAws(),
    ...(readStackConfig() ? [] : [`The profile "${askProfile()}" in ask-resources.json. Copy the default one.`]),
    ...(!ApiIssuer === !ApiAudience ? [] : ['Both ApiIssuer and ApiAudience in ask-resources.json, or neither.']),
    ...(staleModels().length === 0 ? [] : ['Models that match their source. Write them: npm run models']),
  ]);

  writeSkillPackage('dist/skill-package', readPublisher(), state);
  await bundle();
  if (!state.skillId)
    console.error('There is no earlier deploy in .ask/, so this makes a new skill with an empty table.');
  ask(['deploy']);
  console.error(
    'Deployed. Say "Alexa, open flip match", or run: npm run test:live\nKeep .ask/: it ties this folder to the skill.',
  );
});

function missingForAws(): string[] {
  const profile = readAskProfile();
  if (!profile) return [];
  const name = profile.aws_profile;
  if (!name) return [`An AWS profile linked to the ASK profile "${askProfile()}". Link one: ask configure`];
  const { AWS_SHARED_CREDENTIALS_FILE, AWS_CONFIG_FILE } = process.env;
  const files = [
    AWS_SHARED_CREDENTIALS_FILE ?? join(homedir(), '.aws', 'credentials'),
    AWS_CONFIG_FILE ?? join(homedir(), '.aws', 'config'),
  ];
  const sections = files
    .filter(existsSync)
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/\[\s*(?:profile )?(.+?)\s*\]/g)]);
  // The CLI writes this placeholder where it takes credentials from the environment.
  const isKnown =
    name === '__AWS_CREDENTIALS_IN_ENVIRONMENT_VARIABLE__' || sections.some(([, section]) => section === name);
  return isKnown ? [] : [`Credentials for the AWS profile "${name}". Add them: ask configure`];
}
