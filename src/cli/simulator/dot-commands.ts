export const DOT_COMMANDS = `  .wait SECONDS     move the clock on; the session stays open
  .silence          let the session time out
  .subscribe        own the premium themes, from the next session on
  .unsubscribe      stop owning them
  .help             list these
  .quit             leave`;

export const isDotCommand = (line: string): boolean =>
  /^\.(wait\s+\d+(\.\d+)?|silence|subscribe|unsubscribe|help|quit)$/i.test(line);

/** A line is either said to Alexa or is one of those. */
export const isSaid = (line: string): boolean => !/^\s*\.[a-z]/i.test(line);
