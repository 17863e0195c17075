/** Alexa's choice of intent for each line, from `ask smapi profile-nlu`, saved as it comes so that a run can resume. */
import { existsSync, renameSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { smapi } from '../../infra/ask-cli.ts';
import { askProfile, lastImportId, writeJson } from '../../infra/ask-state.ts';
import { readJsonFile } from '../../src/cli/json-file.ts';
import { UserError } from '../../src/cli/user-error.ts';

const resolution = z.looseObject({ values: z.optional(z.array(z.unknown())) });
const slot = z.looseObject({
  value: z.nullish(z.string()),
  resolutions: z.nullish(z.object({ resolutionsPerAuthority: z.array(resolution) })),
});
const routing = z.object({
  sessionEnded: z.nullish(z.boolean()),
  selectedIntent: z.nullish(z.object({ name: z.string(), slots: z.nullish(z.record(z.string(), slot)) })),
});
const savedRun = z.object({ model: z.string(), routings: z.array(z.tuple([z.string(), routing])) });

export type Routing = z.infer<typeof routing>;

/** Amazon publishes no rate for this call. */
const PACE_MS = 1000;
const WAITS_SECONDS = [2, 5, 15, 30, 60];
/** Too many calls, a model that is still being built, or a fault of Amazon's. */
const PASSING = /status code (429|409|5\d\d)/;

export function openProfiler(skillId: string, locale: string, isAfresh: boolean) {
  const path = `.ask/routing/${askProfile()}-${locale}.json`;
  // A deploy may have changed the model, so answers from before it are dropped.
  const model = `${skillId} ${lastImportId()}`;
  const saved = existsSync(path) && !isAfresh ? readJsonFile(path, savedRun) : null;
  const routings = new Map(saved?.model === model ? saved.routings : []);

  async function fetchRouting(said: string, attempt = 0): Promise<Routing> {
    const flags = ['--skill-id', skillId, '--stage', 'development', '--locale', locale];
    try {
      return smapi(['profile-nlu', ...flags, `--utterance=${said}`], routing);
    } catch (error) {
      const { message } = error as Error;
      const [status, seconds] = [PASSING.exec(message)?.[1], WAITS_SECONDS[attempt]];
      if (!status || !seconds) throw new UserError(`${message}\nThe answers so far are kept. Run this again to go on.`);
      console.error(`Amazon answered ${status}. Trying again in ${seconds} s.`);
      await sleep(seconds * 1000);
      return fetchRouting(said, attempt + 1);
    }
  }

  return async function route(said: string): Promise<Routing> {
    if (!routings.has(said)) {
      const paced = sleep(PACE_MS);
      routings.set(said, await fetchRouting(said));
      writeJson(`${path}.new`, { model, routings: [...routings] });
      renameSync(`${path}.new`, path);
      await paced;
    }
    return routings.get(said);
  };
}
