import * as z from 'zod/mini';
import { readJsonFile } from '../../src/cli/json-file.ts';
import { spokenText } from '../../src/cli/spoken-text.ts';

const skillCall = z.object({ invocationResponse: z.optional(z.nullable(z.object({ body: z.unknown() }))) });
const result = z.object({
  skillExecutionInfo: z.optional(z.nullable(z.object({ invocations: z.optional(z.array(skillCall)) }))),
});
const poll = z.object({
  request: z.object({ utterance: z.string() }),
  response: z.object({ body: z.object({ id: z.string(), result: z.optional(z.nullable(result)) }) }),
});

/**
 * The skill's reply to each line, from a file that `ask dialog --save-skill-io` wrote. The file has an entry for each
 * status poll, so a simulation's last one counts, and none at all for a line that Amazon refused to simulate.
 */
export function readReplies(path: string, lines: readonly string[]): string[] {
  const { invocations } = readJsonFile(path, z.object({ invocations: z.array(poll) }));
  const simulations = [...new Map(invocations.map((one) => [one.response.body.id, one])).values()];
  return lines.map((line) => {
    const simulation = simulations[0]?.request.utterance === line ? simulations.shift() : undefined;
    const calls = simulation?.response.body.result?.skillExecutionInfo?.invocations ?? [];
    return calls
      .map((call) => spokenText(call.invocationResponse?.body))
      .join(' ')
      .trim();
  });
}
