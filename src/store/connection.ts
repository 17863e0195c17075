import type { Readable } from 'node:stream';
import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';

export interface Connection {
  readonly client: DynamoDBDocumentClient;
  readonly tableName: string;
}

/** Reaches AWS, or whatever the SDK's standard settings name. */
export const connectToAws = (tableName: string, region?: string): Connection => connect(tableName, { region });

/** Reaches a server on this machine, and never looks for real credentials. */
export function connectLocally(tableName: string, endpoint: string): Connection {
  if (!isLoopback(endpoint)) throw new Error(`${endpoint} is not an address on this machine`);
  return connect(tableName, {
    endpoint,
    region: 'us-east-1',
    credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
    defaultsMode: 'legacy',
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
  });
}

// The SDK sorts and runs these on every call, to log to nobody, describe the machine and pass on a trace that nothing reads.
const UNUSED_MIDDLEWARE = ['loggerMiddleware', 'getUserAgentMiddleware', 'recursionDetectionMiddleware'];

function connect(tableName: string, config: DynamoDBClientConfig): Connection {
  // `retry.ts` does the retrying, so that attempts are counted in one place.
  const client = new DynamoDBClient({ ...config, maxAttempts: 1, streamCollector: collect });
  for (const name of UNUSED_MIDDLEWARE) client.middlewareStack.remove(name);
  const documents = DynamoDBDocumentClient.from(client);
  // The SDK copies its settings twice a call, and V8 copies a copy a hundred times faster than the original.
  return { client: Object.assign(documents, { config: { ...documents.config } }), tableName };
}

/** The SDK's own collector loads Node's web streams on a cold start, just to see that this is not one. */
function collect(stream: Readable): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) => chunks.push(chunk));
    stream.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

export function isLoopback(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, hostname } = new URL(url);
  return /^https?:$/.test(protocol) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

export const disconnect = ({ client }: Connection): void => client.destroy();
