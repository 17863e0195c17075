/** The lines that steer the simulator, and are not said to Alexa. */

import * as z from 'zod/mini';
import { LOCALES } from '../../language/locales.ts';
import type { SlotWords } from './recognition.ts';

const LONGEST_ID = 255;

const nothing = (argument: string): boolean => argument === '';
const isId = (argument: string): boolean => argument.length <= LONGEST_ID;

export const LOCALES_TAKEN = `one of ${LOCALES.join(', ')}, or another such as de-AT`;

/** Any real language with a region, since a device may be set to a locale that the skill does not have. */
export function parseLocale(text: string): string | undefined {
  const tag = text.trim().replace('_', '-');
  return /^[a-z]{2}-([a-z]{2}|\d{3})$/i.test(tag) ? Intl.PluralRules.supportedLocalesOf(tag)[0] : undefined;
}

const slotWords = z.record(z.string(), z.nullable(z.string()));

/** An intent's name, and then its slots as JSON, if it has any. */
export function parseIntent(text: string): { readonly name: string; readonly slots: SlotWords } | undefined {
  const [, name, json] = /^([\w.]+)\s*(.*)$/s.exec(text) ?? [];
  try {
    return name ? { name, slots: z.parse(slotWords, JSON.parse(json || '{}')) } : undefined;
  } catch {
    return undefined;
  }
}

const COMMANDS = {
  '.wait': {
    usage: 'SECONDS',
    does: 'move the clock on; the session stays open',
    takes: (argument: string) => /^\d+(\.\d+)?$/.test(argument),
    example: 'a number of seconds, such as .wait 30',
  },
  '.silence': { does: 'let the session time out' },
  '.open': { does: 'open the skill, in any language' },
  '.fallback': { does: 'send a FallbackIntent, which has no words' },
  '.intent': {
    usage: 'NAME [JSON]',
    does: 'send that intent, as Alexa may have routed a line',
    takes: (argument: string) => parseIntent(argument) !== undefined,
    example: 'a name and its slots, such as .intent FlipIntent {"first": "alpha one", "second": null}',
  },
  '.user': {
    usage: 'ID',
    does: 'end the session, and go on as another account',
    takes: (argument: string) => argument !== '' && isId(argument),
    example: `an id of up to ${LONGEST_ID} characters`,
  },
  '.locale': {
    usage: 'LOCALE',
    does: 'end the session, and go on in another locale',
    takes: (argument: string) => parseLocale(argument) !== undefined,
    example: LOCALES_TAKEN,
  },
  '.voice': {
    usage: '[ID]',
    does: 'speak as a voice that Alexa knows, or as none',
    takes: isId,
    example: `an id of up to ${LONGEST_ID} characters, or nothing`,
  },
  '.subscribe': { does: 'own the premium themes, from the next session on' },
  '.unsubscribe': { does: 'stop owning them' },
  '.help': { does: 'list these' },
  '.quit': { does: 'leave' },
} satisfies Record<string, DotCommandRow>;

interface DotCommandRow {
  readonly usage?: string;
  readonly does: string;
  readonly takes?: (argument: string) => boolean;
  readonly example?: string;
}

type Name = keyof typeof COMMANDS;

export type DotCommand =
  { readonly name: Name; readonly argument: string } | { readonly name: null; readonly fault: string };

export const DOT_COMMANDS: string = Object.entries<DotCommandRow>(COMMANDS)
  .map(([name, { usage = '', does }]) => `  ${`${name} ${usage}`.padEnd(21)}${does}`)
  .join('\n');

/** A line is either said to Alexa or is one of those. */
export const isSaid = (line: string): boolean => !/^\s*\.[a-z]/i.test(line);

export function parseDotCommand(line: string): DotCommand {
  const [word = ''] = line.trim().split(/\s/, 1);
  const name = word.toLowerCase() as Name;
  if (!Object.hasOwn(COMMANDS, name))
    return { name: null, fault: `There is no ${name}. The simulator's controls:\n${DOT_COMMANDS}` };
  const { takes = nothing, example = 'nothing more' }: DotCommandRow = COMMANDS[name];
  const argument = line.trim().slice(word.length).trim();
  return takes(argument) ? { name, argument } : { name: null, fault: `${name} takes ${example}` };
}
