import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { refusal, runScript } from '../../infra/script.ts';
import { measureBeside } from './beside.ts';
import { measureCold } from './cold.ts';
import { measureCost } from './cost.ts';
import { measureCrowd } from './crowd.ts';
import { measureHeap } from './heap.ts';
import { measurePhrases } from './phrases.ts';
import { measureRanks } from './ranks.ts';
import { startRig } from './rig.ts';
import { measureSpeech } from './speech.ts';
import { measureWarm } from './warm.ts';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const BENCHMARKS = {
  cold: measureCold,
  phrases: measurePhrases,
  warm: measureWarm,
  heap: measureHeap,
  speech: measureSpeech,
  cost: measureCost,
  ranks: measureRanks,
  crowd: measureCrowd,
};
const NAMES = Object.keys(BENCHMARKS);

const SCRIPT = {
  name: 'bench',
  about: `Measures the built skill on this machine. With no name or flag it runs them all: ${NAMES.join(', ')}.`,
  flags: { beside: { value: 'DIST', about: "compare a cold start with that of another build's dist folder" } },
  operands: '[NAME...]',
  isLocal: true,
};

await runScript(SCRIPT, async ({ beside }, asked) => {
  if (asked.some((name) => !NAMES.includes(name))) throw refusal(`The benchmarks are ${NAMES.join(', ')}.`);
  if (beside && !['lambda/index.js', 'cli/main.mjs'].every((file) => existsSync(join(beside, file))))
    throw refusal(`${beside} is not the dist folder of a build.`);

  const rig = await startRig();
  console.log(
    `Node ${process.version} on ${cpus().length} × ${cpus()[0].model}\n\n| What | Target | Measured |\n|---|---|---|`,
  );
  const print = (rows) => console.log(rows.map((row) => `| ${row.join(' | ')} |`).join('\n'));
  if (beside) print(await measureBeside(rig, beside));
  for (const name of asked.length > 0 || beside ? asked : NAMES) print(await BENCHMARKS[name](rig));
  process.exit();
});
