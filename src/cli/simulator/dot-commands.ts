export const DOT_COMMANDS = `  .wait SECONDS     move the clock on; the session stays open
  .silence          let the session time out
  .subscribe        own the premium themes, from the next session on
  .unsubscribe      stop owning them
  .help             list these
  .quit             leave`;

const BARE_COMMANDS = ['.silence', '.subscribe', '.unsubscribe', '.help', '.quit'];

/** `seconds` is NaN unless a number, and nothing else, follows the command. */
export function parseDotCommand(line: string): { command: string; seconds: number; isValid: boolean } {
  const [command = '', ...rest] = line.trim().toLowerCase().split(/\s+/);
  const seconds = /^\d+(\.\d+)?$/.test(rest.join(' ')) ? Number(rest[0]) : Number.NaN;
  const isValid = command === '.wait' ? !Number.isNaN(seconds) : BARE_COMMANDS.includes(command) && rest.length === 0;
  return { command, seconds, isValid };
}

/** A line is either said to Alexa or is one of those. */
export const isSaid = (line: string): boolean => !/^\s*\.[a-z]/i.test(line);
