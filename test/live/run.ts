import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ask, missingForAsk, stopIfMissing } from '../../infra/ask-cli.ts';
import { readDeployState } from '../../infra/ask-state.ts';
import { runScript } from '../../infra/script.ts';
import { breaches, readReplay } from '../../src/cli/replay.ts';
import { isSaid } from '../../src/cli/simulator/dot-commands.ts';
import { readReplies } from './skill-io.ts';

const DIALOGS = 'test/dialogs';
const OUTPUT = '.ask/dialogs';

await runScript(() => {
  const { skillId } = readDeployState();
  stopIfMissing([...missingForAsk(), ...(skillId ? [] : ['A deployed skill: npm run deploy'])]);
  const all = readdirSync(DIALOGS).filter((name) => /(?<!\.expect)\.json$/.test(name));
  const files = process.argv.length > 2 ? process.argv.slice(2) : all.map((name) => join(DIALOGS, name));
  mkdirSync(OUTPUT, { recursive: true });

  const failed = files.filter((file) => {
    const broken = replayLive(file, skillId);
    console.log(`${broken.length > 0 ? 'FAIL' : 'ok  '}  ${file}`);
    for (const breach of broken) console.log(`      ${breach}`);
    return broken.length > 0;
  });
  console.log(`${files.length - failed.length} passed, ${failed.length} failed`);
  if (failed.length > 0) process.exitCode = 1;
});

function replayLive(file: string, skillId: string): string[] {
  const { locale, lines, expectations } = readReplay(file);
  const said = lines.filter(isSaid);
  const [copy, saved] = ['replay', 'skill-io'].map((kind) => join(OUTPUT, `${basename(file, '.json')}.${kind}.json`));
  // The CLI takes the skill's id from the file, and turns interactive without a last ".quit".
  writeFileSync(copy, JSON.stringify({ skillId, locale, type: 'text', userInput: [...said, '.quit'] }, null, 2));
  rmSync(saved, { force: true });
  ask(['dialog', '--replay', copy, '--save-skill-io', saved]);
  return existsSync(saved) ? breaches(expectations, readReplies(saved, said)) : ['the ASK CLI saved no replies'];
}
