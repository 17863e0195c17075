/** The folder in which the embedded database keeps its files. */

import { homedir } from 'node:os';
import { join } from 'node:path';
import { Level } from 'level';
import { UserError } from './user-error.ts';

export function userDataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === 'darwin' ? ['Library', 'Application Support'] : ['.local', 'share'];
  return join((process.platform === 'win32' ? LOCALAPPDATA : XDG_DATA_HOME) || join(homedir(), ...usual), 'flip-match');
}

/** Dynalite opens its files lazily and dies of any trouble with them, so they are tried here first. */
export async function checkFolder(path: string): Promise<void> {
  const files = new Level(path);
  try {
    await files.open();
    await files.close();
  } catch (error) {
    throw folderTrouble(error, `The data folder ${path}`) ?? error;
  }
}

/** Null for an error that is not about the database's files. */
export function folderTrouble(error: unknown, folder = 'The data folder'): UserError | null {
  const outer: NodeJS.ErrnoException = Object(error);
  if (!String(outer.code).startsWith('LEVEL_')) return null;
  const { code, message }: NodeJS.ErrnoException = Object(outer.cause ?? outer);
  if (code === 'LEVEL_IO_ERROR' && outer.code === code) {
    return new UserError(
      `${folder} cannot be written to (${message}). Is the disk full? What was saved before is kept.`,
    );
  }
  // Of two that start at once, the loser may learn no more than that its files did not open.
  return code === 'LEVEL_LOCKED' || code === 'LEVEL_DATABASE_NOT_OPEN'
    ? new UserError(`${folder} is in use by another flip-match. Close that one, or pass --data DIR or --memory.`)
    : new UserError(`${folder} cannot be opened: ${message}`);
}
