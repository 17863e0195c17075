import { stopIfMissing } from './ask-cli.ts';
import { lastImportId, linkedSkillIds, npmRun, readDeployState, readLink } from './ask-state.ts';
import { bundle } from './bundles.ts';
import { askDeploy, DRY_RUN, missingForStack, missingModels, NOT_DONE, stackToUpdate } from './checked-deploy.ts';
import { dialogFiles, dialogFolder, removeDialogFiles, writeDialogFile } from './dialog-files.ts';
import { readPublisher } from './publisher.ts';
import { refusal, runScript } from './script.ts';
import { writeSkillPackage } from './skill-package.ts';
import { listStacks, type Stack } from './stacks.ts';

const SCRIPT = {
  name: 'deploy',
  about: "Updates the skill's development stage and the development stack. It never touches what players use.",
  flags: {
    'dry-run': DRY_RUN,
    'new-skill': { about: 'make a new skill, though there are signs of an earlier one' },
  },
} as const;

await runScript(SCRIPT, async (flags) => {
  stopIfMissing([...missingForStack('development'), ...missingModels()]);
  const state = readDeployState();
  const publisher = readPublisher();
  const stacks = await listStacks();
  if (state.skillId && flags['new-skill']) throw refusal(`This profile has a skill already: ${state.skillId}`);
  if (!state.skillId && !flags['new-skill']) stopIfDeployedBefore(stacks);
  const stack = stackToUpdate('development', stacks);
  if (stack?.stage === 'players')
    throw refusal(`.ask/ gives the players' stack, ${stack.name}, as development's. Mend it: ${npmRun('relink')}`);

  console.error(`Skill: ${state.skillId ?? 'a new one'}\nStack: ${stack?.name ?? 'a new one, with an empty table'}`);
  if (flags['dry-run']) return console.error(NOT_DONE);

  writeSkillPackage('dist/skill-package', publisher, state);
  await bundle();
  // The CLI would skip a package like its last, though a release may since have pointed the skill elsewhere.
  askDeploy('development', ['--ignore-hash']);
  const { skillId = '' } = readLink('development');
  removeDialogFiles();
  for (const file of dialogFiles()) writeDialogFile(file, skillId);
  console.error(`Deployed to development. Say "Alexa, open Flip Match", or run one of:
  ${npmRun('test:live')}
  ask dialog --replay ${dialogFolder()}/classic.json
Keep .ask/: it ties this folder to the skill.`);
});

function stopIfDeployedBefore(stacks: readonly Stack[]): void {
  const known = linkedSkillIds();
  const strangers = new Set(
    stacks.map(({ parameters }) => parameters.SkillId ?? '').filter((id) => !known.includes(id)),
  );
  const otherwise = `To make a new skill, with an empty table: ${npmRun('deploy', '--new-skill')}`;
  if (strangers.size > 0)
    throw refusal(
      '.ask/ names no skill, but Flip Match was deployed to this AWS account before. To carry on with that skill:',
      ...[...strangers].map((id) => `  ${npmRun('relink', '--skill-id', id)}`),
      otherwise,
    );
  if (lastImportId())
    throw refusal(
      'The first import did not finish, and may have left a skill. If the developer console lists one:',
      `  ${npmRun('relink', '--skill-id', 'ID')}`,
      otherwise,
    );
}
