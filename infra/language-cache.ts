/** Spelling out a language's examples takes seconds, so its model and tables are kept until a source changes. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CACHE = join(ROOT, 'node_modules/.cache/flip-match');

/** With a language's own folder, all that the layers allow them to be made from. */
const SHARED = /^(engine\/|hearing\/|alexa\/(interaction-model|intents)\.ts|language\/[^/]+$)/;

function digestOfSources(code: string): string {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts') && (SHARED.test(path) || path.startsWith(`language/${code}/`)))
    .sort();
  const hash = createHash('sha256');
  for (const path of ['../infra/models.ts', '../infra/language-files.ts', ...sources])
    hash.update(readFileSync(join(ROOT, 'src', path)));
  return hash.digest('hex');
}

export function cached(kind: 'model' | 'tables', tag: string, write: () => string): string {
  const [path, digest] = [join(CACHE, `${tag}.${kind}`), digestOfSources(tag.slice(0, 2))];
  const kept = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (kept.startsWith(digest)) return kept.slice(digest.length);
  const text = write();
  mkdirSync(CACHE, { recursive: true });
  // Renamed into place, since tests run side by side.
  writeFileSync(`${path}.${process.pid}`, digest + text);
  renameSync(`${path}.${process.pid}`, path);
  return text;
}
