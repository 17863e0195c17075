/**
 * The bundle is one file, and Node would parse every language in it at each cold start. So a language's code, and each
 * of its hearing tables, goes in as compressed text that is unpacked when a request first needs it.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import type { BuiltTables } from '../src/hearing/tables.ts';

const unpacking = (text: string): string =>
  `require('node:zlib').brotliDecompressSync(Buffer.from('${brotliCompressSync(text).toString('base64')}', 'base64')).toString()`;

export function packedLanguages(options: BuildOptions, tables: BuiltTables): Plugin {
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
        contents: readFileSync(path, 'utf8') + tablesCode(tables),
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

function tablesCode(tables: BuiltTables): string {
  // Regions of one language share most of their tables.
  const texts = [...new Set(Object.values(tables).flatMap((own) => Object.values(own)))];
  const languages = Object.entries(tables).map(([tag, own]) => {
    const getters = Object.entries(own).map(
      ([name, text]) => `get '${name}'() { return TEXTS[${texts.indexOf(text)}](); }`,
    );
    return `'${tag}': { ${getters.join()} }`;
  });
  return `const TEXTS = [${texts.map((text) => `() => ${unpacking(text)}`).join()}];
const BUILT_TABLES = { ${languages.join()} };`;
}
