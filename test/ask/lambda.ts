/** Lambda's part, which moto would need Docker for: a stack's uploaded zip, run with its function's settings. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { unzipSync } from 'fflate';
import { localAwsEnvironment } from '../support/aws-environment.ts';

const RUNTIME = `const [file, name] = process.argv[1].split('.');
const handler = require('./' + file)[name];
process.on('message', async (event) => process.send(await handler(event).catch((error) => ({ errorMessage: String(error) }))));`;

export function lambdaOn(moto, scratch) {
  const warm = new Map();
  const logs = [];

  async function coldStart(arn, stack) {
    const cwd = mkdtempSync(join(scratch, 'function-'));
    for (const [name, bytes] of Object.entries(unzipSync(await moto.zipOf(stack)))) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      if (!name.endsWith('/')) writeFileSync(join(cwd, name), bytes);
    }
    const { Handler, Environment } = await moto.lambda(arn);
    const env = { ...localAwsEnvironment(moto.url), ...Environment.Variables };
    const child = spawn(process.execPath, ['-e', RUNTIME, Handler], { cwd, env, stdio: [0, 'pipe', 2, 'ipc'] });
    createInterface(child.stdout).on('line', (line) => logs.push(JSON.parse(line)));
    const crash = once(child, 'exit').then(() => [{ errorMessage: 'The function exited' }]);
    return { child, crash };
  }

  return {
    logs,
    /** The function at that address, with the code that its stack has now. An instance serves one caller. */
    async functionAt(arn, caller) {
      const stack = (await moto.stacks()).find(({ SkillEndpoint }) => SkillEndpoint === arn);
      const instance = `${stack.CodeVersion} ${caller}`;
      if (!warm.has(instance)) warm.set(instance, await coldStart(arn, stack));
      const { child, crash } = warm.get(instance);
      return async (event) => {
        child.send(event);
        const [reply] = await Promise.race([once(child, 'message'), crash]);
        if (reply.errorMessage) throw new Error(reply.errorMessage);
        return reply;
      };
    },
    close() {
      for (const { child } of warm.values()) child.kill();
    },
  };
}
