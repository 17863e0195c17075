import { folderTrouble } from './data-folder.ts';
import { HELP } from './help.ts';
import { maintain } from './maintain.ts';
import { play } from './play.ts';
import { serve } from './serve.ts';
import { BAD_USE, UserError } from './user-error.ts';

const COMMANDS = new Map([
  ['play', play],
  ['serve', serve],
  ['maintain', maintain],
]);

const BROKEN_PIPE = 141;

async function run([name = 'help', ...args]: string[]): Promise<number> {
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    process.stdout.write(HELP);
    return 0;
  }
  const command = COMMANDS.get(name);
  if (!command) throw new UserError(`There is no command "${name}". Use play, serve or maintain, or see --help.`);
  return command(args);
}

// The SDK is bundled at a version that supports Node 20, so its notice about later ones would only alarm.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

// As in `flip-match play | head`: nobody is listening any more, and a replay cut short has not passed.
process.stdout.on('error', () => process.exit(BROKEN_PIPE));

// The embedded database reports trouble with its files only by throwing from a callback, and cannot go on after it.
process.on('uncaughtException', (error) => {
  const trouble = folderTrouble(error);
  console.error(trouble ? `flip-match: ${trouble.message}` : error);
  process.exit(trouble ? BAD_USE : 1);
});

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`flip-match: ${error.message}`);
  process.exitCode = BAD_USE;
}
// An open pipe would keep the process alive after ".quit".
process.stdin.destroy();
