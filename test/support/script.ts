import { expect } from 'vitest';

/**
 * Plays a script of "> said" lines, each followed by what is heard, if that matters, as a pattern of
 * `sentences.ts`.
 * It plays on past a wrong reply, so that one run shows them all.
 */
export async function playScript(script: string, say: (line: string) => string | Promise<string>) {
  for (const exchange of script.split(/^\s*> /m).slice(1)) {
    const [said, ...reply] = exchange.trim().split(/\s*\n\s*/);
    const heard = await say(said);
    if (reply.length > 0) expect.soft(heard, `after "${said}"`).toSay(reply.join(' '));
  }
}
