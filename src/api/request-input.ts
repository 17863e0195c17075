import * as z from 'zod/mini';
import { HttpFailure, malformed } from './failure.ts';

const LARGEST_BODY = 16 * 1024;

/** A GET's query or a POST's JSON body, which may be left out. */
export async function readInput(request: Request): Promise<unknown> {
  if (request.method !== 'POST') return Object.fromEntries(new URL(request.url).searchParams);
  const text = await readBody(request);
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch {
    throw malformed('body', 'is not valid JSON');
  }
}

export function parseInput<T>(schema: z.ZodMiniType<T>, input: unknown): T {
  const parsed = z.safeParse(schema, input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw malformed(issue?.path.join('.') || 'body', issue?.message ?? 'is not valid');
}

/** Counts what arrives, since Content-Length may be missing or wrong. */
async function readBody({ body }: Request): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > LARGEST_BODY) break;
      chunks.push(chunk);
    }
  } catch {
    throw malformed('body', 'was cut short');
  }
  if (size > LARGEST_BODY)
    throw new HttpFailure(413, { code: 'tooLarge', field: 'body', message: 'body is over 16 KB.' });
  return new TextDecoder().decode(Buffer.concat(chunks));
}
