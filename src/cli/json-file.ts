import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { withArticle } from '../language/en/grammar.ts';
import { decoderFor, encodingFault } from './encoding.ts';
import { UserError } from './user-error.ts';

const MOST_FAULTS_TOLD = 3;

/** Reads a file that a person saved. Any trouble is told with the file's name and the cause. */
export function readJsonFile<T>(path: string, schema: z.ZodMiniType<T>): T {
  const parsed = z.safeParse(schema, parseJson(path, readTextFile(path)));
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const faults = issues.slice(0, MOST_FAULTS_TOLD).map((issue) => {
    const where = z.core.toDotPath(issue.path) || 'the content';
    if (issue.code === 'invalid_type')
      return `${where} is ${issue.path.length > 0 ? 'missing or is ' : ''}not ${withArticle(issue.expected)}`;
    return issue.code === 'unrecognized_keys'
      ? `${where} has the unknown key ${issue.keys.join(', ')}`
      : `${where} ${issue.message}`;
  });
  if (issues.length > faults.length) faults.push(`and ${issues.length - faults.length} more`);
  throw new UserError(`${path}: ${faults.join('; ')}.`);
}

export function readTextFile(path: string): string {
  const bytes = readBytes(path);
  const text = decoderFor(bytes).decode(bytes);
  for (const [at, line] of text.split('\n').entries()) {
    const fault = encodingFault(line);
    if (fault) throw new UserError(`${path}: line ${at + 1} ${fault}.`);
  }
  return text;
}

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UserError(`${path}: ${code === 'ENOENT' ? 'no such file' : message}.`);
  }
}

function parseJson(path: string, text: string): unknown {
  if (text.trim() === '') throw new UserError(`${path}: the file is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    const line = position ? `, line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new UserError(`${path}${line}: not valid JSON (${message.replace(/\s+/g, ' ')}).`);
  }
}
