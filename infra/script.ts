import { UserError } from '../src/cli/user-error.ts';

/** Runs an npm script's work, and tells what the user can put right without a stack. */
export async function runScript(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
