import { NEWEST_FORMAT } from '../src/store/formats/item-format.ts';
import { missingSkill, stopIfMissing } from './ask-cli.ts';
import { readDeployState, readLink, saveLink } from './ask-state.ts';
import { bundle } from './bundles.ts';
import { askDeploy, DRY_RUN, missingForStack, missingModels, NOT_DONE, stackToUpdate } from './checked-deploy.ts';
import { removeDialogFiles } from './dialog-files.ts';
import { readPublisher } from './publisher.ts';
import { keepBuild, noteAsCurrent, packageFolder, type Release, readHistory, writeProject } from './release-history.ts';
import { refusal, runScript } from './script.ts';
import { writeSkillPackage } from './skill-package.ts';
import { checkTable, listStacks, type Stack } from './stacks.ts';

const SCRIPT = {
  name: 'release',
  about: "Updates the players' stack, at once, and points the skill's manifest at it for certification.",
  flags: {
    'dry-run': DRY_RUN,
    list: { about: 'list the releases that can be put back' },
    to: { value: 'NUMBER', about: "put back that release's code and template" },
  },
} as const;

await runScript(SCRIPT, async ({ 'dry-run': isDryRun, list, to }) => {
  if (list && to) throw refusal('Pass only one of --list and --to.');
  if (list) return console.log(listReleases());
  stopIfMissing([...missingForStack('players'), ...missingSkill(), ...(to ? [] : missingModels())]);
  const stack = stackToUpdate('players', await listStacks());
  const release = to ? earlierRelease(to) : nextRelease();
  const publisher = readPublisher();
  stopIfOlderFormat(release, stack);
  const table = await tableFor(stack);
  console.error(`Release: ${release.number}\nStack: ${stack?.name ?? 'a new one'}\nTable: ${table}`);
  if (isDryRun) return console.error(NOT_DONE);

  if (!to) {
    writeSkillPackage(packageFolder(), publisher, readDeployState('players'));
    await bundle();
    keepBuild(release);
  }
  writeProject(release, to !== undefined);
  saveLink('players', { skillId: readLink('development').skillId, stack: readLink('players').stack });
  // Until the next deploy they would play on the players' table.
  if (!to) removeDialogFiles();
  askDeploy('players', to ? ['--target', 'skill-infrastructure'] : ['--ignore-hash']);
  noteAsCurrent(release);
  console.error(`The players' stack runs release ${release.number}.`);
  if (!to) console.error('The manifest points at it until the next deploy, so submit it for certification first.');
});

function listReleases(): string {
  const { current, releases } = readHistory();
  const rows = releases.map(
    ({ number, madeAt, format }) => `${number}  ${madeAt}  format ${format}${number === current ? '  (current)' : ''}`,
  );
  return rows.join('\n') || 'No release was made from this folder.';
}

function nextRelease(): Release {
  const number = (readHistory().releases.at(-1)?.number ?? 0) + 1;
  return { number, madeAt: new Date().toISOString(), format: NEWEST_FORMAT };
}

function earlierRelease(number: string): Release {
  const release = readHistory().releases.find((one) => String(one.number) === number);
  if (!release) throw refusal(`There is no release ${number}.`, listReleases());
  return release;
}

function stopIfOlderFormat({ format }: Release, stack?: Stack): void {
  const stored = Number(stack?.parameters.StoredFormat ?? 1);
  if (format < stored)
    throw refusal(
      `The players' table holds format ${stored}, and that code reads up to format ${format}.`,
      'It would lock out everyone who has played since. Mend the fault in the newer code instead.',
    );
}

/** A slip here would show every player another table, so it is looked at before the stack is. */
async function tableFor(stack?: Stack): Promise<string> {
  const { ExistingTable: wanted } = readDeployState('players').parameters;
  const inUse = stack?.parameters.ExistingTable;
  if (inUse && wanted === undefined)
    throw refusal(
      `Players use the table ${inUse}, which playersParameters no longer names.`,
      `Set ExistingTable to it again, or to "" for the stack's own table.`,
    );
  if (wanted) await checkTable(wanted);
  return wanted || (stack ? "the stack's own" : 'a new, empty one');
}
