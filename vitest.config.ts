import { defineConfig } from 'vitest/config';

/** They replace a module, and so cannot share theirs. */
const ISOLATED = ['test/faults/counting.test.ts'];

export default defineConfig({
  test: {
    projects: [
      // Loading the SDKs and the languages afresh for each file would take longer than the tests do.
      { extends: true, test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    setupFiles: ['test/support/setup.ts'],
    experimental: { fsModuleCache: true },
    // Only a guard against hanging: no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    coverage: {
      include: ['src/engine/**'],
      reporter: ['text-summary'],
      thresholds: { lines: 98, statements: 97, functions: 98, branches: 92 },
    },
  },
});
