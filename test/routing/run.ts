import { missingForAsk, missingSkill, stopIfMissing } from '../../infra/ask-cli.ts';
import { readDeployState } from '../../infra/ask-state.ts';
import { missingModels } from '../../infra/checked-deploy.ts';
import { refusal, runScript } from '../../infra/script.ts';
import { openDatabase } from '../../src/cli/database.ts';
import { DEFAULT_LOCALE, LOCALES } from '../../src/language/locales.ts';
import { judge, type Verdict } from './judge.ts';
import { linesIn, projectLines, spread } from './lines.ts';
import { openProfiler } from './profiler.ts';

const SCRIPT = {
  name: 'test:routing',
  about: `Asks Amazon which intent the development stage's model chooses for each line, and gives that to the handlers
on this machine. The lines are the held-out phrases, cells and everyday talk, or else those of FILE, one to a line.
A run that is stopped goes on where it was. It fails if any line does harm.`,
  flags: {
    locale: { value: 'LOCALE', about: `the model to ask; otherwise ${DEFAULT_LOCALE}` },
    sample: { value: 'NUMBER', about: 'try only so many lines' },
    afresh: { about: "forget Amazon's earlier answers, as a deploy does" },
  },
  operands: '[FILE]',
} as const;

const LABELS: Readonly<Record<Verdict, string>> = {
  understood: 'understood',
  letPass: 'rightly let pass',
  noWords: 'not understood, as the words did not arrive',
  notUnderstood: 'not understood, though the words arrived',
  answeredWrongly: 'answered wrongly',
  harmful: 'did harm',
};

await runScript(SCRIPT, async ({ locale: asked = DEFAULT_LOCALE, sample, afresh = false }, [file, ...more]) => {
  const locale = LOCALES.find((one) => one.toLowerCase() === asked.toLowerCase());
  if (!locale) throw refusal(`--locale takes one of ${LOCALES.join(', ')}.`);
  if (sample && !/^[1-9]\d*$/.test(sample)) throw refusal('--sample takes a whole number from 1.');
  if (more.length > 0) throw refusal('It takes one file.');
  const all = file ? linesIn(file) : await projectLines(locale);
  const lines = sample ? spread(all, Number(sample)) : all;
  stopIfMissing([...missingForAsk(), ...missingSkill(), ...missingModels()]);

  const route = openProfiler(readDeployState().skillId, locale, afresh);
  const database = await openDatabase({ memory: true });
  const results: { verdict: Verdict; text: string }[] = [];
  try {
    for (const line of lines) {
      const routing = await route(line.said);
      const verdict = await judge(database.connection, locale, line, routing);
      const intent = routing.sessionEnded ? "Alexa's own exit" : (routing.selectedIntent?.name ?? 'no intent');
      const text = `"${line.said}" as ${intent}`;
      results.push({ verdict, text });
      console.error(`${results.length}/${lines.length} ${text}: ${LABELS[verdict]}`);
    }
  } finally {
    await database.close();
  }

  const withVerdict = (wanted: string) => results.filter(({ verdict }) => verdict === wanted);
  console.log(`${lines.length} lines in ${locale}`);
  for (const [verdict, label] of Object.entries(LABELS))
    console.log(`${String(withVerdict(verdict).length).padStart(5)}  ${label}`);
  for (const { text } of withVerdict('harmful')) console.log(`       ${text}`);
  if (withVerdict('harmful').length > 0) process.exitCode = 1;
});
