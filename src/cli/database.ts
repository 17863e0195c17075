import { resolve } from 'node:path';
import dynalite from 'dynalite';
import { type Connection, connectLocally, disconnect } from '../store/connection.ts';
import { ensureTable } from '../store/table-definition.ts';
import { checkFolder, userDataFolder } from './data-folder.ts';
import { type Listening, listenOnLoopback } from './loopback.ts';
import { UserError } from './user-error.ts';

export interface DatabaseOptions {
  readonly data?: string;
  readonly memory?: boolean;
  readonly endpoint?: string;
  readonly table?: string;
}

export interface Database {
  readonly url: string;
  readonly connection: Connection;
  close(): Promise<void>;
}

const DEFAULT_TABLE = 'flip-match';

/** Starts the embedded database, unless a local server is named, and creates the table if it is missing. */
export async function openDatabase({
  data,
  memory,
  endpoint,
  table = DEFAULT_TABLE,
}: DatabaseOptions): Promise<Database> {
  const server: Listening = endpoint
    ? { url: endpoint, close: async () => {} }
    : await startEmbedded(memory ? undefined : resolve(data ?? userDataFolder()));
  const connection = connectLocally(table, server.url);
  const close = async (): Promise<void> => {
    disconnect(connection);
    await server.close();
  };
  try {
    await ensureTable(connection);
  } catch (error) {
    await close();
    throw new UserError(`${(error as Error).message}. Is a DynamoDB server running at ${server.url}?`);
  }
  return { url: server.url, connection, close };
}

async function startEmbedded(path: string | undefined): Promise<Listening> {
  if (path) await checkFolder(path);
  return listenOnLoopback(dynalite({ path, createTableMs: 0 }));
}
