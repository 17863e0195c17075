/**
 * The bundle is one file, and Node would parse every language in it at each cold start. So a language's code and its
 * hearing tables each go in as compressed text, which is unpacked when a request first needs it.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { buildTables } from '../src/hearing/tables.ts';
import type { Language } from '../src/language/language.ts';
import '../src/hearing/reader.ts';

const unpacking = (text: string): string =>
  `require('node:zlib').brotliDecompressSync(Buffer.from('${brotliCompressSync(text).toString('base64')}', 'base64')).toString()`;

export function packedLanguages(options: BuildOptions, languages: readonly Language[]): Plugin {
  const tables = tablesCode(languages);
  return {
    name: 'packed-languages',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\.\/\w+\/[\w-]+\.ts$/ }, ({ kind, importer, path, resolveDir }) =>
        kind === 'dynamic-import' && importer.endsWith('locales.ts')
          ? { path, namespace: 'language', pluginData: join(resolveDir, path) }
          : null,
      );
      onLoad({ filter: /./, namespace: 'language' }, async ({ path, pluginData }) => {
        const code = unpacking(await languageCode(pluginData, options));
        return {
          contents: `require('node:vm').compileFunction(${code}, ['module'], { filename: '${path}' })(module);`,
        };
      });
      onLoad({ filter: /hearing[\\/]tables\.ts$/ }, ({ path }) => ({
        contents: readFileSync(path, 'utf8') + tables,
        loader: 'ts',
      }));
    },
  };
}

/** Without its examples, which are two fifths of it: the tables hold all that hearing takes from them. */
async function languageCode(path: string, options: BuildOptions): Promise<string> {
  const withoutExamples: Plugin = {
    name: 'without-examples',
    setup: ({ onLoad }) => onLoad({ filter: /examples[\\/]index\.ts$/ }, () => ({ contents: 'export let EXAMPLES;' })),
  };
  const { outputFiles } = await build({ ...options, entryPoints: [path], plugins: [withoutExamples], write: false });
  return outputFiles.map(({ text }) => text).join('');
}

/** What the reader would otherwise work out from each language's examples in the middle of a cold start. */
function tablesCode(languages: readonly Language[]): string {
  const distinct = [...new Set(languages)];
  const twin = distinct.find(({ tag }, at) => distinct.findIndex((other) => other.tag === tag) < at);
  if (twin) throw new Error(`Two languages have the tag "${twin.tag}"`);
  const packed = distinct.map((language) => `'${language.tag}': () => ${unpacking(buildTables(language).join('\n'))}`);
  return `const PACKED = { ${packed.join()} };
const unpackTables = (tag) => PACKED[tag]().split('\\n');`;
}
