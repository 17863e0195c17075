import { cpus } from 'node:os';
import { refusal, runScript } from '../../infra/script.ts';
import { measureCold } from './cold.ts';
import { measureCost } from './cost.ts';
import { measureCrowd } from './crowd.ts';
import { measureHeap } from './heap.ts';
import { measurePhrases } from './phrases.ts';
import { measureRanks } from './ranks.ts';
import { startRig } from './rig.ts';
import { measureWarm } from './warm.ts';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const BENCHMARKS = {
  cold: measureCold,
  phrases: measurePhrases,
  warm: measureWarm,
  heap: measureHeap,
  cost: measureCost,
  ranks: measureRanks,
  crowd: measureCrowd,
};
const NAMES = Object.keys(BENCHMARKS);

const SCRIPT = {
  name: 'bench',
  about: `Measures the built skill on this machine. With no name it runs them all: ${NAMES.join(', ')}.`,
  operands: '[NAME...]',
  isLocal: true,
};

await runScript(SCRIPT, async (_, asked) => {
  if (asked.some((name) => !NAMES.includes(name))) throw refusal(`The benchmarks are ${NAMES.join(', ')}.`);

  const rig = await startRig();
  console.log(
    `Node ${process.version} on ${cpus().length} × ${cpus()[0].model}\n\n| What | Target | Measured |\n|---|---|---|`,
  );
  for (const name of asked.length > 0 ? asked : NAMES)
    for (const row of await BENCHMARKS[name](rig)) console.log(`| ${row.join(' | ')} |`);
  process.exit();
});
