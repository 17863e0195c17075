import type { Plugin } from 'esbuild';

const unavailable = (what: string): string =>
  `throw new Error(${JSON.stringify(`${what} is left out of this bundle`)});`;

/**
 * What the SDKs would load on every cold start and never use in Lambda, with what stands in for it. AWS's imports
 * these lazily, which also stops the bundler from dropping anything else that they touch.
 */
const STAND_INS: Readonly<Record<string, string>> = {
  // Lambda hands a function its credentials in the environment, so profiles, SSO, STS and metadata are never asked.
  '@aws-sdk/credential-provider-node': "export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env';",
  // The SDK looks in ~/.aws for each setting that the environment lacks, and Lambda has no such folder.
  'node:fs/promises': `export async function readFile() { ${unavailable('Reading files')} }`,
  // Beside its types it holds clients for Alexa's services, which the SDK makes only for a skill that has an API client.
  'ask-sdk-model': 'export const services = {};',
  // Endpoint discovery is off unless asked for, and its cache brings a library of data structures.
  '@aws-sdk/endpoint-cache': 'export class EndpointCache {}',
  '@smithy/credential-provider-imds': unavailable('The instance metadata client'),
  '@smithy/core/event-streams': unavailable('Event streaming'),
};

export const lambdaDiet: Plugin = {
  name: 'lambda-diet',
  setup(build) {
    const filter = new RegExp(`^(${Object.keys(STAND_INS).join('|')})$`);
    build.onResolve({ filter }, ({ path }) => ({ path, namespace: 'stand-in' }));
    build.onLoad({ filter, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path], resolveDir: '.' }));
  },
};
