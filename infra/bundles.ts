import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';

const SHARED: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  logLevel: 'warning',
};

/** Two files with nothing between them, so that neither function loads the other's code. */
export const LAMBDA_BUILD: BuildOptions = {
  ...SHARED,
  entryPoints: { index: 'src/alexa/lambda.ts', api: 'src/api/lambda.ts' },
  outdir: 'dist/lambda',
  format: 'cjs',
  // Names are kept, since a stack in the log is all there is to go on.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
};

const CLI = 'dist/cli/main.mjs';

export async function bundle(): Promise<void> {
  mkdirSync('dist', { recursive: true });
  // Not inside dist/lambda, where it would make the ASK CLI run npm.
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  await build(LAMBDA_BUILD);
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
