import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { languageFiles, writeTables } from './language-files.ts';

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

/** Lambda hands a function its credentials in the environment, so the SDK's chain of other places is not loaded. */
const credentialsFromEnvironment: Plugin = {
  name: 'credentials-from-environment',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^@aws-sdk\/credential-provider-node$/ }, ({ path }) => ({ path, namespace: 'credentials' }));
    onLoad({ filter: /./, namespace: 'credentials' }, () => ({
      contents: "export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env';",
      resolveDir: '.',
    }));
  },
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
  // The maps are read only under NODE_OPTIONS=--enable-source-maps.
  sourcemap: true,
  sourcesContent: false,
  plugins: [credentialsFromEnvironment],
};

const LAMBDA = 'dist/lambda';
const CLI = 'dist/cli/main.mjs';

export async function bundle(): Promise<void> {
  mkdirSync('dist', { recursive: true });
  // Not inside dist/lambda, where it would make the ASK CLI run npm.
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  rmSync(LAMBDA, { recursive: true, force: true });
  writeTables(LAMBDA);
  const plugins = [credentialsFromEnvironment, languageFiles(LAMBDA_BUILD, LAMBDA)];
  await build({ ...LAMBDA_BUILD, entryPoints: FUNCTIONS, outdir: LAMBDA, plugins });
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
