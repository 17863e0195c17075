import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { lambdaDiet } from './lambda-diet.ts';
import { LANGUAGES } from './models.ts';
import { packedLanguages } from './packed-languages.ts';

const SHARED: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  logLevel: 'warning',
};

/** A file for each function, with nothing between them, so that none loads another's code. */
const FUNCTIONS = {
  index: 'src/alexa/lambda.ts',
  api: 'src/api/lambda.ts',
  maintenance: 'src/service/maintenance/lambda.ts',
};

export const LAMBDA_BUILD: BuildOptions = {
  ...SHARED,
  format: 'cjs',
  supported: {
    // The SDK's `import('node:http')` would start Node's loader of ES modules.
    'dynamic-import': false,
    // V8 looks up the letters of every literal `\p{L}` as it reads a file, used or not. This makes each a `new RegExp`.
    'regexp-unicode-property-escapes': false,
  },
  // Parsing is a third of a cold start.
  minify: true,
};

const CLI = 'dist/cli/main.mjs';

export async function bundle(): Promise<void> {
  mkdirSync('dist', { recursive: true });
  // Not inside dist/lambda, where it would make the ASK CLI run npm.
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  const languages = packedLanguages(LAMBDA_BUILD, Object.values(LANGUAGES));
  await build({
    ...LAMBDA_BUILD,
    entryPoints: FUNCTIONS,
    outdir: 'dist/lambda',
    plugins: [lambdaDiet, languages],
    // The maps are read only under NODE_OPTIONS=--enable-source-maps.
    sourcemap: true,
    sourcesContent: false,
  });
  await build({
    ...SHARED,
    entryPoints: ['src/cli/main.ts'],
    outfile: CLI,
    format: 'esm',
    // All the rest is bundled, so an installed copy runs the versions that were tested. These two have native code.
    external: ['dynalite', 'level'],
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
  });
  chmodSync(CLI, 0o755);
}
