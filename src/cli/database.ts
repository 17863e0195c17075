import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import dynalite from 'dynalite';
import { Level } from 'level';
import { type Connection, connectLocally, disconnect } from '../store/connection.ts';
import { ensureTable } from '../store/table-definition.ts';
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

/** Dynalite opens its files lazily and dies of any trouble with them, so they are tried here first. */
async function checkFolder(path: string): Promise<void> {
  const files = new Level(path);
  try {
    await files.open();
    await files.close();
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    throw new UserError(
      cause?.code === 'LEVEL_LOCKED'
        ? `The data folder ${path} is in use by another flip-match. Close that one, or pass --data DIR or --memory.`
        : `The data folder ${path} cannot be opened: ${cause?.message ?? error}`,
    );
  }
}

function userDataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === 'darwin' ? ['Library', 'Application Support'] : ['.local', 'share'];
  return join((process.platform === 'win32' ? LOCALAPPDATA : XDG_DATA_HOME) || join(homedir(), ...usual), 'flip-match');
}
