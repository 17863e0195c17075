/** A cold start reads only what its request needs: each language is a file of its own, and so is each of its tables. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { buildTables } from '../src/hearing/tables.ts';
import { cached } from './language-cache.ts';
import { EACH_LANGUAGE } from './models.ts';
// For the tables that its modules declare.
import '../src/alexa/skill.ts';

const SOURCES = 'src/language';

/** esbuild splits only ES modules, so what the list of locales imports on demand is left out and built beside it. */
export function languageFiles(options: BuildOptions, folder: string): Plugin {
  return {
    name: 'language-files',
    setup({ onResolve, onEnd }) {
      const entries = new Set<string>();
      onResolve({ filter: /^\.\/\w+\/[\w-]+\.ts$/ }, ({ kind, importer, path }) => {
        if (kind !== 'dynamic-import' || !importer.endsWith('locales.ts')) return null;
        entries.add(join(SOURCES, path));
        return { path: path.replace(/^\.(.+)\.ts$/, './languages$1.js'), external: true };
      });
      onEnd(async () => {
        await build({ ...options, entryPoints: [...entries], outbase: SOURCES, outdir: join(folder, 'languages') });
      });
    },
  };
}

/** What the reader would otherwise work out from each language's examples in the middle of a cold start. */
export function writeTables(folder: string): void {
  for (const language of EACH_LANGUAGE) {
    const own = join(folder, 'tables', language.tag);
    if (!mkdirSync(own, { recursive: true })) throw new Error(`Two languages have the tag "${language.tag}"`);
    // A name, and on the next line its JSON, which holds no line break.
    const lines = cached('tables', language.tag, () => buildTables(language).flat().join('\n'));
    for (const [, name, json = ''] of lines.matchAll(/([^\n]+)\n([^\n]+)/g))
      writeFileSync(join(own, `${name}.json`), json);
  }
}
